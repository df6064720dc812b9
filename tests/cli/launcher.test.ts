import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { neededInstall } from '../../src/cli/launcher/dependencies.js';
import { findNode, isNewEnough } from '../../src/cli/launcher/node.js';
import { runProgram } from '../../src/cli/programs.js';
import { start } from '../support/command.ts';
import { folderWith } from '../support/folder.ts';

test.each([
  ['v20.20.2', false],
  ['v22.9.30', false],
  ['v22.23.3', false],
  ['v22.23.4', true],
  ['v22.24.0', true],
  ['v23.1.0', false],
  ['v24.0.0', true],
  ['v100.0.0', true],
  ['', false],
])('Node "%s" is new enough: %s', (version, expected) => {
  expect(isNewEnough(version)).toBe(expected);
});

describe('finding Node', () => {
  /** A machine with Node 20 and a stand-in for micromamba, which ends with the given line. */
  function oldMachine(ending = '') {
    const { path } = folderWith({
      'bin/micromamba': `#!/bin/sh
        echo "$@" >> "$XDG_CACHE_HOME/calls"
        while [ "$1" != --prefix ]; do shift; done
        /bin/mkdir -p "$2/bin" && /bin/ln -s "${process.execPath}" "$2/bin/node"
        ${ending}`,
    });
    chmodSync(join(path, 'bin/micromamba'), 0o755);
    const said: string[] = [];
    const env = { PATH: join(path, 'bin'), XDG_CACHE_HOME: path };
    const calls = () => readFileSync(join(path, 'calls'), 'utf8').trim().split('\n');
    return { path, said, calls, version: 'v20.20.2', env, log: (text: string) => said.push(text) };
  }

  test("uses the system's when it is new enough", async () => {
    const machine = oldMachine();
    expect(await findNode({ ...machine, version: 'v24.1.0' })).toBe(process.execPath);
    expect(machine.said).toEqual([]);
  });

  test('otherwise gets Node 24 from conda-forge once, saying so', async () => {
    const machine = oldMachine();
    const node = await findNode(machine);
    expect(node).toContain(join(machine.path, 'vademecum'));
    expect(await findNode(machine)).toBe(node);
    expect(machine.calls()).toEqual([expect.stringContaining('--channel conda-forge nodejs=24')]);
    expect(machine.said).toEqual([expect.stringContaining('Getting Node 24 from conda-forge')]);
  });

  test('leaves nothing of a failed download', async () => {
    const machine = oldMachine('exit 1');
    await expect(findNode(machine)).rejects.toThrow('Could not get Node 24');
    expect(readdirSync(join(machine.path, 'vademecum'))).toEqual([]);
  });

  test('does not trust a download that was cut short', async () => {
    const machine = oldMachine();
    const cut = join(machine.path, 'vademecum/node-cut/env');
    await runProgram(join(machine.path, 'bin/micromamba'), ['--prefix', cut], machine);
    expect(await findNode(machine)).not.toContain('node-cut');
  });

  test('without micromamba, says in one sentence what to install', async () => {
    const machine = oldMachine();
    await expect(findNode({ ...machine, env: { ...machine.env, PATH: '' } })).rejects.toThrow(
      /^Vademecum needs a newer Node than v20.20.2: install Node 24 from https:\/\/nodejs.org.$/,
    );
  });
});

describe('installing', () => {
  const lock = {
    'package-lock.json': JSON.stringify({
      packages: {
        '': { version: '1.0.0' },
        'node_modules/a': { version: '2.0.0' },
        'node_modules/a-for-mac': { version: '2.0.0', optional: true },
      },
    }),
  };
  const finished = { 'node_modules/.package-lock.json': '{}' };
  const a = (version: string) => ({ 'node_modules/a/package.json': JSON.stringify({ version }) });

  test.each([
    ['a fresh clone', lock, 'ci'],
    ['an interrupted install', { ...lock, ...a('2.0.0') }, 'ci'],
    ['a missing package', { ...lock, ...finished }, 'install'],
    ['a package that the lock has moved past', { ...lock, ...finished, ...a('1.0.0') }, 'install'],
    ['an unpacked tarball', {}, 'install'],
    ['all in order', { ...lock, ...finished, ...a('2.0.0') }, undefined],
  ])('%s', (_, files, command) => {
    expect(neededInstall(folderWith(files).path)?.[0]).toBe(command);
  });
});

describe('running a program', () => {
  test.each([
    ['process.exit(7)', 7],
    ['process.kill(process.pid, "SIGKILL")', 137],
  ])('%s gives %i', async (script, code) => {
    expect(await runProgram(process.execPath, ['-e', script])).toBe(code);
  });

  test('passes a signal on, and goes no further', async () => {
    const child = `process.on('SIGTERM', () => { console.log('told'); process.exit(0); });
      setInterval(() => {}, 1000); console.log('waiting');`;
    const parent = `import { runProgram } from './src/cli/programs.js';
      await runProgram(process.execPath, ['-e', ${JSON.stringify(child)}]); console.log('went on');`;
    const running = start(process.execPath, ['--input-type=module', '-e', parent]);
    await running.says(/waiting/);
    expect(await running.stop()).toEqual({ code: 143, output: 'waiting\ntold\n' });
  });
});
