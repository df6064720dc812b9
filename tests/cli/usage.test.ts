import { readdirSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readAddress } from '../../src/cli/address.ts';
import { findContentFolder } from '../../src/cli/content-folder.ts';
import { Failure, plainMessage } from '../../src/cli/failure.js';
import { PACKAGE } from '../../src/cli/package.js';
import { BIN, start, vademecum } from '../support/command.ts';
import { BUNDLED } from '../support/content.ts';
import { systemError } from '../support/failing-disk.ts';
import { folderWith } from '../support/folder.ts';
import { serveSite } from '../support/server.ts';

const COMMANDS = readdirSync('src/cli/commands').map((file) => file.replace('.ts', ''));

test.each(COMMANDS)('%s has help, and is in the list and the manual', async (name) => {
  const help = await vademecum(name, '--help');
  expect(help).toMatchObject({ code: 0, err: '' });
  expect(help.out).toContain(`Usage: vademecum ${name}`);
  expect(help.out).toContain('--content DIR');
  expect(await vademecum('help', name)).toEqual(help);
  expect((await vademecum('--help')).out).toContain(`\n  ${name} `);
  expect(readFileSync('docs/command-line.md', 'utf8')).toContain(`\`${name}`);
});

test('--version', async () => {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(await vademecum('--version')).toEqual({ code: 0, out: version, err: '' });
});

test.each([
  ['biuld', 'There is no command "biuld".'],
  ['buld', 'Did you mean "build"?'],
  ['--out x', 'Name a command before --out.'],
  ['build --outt x', 'There is no option --outt. Did you mean "--out"?'],
  ['build --constructor', 'There is no option --constructor.'],
  ['build --out', '--out needs a value: --out DIR'],
  ['build --out=', '--out needs a value'],
  ['build --out --pdf', '--out needs a value'],
  ['build --pdf=no', '--pdf takes no value.'],
  ['build here', '"here" is one argument too many.'],
  ['build --base ../up', 'is not a base path'],
  ['build --site example.org', "is not a site's address"],
  ['build --site https://example.org/a --base b', 'under /a/ and --base under /b/'],
  ['build --content no-such-folder', 'There is no folder'],
  ['--content no-such-folder build', 'There is no folder'],
  ['serve --port abc', '"abc" is not a port.'],
  ['dev --port 65536', '"65536" is not a port.'],
])('%s is wrong usage', async (line, message) => {
  const result = await vademecum(...line.split(' '));
  expect(result).toEqual({ code: 2, out: '', err: expect.stringContaining(message) });
});

test.each(['serve', 'dev'])('%s reports a taken PORT before any work', async (name) => {
  const { url, close } = await serveSite({ dir: folderWith().path });
  const PORT = new URL(url).port;
  expect(await start(BIN, [name], { env: { ...process.env, PORT } }).ended).toEqual({
    code: 1,
    output: `Port ${PORT} is taken. Choose another with --port or PORT.\n`,
  });
  await close();
});

test.each([
  [{}, { base: '/' }],
  [{ base: 'rules' }, { base: '/rules/' }],
  [{ base: '/rules' }, { base: '/rules/' }],
  [{ base: '/club/rules/' }, { base: '/club/rules/' }],
  [{ site: 'https://example.org' }, { base: '/', site: 'https://example.org' }],
  [{ site: 'https://example.org/rules' }, { base: '/rules/', site: 'https://example.org' }],
  [
    { site: 'https://example.org/', base: 'a' },
    { base: '/a/', site: 'https://example.org' },
  ],
  [
    { site: 'https://example.org/a/', base: 'a' },
    { base: '/a/', site: 'https://example.org' },
  ],
])('the address %j', (given, expected) => {
  expect(readAddress(given)).toEqual(expected);
});

describe('the content folder', () => {
  const { path } = folderWith({
    'club/games/a/game.yaml': '',
    'other/games/chess/notes.txt': '',
    'other/node_modules/a/games/a/game.yaml': '',
    'deep/er/my club/games/a/game.yml': '',
    'bare/games/.keep': '',
    'bare/schemas/game.json': '',
  });
  const club = join(path, 'club');

  test('is the one named', () =>
    expect(findContentFolder('../other', club)).toBe(join(path, 'other')));

  test('else the one that we are in', () => {
    expect(findContentFolder(undefined, club)).toBe(club);
    expect(findContentFolder(undefined, join(club, 'games/a'))).toBe(club);
  });

  test.each(['deep/er/my club', 'bare'])('even %s, whose games are misnamed or deleted', (name) =>
    expect(findContentFolder(undefined, join(path, name))).toBe(join(path, name)),
  );

  test('else the bundled one', () => {
    expect(findContentFolder(undefined, join(path, 'other'))).toBe(BUNDLED);
    expect(findContentFolder(undefined, PACKAGE)).toBe(BUNDLED);
  });

  test.each(['build', 'serve', 'dev', 'check', 'resolve east-front/combat'])(
    'has to be named for %s, when there is one below',
    async (line) => {
      const cwd = vi.spyOn(process, 'cwd').mockReturnValue(join(path, 'deep'));
      onTestFinished(() => cwd.mockRestore());
      const { code, err } = await vademecum(...line.split(' '));
      expect([code, err]).toEqual([2, expect.stringContaining('add --content "er/my club"')]);
    },
  );

  test('is not needed to start another', async () => {
    const cwd = vi.spyOn(process, 'cwd').mockReturnValue(path);
    onTestFinished(() => cwd.mockRestore());
    expect((await vademecum('new', join(folderWith().path, 'second'))).code).toBe(0);
  });
});

test.each([
  [new Failure('The build failed: ENOSPC: no space left on device, write'), tmpdir()],
  [systemError('EDQUOT', 'open', '/club/game.yaml'), '/club/game.yaml'],
  [Object.assign(systemError('ENOSPC', 'rename', '/a'), { dest: '/site/b' }), '/site/b'],
])('a full disk is told in plain words, with its place (%#)', (error, place) => {
  expect(plainMessage(error)).toContain(place);
  expect(plainMessage(error)).toContain('is on a disk that is full. Free some space');
});

test('a bug of ours is not explained away', () =>
  expect(plainMessage(new TypeError('x'))).toBeUndefined());
