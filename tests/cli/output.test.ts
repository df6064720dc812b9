import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { listFiles } from '../../src/cli/site/files.ts';
import { checkOutput, publish } from '../../src/cli/site/output.ts';
import { vademecum } from '../support/command.ts';
import { folderWith } from '../support/site.ts';

const filesOf = (folder: string) =>
  Object.fromEntries(
    listFiles(folder).map((file) => [file, readFileSync(join(folder, file), 'utf8')]),
  );
const site = (files: Record<string, string>) => folderWith(files).path;

describe('build refuses an --out', () => {
  const { path } = folderWith({ 'club/games/a/game.yaml': '', 'photos/me.jpg': 'me' });
  symlinkSync(join(path, 'club'), join(path, 'link'));

  test.each([
    ['photos', 'has files that Vademecum did not make'],
    ['photos/me.jpg', 'is a file'],
    ['club', 'holds the content'],
    ['.', 'holds the content'],
    ['link', 'holds the content'],
    ['club/games/site', 'lies among the content'],
  ])('%s, which %s', async (out, why) => {
    const before = filesOf(path);
    const result = await vademecum(
      'build',
      '--content',
      join(path, 'club'),
      '--out',
      join(path, out),
    );
    expect(result).toEqual({ code: 1, out: '', err: expect.stringContaining(why) });
    expect(filesOf(path)).toEqual(before);
  });

  test('but not a new folder beside the games', () => {
    expect(() => checkOutput(join(path, 'club/dist'), join(path, 'club'))).not.toThrow();
  });
});

test('a new site replaces the files of the last one and no others', async () => {
  const out = join(folderWith().path, 'new/site');
  await publish(site({ 'index.html': '1', 'es/old/index.html': '1', 'it/index.html': '1' }), out);
  writeFileSync(join(out, 'CNAME'), 'mine');
  writeFileSync(join(out, 'es/notes.txt'), 'mine');
  checkOutput(out, folderWith().path);
  await publish(site({ 'index.html': '2' }), out);
  expect(filesOf(out)).toEqual({ 'index.html': '2', CNAME: 'mine', 'es/notes.txt': 'mine' });
  expect(readdirSync(out).sort()).toEqual(['.vademecum-site', 'CNAME', 'es', 'index.html']);
});

test('a build waits while another is moving its files in', async () => {
  const out = folderWith().path;
  const lock = join(out, '.vademecum-site.lock');
  mkdirSync(lock);
  const waiting = publish(site({ 'index.html': '1' }), out);
  expect(filesOf(out)).toEqual({});
  // As if that other build had been killed long ago.
  utimesSync(lock, 0, 0);
  await waiting;
  expect(filesOf(out)).toEqual({ 'index.html': '1' });
  expect(existsSync(lock)).toBe(false);
});
