import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { listFiles } from '../../src/cli/site/files.ts';
import { BIN, start, vademecum } from '../support/command.ts';
import { folderWith } from '../support/site.ts';

vi.setConfig({ testTimeout: 300_000, hookTimeout: 300_000 });

const PAGE = 'games/trials/en/aside.mdx';
const page = (text: string) => `---\ntitle: An aside\n---\n\n${text}\n`;
const contentWith = (files: Record<string, string>) =>
  folderWith(files, 'tests/fixtures/mechanics').path;
const filesOf = (folder: string) =>
  listFiles(folder).map((file) => [file, readFileSync(join(folder, file), 'latin1')]);

describe('a build', () => {
  const [out, otherOut] = [folderWith().path, folderWith().path];
  const build = (content: string, ...flags: string[]) =>
    vademecum('build', '--content', content, '--out', out, ...flags);
  const aside = (site: string) => readFileSync(join(site, 'en/trials/aside/index.html'), 'utf8');
  let first: Awaited<ReturnType<typeof build>>;

  beforeAll(async () => {
    const content = contentWith({
      [PAGE]: `\uFEFF${page('The first of two.')}`,
      'games/trials/en/_draft.mdx': 'Not MDX <3',
      'games/_old/en/index.mdx': 'Not MDX <3',
    });
    const other = contentWith({ [PAGE]: page('The second of two.') });
    [first] = await Promise.all([
      build(content, '--site', 'https://example.org/rules'),
      vademecum('build', '--content', other, '--out', otherOut),
    ]);
  });

  test('passes over drafts, and tells its progress in a few lines', () => {
    expect(first).toMatchObject({ code: 0, out: expect.stringMatching(/^Built \d+ pages into /) });
    expect(first.err).toContain('Building the pages…');
    expect(first.err).not.toContain('index.html');
  });

  test('is not mixed up with another that runs at the same time', () => {
    expect(aside(out)).toContain('The first of two.');
    expect(aside(otherOut)).toContain('The second of two.');
  });

  test('reads front matter after a byte-order mark', () => {
    expect(aside(out)).not.toContain('title: An aside');
  });

  test("needs no file offline that may be the owner's", () => {
    const worker = readFileSync(join(out, 'sw.js'), 'utf8');
    expect(worker).toContain('"not-found.html":');
    expect(worker).not.toMatch(/"(404\.html|robots\.txt|sitemap\.xml|\.nojekyll)":/);
  });

  test('takes its base from --site', () => {
    expect(aside(out)).toContain('href="/rules/en/trials/"');
    expect(aside(otherOut)).toContain('href="/en/trials/"');
  });

  test.each([
    ['I <3 dice', ':5: error: '],
    // Code that is allowed passes the check, and fails inside Astro.
    [
      'export const a = 1\n\nRoll {b} dice',
      ': error: This page could not be drawn: b is not defined',
    ],
    ['export const a = b.c', ': error: This page could not be drawn: b is not defined'],
    ["import './none.js'", ': error: There is no file "./none.js".'],
  ])('of %j names the page and leaves the last good site', async (text, message) => {
    const before = filesOf(out);
    // As in a terminal, where the bundler colours its messages.
    vi.stubEnv('FORCE_COLOR', '1');
    onTestFinished(() => void vi.unstubAllEnvs());
    const { code, err } = await build(contentWith({ [PAGE]: page(text) }), '--allow-code');
    expect(code).toBe(1);
    expect(err).toContain(PAGE + message);
    expect(err).not.toMatch(/^\s+at /m);
    expect(filesOf(out)).toEqual(before);
  });

  test('refuses code before any of it runs', async () => {
    const proof = join(folderWith().path, 'ran');
    const text = `import { writeFileSync } from 'node:fs'\n\nexport const a = writeFileSync(${JSON.stringify(proof)}, '')`;
    const { code, err } = await build(contentWith({ [PAGE]: page(text) }));
    expect(code).toBe(1);
    expect(err).toContain(`${PAGE}:5: error: `);
    expect(existsSync(proof)).toBe(false);
  });

  test('that is interrupted leaves the last good site and no litter', async () => {
    const before = filesOf(out);
    const TMPDIR = folderWith().path;
    const running = start(BIN, ['build', '--out', out], {
      cwd: contentWith({}),
      env: { ...process.env, TMPDIR },
    });
    await running.says(/Building the pages/);
    expect((await running.stop('SIGINT')).code).toBe(130);
    expect(filesOf(out)).toEqual(before);
    expect(readdirSync(TMPDIR).filter((name) => name.startsWith('vademecum'))).toEqual([]);
  });
});

test('pdf builds the site with its sheets printed', async () => {
  const out = folderWith().path;
  const result = await vademecum('pdf', '--content', contentWith({}), '--out', out);
  expect(result).toMatchObject({ code: 0, err: expect.stringContaining('PDF 1/') });
  expect(listFiles(out)).toContainEqual(expect.stringMatching(/^en\/trials\/.*\.pdf$/));
});

test('serve builds the folder that it is started in, and prints its address', async () => {
  const cwd = contentWith({ [PAGE]: page('Served.') });
  const running = start(BIN, ['serve'], { cwd, env: { ...process.env, PORT: '0' } });
  try {
    const url = await running.says(/http:\/\/127\.0\.0\.1:\d+\//);
    expect(await (await fetch(`${url}en/trials/aside/`)).text()).toContain('Served.');
  } finally {
    expect((await running.stop()).code).toBe(143);
  }
});

test('the server stops when npm start is stopped', async () => {
  const args = ['start', '--', '--port', '0', '--content', contentWith({})];
  const running = start('npm', args);
  const url = await running.says(/http:\/\/127\.0\.0\.1:\d+\//);
  await running.stop();
  await expect(fetch(url)).rejects.toThrow();
});
