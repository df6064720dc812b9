/** An aid goes with its folder, its tests, its words and one line. The games that do not use it still build. */
import { cpSync, globSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { AIDS } from '../../src/aids/list.ts';
import { openBundled, openFolder } from '../../src/cli/disk.ts';
import { PACKAGE } from '../../src/cli/package.js';
import { readContent } from '../../src/load/content.ts';
import { UNFILLED } from '../support/unfilled.ts';
import { succeed } from '../support/command.ts';
import { BUNDLED, MECHANICS } from '../support/content.ts';
import { folderWith } from '../support/folder.ts';

const PLAIN = {
  'games/plain/game.yaml': 'original: en',
  'games/plain/en/strings.yaml': 'title: Plain',
  'games/plain/en/index.mdx': '---\ntitle: Plain\n---\n\n## Fords {#fords}\n\nWade across.\n',
};

function packageWithout(id: string) {
  const { path } = folderWith();
  for (const part of ['src', 'public', 'content', 'package.json', 'tsconfig.json'])
    cpSync(join(PACKAGE, part), join(path, part), { recursive: true });
  symlinkSync(join(PACKAGE, 'node_modules'), join(path, 'node_modules'));

  for (const own of globSync([`src/aids/${id}`, `content/locales/*/${id}.yaml`], { cwd: path }))
    rmSync(join(path, own), { recursive: true });
  const list = join(path, 'src/aids/list.ts');
  const lines = readFileSync(list, 'utf8').split('\n');
  const kept = lines.filter((line) => !line.includes(`./${id}/`));
  expect(lines.length - kept.length).toBe(1);
  writeFileSync(list, kept.join('\n'));
  return path;
}

/** Each game in one language, less those that cannot do without the aid. */
function gamesWithout(id: string) {
  const { path } = folderWith(PLAIN, MECHANICS);
  const filter = (file: string) => !/\/(it|pl)$/.test(file);
  cpSync(join(BUNDLED, 'games'), join(path, 'games'), { recursive: true, filter });
  const others = AIDS.filter((aid) => aid.id !== id);
  for (const { file, severity } of readContent(openFolder(path), openBundled(), others).faults)
    if (severity === 'error')
      rmSync(join(path, file.split('/', 2).join('/')), { recursive: true, force: true });
  return path;
}

for (const { id } of AIDS)
  test(`the site builds without ${id}`, { tag: '@slow' }, async () => {
    const [root, content, out] = [packageWithout(id), gamesWithout(id), folderWith().path];
    const run = join(root, 'src/cli/run.ts');
    await succeed(process.execPath, [run, 'build', '--content', content, '--out', out]);

    const pages = globSync('**/*.html', { cwd: out });
    expect(pages).toContain('en/plain/index.html');
    expect(
      pages.filter((page) => page.endsWith(`/${id}/index.html`) && !page.includes('/example/')),
    ).toEqual([]);
    for (const page of pages) {
      const html = readFileSync(join(out, page), 'utf8');
      expect(html.replace(/<(script|style)\b.*?<\/\1>|<[^>]*>/gs, ' '), page).not.toMatch(UNFILLED);
    }
  });
