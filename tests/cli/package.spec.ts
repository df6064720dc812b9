import { cpSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { manifest, PACKAGE } from '../../src/cli/package.js';
import { start, succeed } from '../support/command.ts';
import { expect, test } from '../support/fixtures.ts';
import { folderWith } from '../support/folder.ts';
import { serveSite } from '../support/server.ts';

const GENERATED = ['.git', '.astro', 'node_modules', 'lib', 'dist', 'test-results'];

/** The working tree as a fresh clone would have it, edits that are not committed included. */
function snapshot() {
  const { path } = folderWith();
  const filter = (file: string) => !GENERATED.includes(relative(PACKAGE, file));
  cpSync(PACKAGE, path, { recursive: true, filter });
  return path;
}

const SOURCES = {
  async tarball() {
    const cwd = snapshot();
    symlinkSync(join(PACKAGE, 'node_modules'), join(cwd, 'node_modules'));
    await succeed('npm', ['pack'], { cwd });
    return join(cwd, `vademecum-${manifest().version}.tgz`);
  },
  async 'git URL'() {
    const cwd = snapshot();
    const settings = ['user.name=Test', 'user.email=test@example.org', 'commit.gpgsign=false'];
    const git = (...args: string[]) =>
      succeed('git', [...settings.flatMap((each) => ['-c', each]), ...args], { cwd });
    await git('init');
    await git('add', '.');
    await git('commit', '--message', 'Snapshot');
    return `git+${pathToFileURL(cwd).href}`;
  },
};

const FILES = {
  'package.json': '{ "type": "module" }',
  'raid.csv':
    'Die;1:1;2:1;3:1\n1;AE;AR;EX\n2;AR;EX;DR\n3;AR;DR;DR\n4;EX;DR;DE\n5;DR;DE;DE\n6;DR;DE;DE\n',
  'use.ts': `
    import { resolve, type Status } from 'vademecum';
    import { loadTable } from 'vademecum/load';
    const answer = resolve(await loadTable('east-front/combat'), { attack: 13, defence: 4 }, [6]);
    const status: Status = answer.status;
    // @ts-expect-error The types are real ones.
    answer.result satisfies number;
    console.log(status, answer.result);`,
};

for (const [name, source] of Object.entries(SOURCES))
  test(
    `installed from the ${name}, it takes a chart to a working resolver`,
    { tag: '@slow' },
    async ({ page }) => {
      test.setTimeout(900_000);
      const { path: cwd } = folderWith(FILES);
      await succeed('npm', ['install', '--prefer-offline', '--no-audit', await source()], { cwd });
      const vademecum = (line: string) =>
        succeed(join(cwd, 'node_modules/.bin/vademecum'), line.split(' '), { cwd });

      const tsc = join(PACKAGE, 'node_modules/typescript/bin/tsc');
      await succeed(process.execPath, [tsc, '--strict', '--module', 'nodenext', 'use.ts'], { cwd });
      expect(await succeed(process.execPath, ['use.js'], { cwd })).toBe('resolved X2\n');

      await vademecum('new club');
      await vademecum('import raid.csv --into border-war/raid --content club');
      await vademecum(
        'import-book node_modules/vademecum/docs/desert-raid.docx --into desert --content club',
      );
      await vademecum('check --content club');
      await vademecum('build --content club --out site');

      const dev = start(
        join(cwd, 'node_modules/.bin/vademecum'),
        ['dev', '--port', '0', '--content', 'club'],
        { cwd },
      );
      try {
        const url = await dev.says(/http:\/\/127\.0\.0\.1:\d+\//);
        expect(await (await fetch(`${url}en/border-war/raid/`)).text()).toContain('name="attack"');
      } finally {
        await dev.stop();
      }

      const site = await serveSite({ dir: join(cwd, 'site') });
      try {
        // 7 against 3 is 2:1, where a 2 is an exchange.
        await page.goto(`${site.url}en/border-war/raid/?attack=7&defence=3&dice=2`);
        await expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', 'EX');
      } finally {
        await site.close();
      }
    },
  );
