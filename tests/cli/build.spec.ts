import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { BIN, start } from '../support/command.ts';
import { filesOf, folderWith } from '../support/folder.ts';
import { trialsContent } from '../support/site-contents.ts';
import { buildLog, CLUB_BASE, siteDir, startBuild } from '../support/sites.ts';

test.describe.configure({ timeout: 300_000 });

const PAGE = 'games/trials/en/aside.mdx';
const page = (text: string) => `---\ntitle: An aside\n---\n\n${text}\n`;
const contentWith = (files: Record<string, string>) =>
  folderWith(files, trialsContent('first')).path;
const read = (folder: string, file: string) => readFileSync(join(folder, file), 'latin1');
const contentsOf = (folder: string) => filesOf(folder).map((file) => [file, read(folder, file)]);

test.describe('a build', () => {
  const [club, first, second] = [siteDir('club'), siteDir('first'), siteDir('second')];

  test('passes over drafts, and tells its progress in a few lines', () => {
    expect(filesOf(club).filter((file) => /_draft|_old/.test(file))).toEqual([]);
    expect(buildLog('club')).toMatch(/Building the pages…[^]*^Built \d+ pages into /m);
    expect(buildLog('club')).not.toContain('index.html');
  });

  test('is not mixed up with another that runs at the same time', () => {
    const firstBand = (site: string) =>
      JSON.parse(read(site, 'en/trials/rally.json')).table.steps[0].rows.headers[0];
    expect([first, second].map(firstBand)).toEqual(['3..8', '3..9']);
  });

  test('reads front matter after a byte-order mark', () => {
    expect(read(club, 'en/trials/lore/index.html')).not.toContain('title: Lore');
  });

  test("needs no file offline that may be the owner's", () => {
    const worker = read(club, 'sw.js');
    expect(worker).toContain('"not-found.html":');
    expect(worker).not.toMatch(/"(404\.html|robots\.txt|sitemap\.xml|\.nojekyll)":/);
  });

  test('takes its base from --site', () => {
    expect(read(club, 'en/trials/rally/index.html')).toContain(`href="${CLUB_BASE}en/trials/"`);
    expect(read(first, 'en/trials/rally/index.html')).toContain('href="/en/trials/"');
  });

  for (const [text, place] of [
    ['I <3 dice', `${PAGE}:5: error: `],
    // Code that is allowed passes the check, and fails inside Astro.
    ["import './none.js'", PAGE],
  ])
    test(`of ${text} names the page and leaves the last good site`, async () => {
      const out = folderWith({}, first).path;
      const content = contentWith({ [PAGE]: page(text) });
      const { code, output } = await startBuild({ content, out, flags: ['--allow-code'] }).ended;
      expect(code).toBe(1);
      expect(output).toContain(place);
      expect(output).not.toMatch(/^\s+at /m);
      expect(contentsOf(out)).toEqual(contentsOf(first));
    });

  test('refuses code before any of it runs', async () => {
    const proof = join(folderWith().path, 'ran');
    const text = `import { writeFileSync } from 'node:fs'\n\nexport const a = writeFileSync(${JSON.stringify(proof)}, '')`;
    const { code, output } = await startBuild({
      content: contentWith({ [PAGE]: page(text) }),
      out: folderWith().path,
    }).ended;
    expect(code).toBe(1);
    expect(output).toContain(`${PAGE}:5: error: `);
    expect(existsSync(proof)).toBe(false);
  });

  test('that is interrupted leaves the last good site and no litter', async () => {
    const out = folderWith({}, first).path;
    const TMPDIR = folderWith().path;
    const running = start(BIN, ['build', '--out', out], {
      cwd: contentWith({}),
      env: { ...process.env, TMPDIR },
    });
    await running.says(/Building the pages/);
    expect((await running.stop('SIGINT')).code).toBe(130);
    expect(contentsOf(out)).toEqual(contentsOf(first));
    expect(readdirSync(TMPDIR).filter((name) => name.startsWith('vademecum'))).toEqual([]);
  });
});

test(
  'serve builds the folder that it is started in, and prints its address',
  { tag: '@slow' },
  async () => {
    const cwd = contentWith({ [PAGE]: page('Served.') });
    const running = start(BIN, ['serve'], { cwd, env: { ...process.env, PORT: '0' } });
    try {
      const url = await running.says(/http:\/\/127\.0\.0\.1:\d+\//);
      expect(await (await fetch(`${url}en/trials/aside/`)).text()).toContain('Served.');
    } finally {
      expect((await running.stop()).code).toBe(143);
    }
  },
);

test('the server stops when npm start is stopped', { tag: '@slow' }, async () => {
  const args = ['start', '--', '--port', '0', '--content', contentWith({})];
  const running = start('npm', args);
  const url = await running.says(/http:\/\/127\.0\.0\.1:\d+\//);
  await running.stop();
  await expect(fetch(url)).rejects.toThrow();
});
