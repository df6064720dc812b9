import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { main } from '../../src/cli/main.ts';
import { PACKAGE } from '../../src/cli/package.js';

export const BIN = join(PACKAGE, 'src/cli/bin.js');

/** Runs a `vademecum` command line in this process. */
export async function vademecum(...args: string[]) {
  const out: string[] = [];
  const err: string[] = [];
  const code = await main(args, { print: (text) => out.push(text), log: (text) => err.push(text) });
  return { code, out: out.join('\n'), err: err.join('\n') };
}

/** Starts a program. `says` waits for a pattern in its output, and fails if it ends first. */
export function start(program: string, args: string[], options: SpawnOptions = {}) {
  const child = spawn(program, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  let printed = '';
  child.stdout.on('data', (text) => (printed += text));
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  const says = (pattern: RegExp) =>
    new Promise<string>((resolve, reject) => {
      const look = () => {
        const found = pattern.exec(output);
        if (found) resolve(found[0]);
      };
      for (const stream of [child.stdout, child.stderr]) stream.on('data', look);
      ended.then(() => reject(new Error(`It ended without saying ${pattern}:\n${output}`)));
      look();
    });
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return ended;
  };
  return { ended, says, stop, printed: () => printed };
}

/** Runs a program to its end and gives its output, or throws that output if it fails. */
export async function succeed(program: string, args: string[], options: SpawnOptions = {}) {
  const { code, output } = await start(program, args, options).ended;
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} gave ${code}:\n${output}`);
  return output;
}
