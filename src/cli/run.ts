/** The process that the launcher starts, once Node is new enough. */
import { main } from './main.ts';

process.exitCode = await main(process.argv.slice(2));
