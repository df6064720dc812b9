import { execFile } from 'node:child_process';
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { BUNDLED } from '../../src/cli/disk.ts';
import { BIN, start } from '../support/command.ts';

/** The bundled games, each so many times over. The first copy keeps its name. */
export function multiplyContent(folder: string, times: number) {
  cpSync(BUNDLED, folder, { recursive: true });
  for (const game of readdirSync(join(BUNDLED, 'games'))) {
    for (let copy = 2; copy <= times; copy++) {
      cpSync(join(BUNDLED, 'games', game), join(folder, 'games', `${game}-${copy}`), {
        recursive: true,
      });
    }
  }
}

/** The resident memory of everything that this process has started, in megabytes. */
async function memoryOfChildren() {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss=']);
  const all = stdout
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/).map(Number));
  const below = (parent: number) =>
    all
      .filter(([, ppid]) => ppid === parent)
      .reduce((sum, [pid, , rss]) => sum + rss + below(pid), 0);
  return below(process.pid) / 1024;
}

async function measure(args: string[], cwd: string) {
  let megabytes = 0;
  const sampling = setInterval(
    async () => (megabytes = Math.max(await memoryOfChildren(), megabytes)),
    200,
  );
  const began = performance.now();
  const { code, output } = await start(process.execPath, args, {
    cwd,
    env: { ...process.env, ASTRO_TELEMETRY_DISABLED: '1' },
  }).ended;
  clearInterval(sampling);
  if (code !== 0) throw new Error(`A command failed:\n${output.slice(-3000)}`);
  return { seconds: (performance.now() - began) / 1000, megabytes };
}

/** Into a new folder, since a build over an earlier one writes only what has changed. */
export function buildOurs(content: string, out: string) {
  rmSync(out, { recursive: true, force: true });
  return measure([BIN, 'build', '--content', content, '--out', out], content);
}

export const importBook = (file: string, content: string, lang = 'en') =>
  measure(
    [BIN, 'import-book', file, '--into', 'imported', '--lang', lang, '--content', content],
    dirname(file),
  );

/** From cold, as ours always is. */
export function buildStarlight(folder: string, out: string) {
  for (const cache of ['.astro', 'node_modules/.astro', 'node_modules/.vite'])
    rmSync(join(folder, cache), { recursive: true, force: true });
  return measure(['node_modules/astro/bin/astro.mjs', 'build', '--outDir', out], folder);
}
