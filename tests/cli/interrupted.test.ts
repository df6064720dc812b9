// `import --into` and `new`, cut short while they move their files into place.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { PACKAGE } from '../../src/cli/package.js';
import { start, vademecum } from '../support/command.ts';
import { starter, tabbed, workspace } from '../support/workspace.ts';

const CHART = workspace().write('chart.tsv', tabbed('|1:1|2:1', '1-3|A|B', '4-6|B|C'));
const KILL = "process.kill(process.pid, 'SIGKILL')";
const FULL =
  "throw Object.assign(new Error('ENOSPC'), { code: 'ENOSPC', syscall: 'rename', dest: to })";

const contents = (root) =>
  Object.fromEntries(
    readdirSync(root, { recursive: true, encoding: 'utf8' }).map((name) => [
      name,
      statSync(join(root, name)).isFile() && readFileSync(join(root, name), 'utf8'),
    ]),
  );

/** Runs a command that meets `mishap` once two of its files are in place. */
function cutShort(args, mishap, { alone = false } = {}) {
  const script = `
    import children from 'node:child_process';
    import fs from 'node:fs';
    import { syncBuiltinESMExports } from 'node:module';
    const [rename, spawn] = [fs.renameSync, children.spawn];
    let moved = 0;
    fs.renameSync = (from, to) => {
      if (to.includes('games') && !to.includes('translated') && ++moved === 3) ${mishap};
      rename(from, to);
    };
    if (${alone}) children.spawn = (program, _, options) => spawn(program, ['-e', ''], options);
    syncBuiltinESMExports();`;
  const preload = workspace().write('preload.mjs', script);
  return start(process.execPath, ['--import', preload, join(PACKAGE, 'src/cli/run.ts'), ...args])
    .ended;
}

const importing = (into) => (root) => ['import', CHART, '--into', into, '--content', root];

describe.each([
  ['a new game', workspace, importing('mine/combat')],
  ['a table for a game', starter, importing('two-rivers/siege')],
  ['a new folder', workspace, (root) => ['new', root]],
])('%s', (_, make, command) => {
  test('leaves the old state when killed, and can then be repeated, even twice', async () => {
    const [folder, clean] = [make(), make()];
    const before = contents(folder.root);
    expect((await cutShort(command(folder.root), KILL)).code).toBe(null);
    await vi.waitFor(() => expect(contents(folder.root)).toEqual(before), { timeout: 20_000 });
    for (const { root } of [clean, folder, folder])
      expect(await vademecum(...command(root))).toMatchObject({ code: 0 });
    expect(contents(folder.root)).toEqual(contents(clean.root));
  });
});

test('after a power cut, the next command clears up', async () => {
  const { root } = starter();
  const before = contents(root);
  await cutShort(importing('two-rivers/siege')(root), KILL, { alone: true });
  expect(contents(root)).not.toEqual(before);
  expect(await vademecum('check', '--content', root)).toMatchObject({ code: 0 });
  expect(contents(root)).toEqual(before);
});

test('a full disk leaves the old state, and is named', async () => {
  const { root } = starter();
  const before = contents(root);
  const { code, output } = await cutShort(importing('mine/combat')(root), FULL);
  expect([code, contents(root)]).toEqual([1, before]);
  expect(output).toContain('is on a disk that is full');
});

test('an empty game.yaml is no obstacle', async () => {
  const folder = workspace();
  folder.write('games/mine/game.yaml', '');
  expect(await vademecum(...importing('mine/combat')(folder.root))).toMatchObject({ code: 0 });
  expect(folder.read('games/mine/game.yaml')).toContain('original: en');
});
