/** What the launcher starts for the `vademecum` command. */
import { main } from './main.ts';
import { signalCode, SIGNALS } from './programs.js';

// A plain exit, unlike death by a signal, lets temporary folders be removed.
for (const signal of SIGNALS) process.on(signal, () => process.exit(signalCode(signal)));

process.exitCode = await main(process.argv.slice(2));
