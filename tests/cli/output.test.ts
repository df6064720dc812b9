import { hash } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join, relative } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkOutput, publish } from '../../src/cli/output/output.ts';
import { ownerTag, temporaryFolder } from '../../src/cli/temporary.ts';
import { filesIn } from '../../src/site/finish/built-site.ts';
import { start, succeed, vademecum } from '../support/command.ts';
import { BUNDLED } from '../support/content.ts';
import { beforeWrites, systemError } from '../support/failing-disk.ts';
import { folderWith } from '../support/folder.ts';

// A guard is slow to start, and only the process that one test kills needs a real one.
vi.mock('node:child_process', async (original) => {
  const real = await original<typeof import('node:child_process')>();
  const spawn = (program, args, options) =>
    real.spawn(program, args[0].includes('swap-guard') ? ['--version'] : args, options);
  return { ...real, spawn };
});

const LIST = '.vademecum-site';
const filesOf = (folder: string) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name !== LIST)
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((path) => [relative(folder, path), readFileSync(path, 'utf8')]),
  );
const namesIn = (folder: string) => readdirSync(folder, { recursive: true }).sort();
const site = (files: Record<string, string> = {}) => folderWith(files).path;
const contentOf = (...games: string[]) =>
  site(Object.fromEntries(games.map((game) => [`games/${game}/game.yaml`, ''])));
const CONTENT = contentOf('raid');

/** Publishes these files as a build does, and gives what it said. */
async function build(out: string, files: Record<string, string>, options = {}) {
  const said: string[] = [];
  const output = { out, content: CONTENT, log: (line) => said.push(line), ...options };
  await checkOutput(output);
  await publish(filesIn(site(files)), output);
  return said.join('\n');
}

async function builtWith(files: Record<string, string>, options = {}) {
  const out = join(site(), 'new/site');
  await build(out, files, options);
  return out;
}

describe('build refuses an --out', () => {
  const { path } = folderWith({ 'club/games/a/game.yaml': '', 'photos/me.jpg': 'me' });
  symlinkSync(join(path, 'club'), join(path, 'link'));
  symlinkSync(join(path, 'gone'), join(path, 'nowhere'));

  test.each([
    ['photos', 'has files that Vademecum did not make'],
    ['photos/me.jpg', 'is a file'],
    ['photos/me.jpg/site', 'has a file where a folder is needed'],
    ['nowhere', 'is a link that leads nowhere'],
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

  test.each([
    ['that is read-only', 'EROFS', '', 'is on a read-only disk.'],
    ['in a folder that is closed', 'EACCES', 'new/site', 'is closed to you.'],
    ['on a full disk', 'ENOSPC', '', 'is on a disk that is full.'],
  ])('%s, before any work', async (_, code, below, words) => {
    const disk = folderWith().path;
    onTestFinished(
      beforeWrites((syscall, target) => {
        if (target.startsWith(disk)) throw systemError(code, syscall, target);
      }),
    );
    const result = await vademecum('build', '--out', join(disk, below));
    expect(result).toEqual({ code: 1, out: '', err: expect.stringContaining(`${disk} ${words}`) });
    expect(result.err).not.toMatch(/Checking|raw/);
  });

  test('but not a new folder beside the games', async () => {
    await checkOutput({ out: join(path, 'club/dist'), content: join(path, 'club') });
    expect(readdirSync(join(path, 'club'))).toEqual(['games']);
  });
});

describe("the owner's files", () => {
  test('stay, while those of the last site go', async () => {
    const out = await builtWith({ 'index.html': '1', 'es/old/index.html': '1', 'it/a.js': '1' });
    writeFileSync(join(out, 'CNAME'), 'mine');
    writeFileSync(join(out, 'es/notes.txt'), 'mine');
    expect(await build(out, { 'index.html': '2' })).toBe('');
    expect(filesOf(out)).toEqual({ 'index.html': '2', CNAME: 'mine', 'es/notes.txt': 'mine' });
    expect(readdirSync(out).sort()).toEqual([LIST, 'CNAME', 'es', 'index.html']);
  });

  test.each(['robots.txt', 'sitemap.xml', '404.html', '.nojekyll'])(
    "such as %s take the place of the build's, whether put there first, added or edited",
    async (file) => {
      for (const out of [site(), await builtWith({}), await builtWith({ [file]: 'built' })]) {
        writeFileSync(join(out, file), 'mine');
        expect(await build(out, { [file]: 'built' })).toContain(`Kept your ${file}.`);
        await build(out, {});
        expect(filesOf(out)).toEqual({ [file]: 'mine' });
      }
    },
  );

  test('include an edited page that the site no longer has', async () => {
    const out = await builtWith({ 'old.html': '1' });
    writeFileSync(join(out, 'old.html'), 'mine');
    expect(await build(out, {})).toContain('Kept old.html');
    expect(filesOf(out)).toEqual({ 'old.html': 'mine' });
  });

  const elsewhere = site({ 'index.html': 'far' });
  test.each([
    ['index.html', (path) => writeFileSync(path, 'edited')],
    ['new.js', (path) => writeFileSync(path, 'added')],
    ['new.js', (path) => mkdirSync(path)],
    ['new.js', (path) => symlinkSync(join(elsewhere, 'index.html'), path)],
    ['new.js', (path) => symlinkSync(join(elsewhere, 'gone'), path)],
    ['es', (path) => writeFileSync(path, 'a file')],
    ['es', (path) => symlinkSync(elsewhere, path)],
  ])('stop a build that needs their place (%#: %s)', async (file, put) => {
    const out = await builtWith({ 'index.html': '1', 'old.js': '1' });
    put(join(out, file));
    const before = [namesIn(out), filesOf(out)];
    await expect(
      build(out, { 'index.html': '2', 'new.js': '2', 'es/index.html': '2' }),
    ).rejects.toThrow(`where the site needs its own (${file})`);
    expect([namesIn(out), filesOf(out)]).toEqual(before);
    expect(filesOf(elsewhere)).toEqual({ 'index.html': 'far' });
  });

  test('are told from ours after git has converted the line ends', async () => {
    const out = await builtWith({ 'index.html': 'a\nb\n', 'same.js': 'a\n', 'old.html': 'a\n' });
    for (const file of readdirSync(out))
      writeFileSync(
        join(out, file),
        readFileSync(join(out, file), 'utf8').replaceAll('\n', '\r\n'),
      );
    await build(out, { 'index.html': 'c\n', 'same.js': 'a\n' });
    expect(filesOf(out)).toEqual({ 'index.html': 'c\n', 'same.js': 'a\n' });
  });

  test('are safe when --out is a link', async () => {
    const [target, link] = [await builtWith({ 'old.html': '1' }), join(site(), 'link')];
    symlinkSync(target, link);
    await build(link, { 'index.html': '2' });
    expect(filesOf(target)).toEqual({ 'index.html': '2' });
  });
});

describe('a site whose list is in format 1', () => {
  const PAGE = '<p>\nOld\n</p>';
  const digest = hash('sha256', PAGE).slice(0, 16);
  const OLD = {
    '.nojekyll': '',
    'en/raid/sheet/index.html': PAGE,
    'index.html': PAGE,
    'robots.txt': 'Sitemap: https://example.org/sitemap.xml\n',
    'sitemap.xml':
      '<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">\n<url><loc>https://example.org/en/</loc><xhtml:link rel="alternate" hreflang="en" href="https://example.org/en/"/></url>\n</urlset>\n',
    'sw.js': `self.LATEST={"id":"0","parts":{"":{"":"${digest}"},"en":{"en/raid/sheet/":"${digest}"}}};\n`,
  };
  const NAMES = Object.keys(OLD).join('\n');
  const crlf = (text) => text.replaceAll('\n', '\r\n');

  test.each([
    ['as it was written', { ...OLD, [LIST]: NAMES }],
    ['with a byte-order mark', { ...OLD, [LIST]: `\uFEFF${crlf(NAMES)}\r\n` }],
    [
      'as git checks it out on Windows',
      Object.fromEntries(
        Object.entries({ ...OLD, [LIST]: NAMES }).map(([file, text]) => [file, crlf(text)]),
      ),
    ],
    [
      'with a page that had both line ends until git converted it',
      {
        ...OLD,
        [LIST]: crlf(NAMES),
        'sw.js': `{"":"${hash('sha256', '"/_astro/a.js"\r\nOld\n').slice(0, 16)}"}`,
        'index.html': '"/_astro/a.js"\r\nOld\r\n',
      },
    ],
    [
      'with what a killed build left',
      {
        ...OLD,
        'index.html': 'Half way',
        [LIST]: `${NAMES}\n${NAMES}`,
        [`${LIST}-Ab3dE9/site/sw.js`]: '',
      },
    ],
  ])('is replaced %s', async (_, files) => {
    const out = site(files);
    mkdirSync(join(out, `${LIST}.lock`));
    expect(await build(out, { 'index.html': '2' })).toBe('');
    expect(namesIn(out)).toEqual([LIST, 'index.html']);
    expect(filesOf(out)).toEqual({ 'index.html': '2' });
  });

  test('keeps what its owner has edited', async () => {
    const out = site({ ...OLD, [LIST]: NAMES, 'robots.txt': 'Disallow: /', 'index.html': 'mine' });
    await expect(build(out, { 'index.html': '2' })).rejects.toThrow('its own (index.html)');
    await build(out, { 'robots.txt': 'built' });
    expect(filesOf(out)).toEqual({ 'robots.txt': 'Disallow: /', 'index.html': 'mine' });
  });

  test('keeps an edited file whose name the worker lists with escapes', async () => {
    const out = site({
      [LIST]: '_astro/río bravo.png\nsw.js',
      'sw.js': `{"_astro/r%C3%ADo%20bravo.png":"${digest}"}`,
      '_astro/río bravo.png': 'mine',
    });
    await build(out, {});
    expect(filesOf(out)).toEqual({ '_astro/río bravo.png': 'mine' });
  });

  test('loses nothing outside the site, whatever the list says', async () => {
    const root = site({ 'far/a.txt': 'far', 'out/.git/HEAD': 'git' });
    const out = join(root, 'out');
    symlinkSync(join(root, 'far'), join(out, 'link'));
    const names = ['../far/a.txt', join(root, 'far/a.txt'), 'link/a.txt', '.git/HEAD', '..'];
    writeFileSync(join(out, LIST), names.join('\n'));
    await build(out, {});
    expect(filesOf(join(root, 'far'))).toEqual({ 'a.txt': 'far' });
    expect(filesOf(join(out, '.git'))).toEqual({ HEAD: 'git' });
  });

  test.each([BUNDLED, contentOf('siege')])('is not replaced by other content (%#)', (content) =>
    expect(build(site({ ...OLD, [LIST]: NAMES }), {}, { content })).rejects.toThrow('site of raid'),
  );
});

test('a list in a later format is left alone', () =>
  expect(build(site({ [LIST]: 'format\t3\n' }), {})).rejects.toThrow('a later Vademecum'));

describe('a site of two games', () => {
  test.each([
    ['the bundled games', BUNDLED],
    ['a folder that has only one of them', contentOf('raid', 'other')],
  ])('gives way to %s only with --replace', async (_, content) => {
    const out = await builtWith({ 'index.html': '1' }, { content: contentOf('raid', 'siege') });
    const { code, err } = await vademecum('build', '--content', content, '--out', out);
    expect([code, err]).toEqual([1, expect.stringMatching(/a site of raid, siege.*--replace/)]);
    expect(filesOf(out)).toEqual({ 'index.html': '1' });
    await build(out, { 'index.html': '2' }, { content, replace: true });
    expect(filesOf(out)).toEqual({ 'index.html': '2' });
  });

  test('may lose a game, and its content may move', async () => {
    const content = contentOf('raid', 'siege');
    const out = await builtWith({ 'index.html': '1' }, { content });
    rmSync(join(content, 'games/siege'), { recursive: true });
    await build(out, { 'index.html': '2' }, { content });
    await build(out, { 'index.html': '3' }, { content: contentOf('raid', 'other') });
    expect(filesOf(out)).toEqual({ 'index.html': '3' });
  });
});

describe('a build that is cut short', () => {
  // Each page names the files that it needs.
  const OLD = { 'index.html': 'old.js a/index.html', 'a/index.html': 'old.js', 'old.js': '' };
  const NEW = { 'index.html': 'new.js b/index.html', 'b/index.html': 'new.js', 'new.js': '' };
  const [built, content] = [site(NEW), CONTENT];
  const [oldNames, newNames] = [site(OLD), built].map((each) => [LIST, ...namesIn(each)]);

  test('at any write leaves a working site, and the next run makes it the old or the new', async () => {
    const out = await builtWith(OLD);
    const moments: string[] = [];
    const stop = beforeWrites(() => {
      moments.push(site());
      cpSync(out, moments.at(-1), { recursive: true });
    });
    await publish(filesIn(built), { out, content }).finally(stop);
    expect(moments.length).toBeGreaterThan(15);
    for (const moment of moments) {
      const files = filesOf(moment);
      expect(files).toHaveProperty(['index.html']);
      for (const page of Object.keys(files).filter((file) => file.endsWith('.html')))
        for (const needed of files[page].split(' ')) expect(files).toHaveProperty([needed]);
      await checkOutput({ out: moment, content });
      expect([namesIn(moment), filesOf(moment)]).toBeOneOf([
        [oldNames, OLD],
        [newNames, NEW],
      ]);
    }
  });

  test('by a failure of any one write leaves the old site, or succeeds', async () => {
    const before = await builtWith(OLD);
    let failures = 0;
    for (let failing = 1, isReached = true; isReached; failing++) {
      const out = folderWith({}, before).path;
      let writes = 0;
      const stop = beforeWrites((syscall, path) => {
        if (++writes === failing) throw systemError('ENOSPC', syscall, path);
      });
      const failure = await publish(filesIn(built), { out, content }).catch((error) => error);
      stop();
      isReached = writes >= failing;
      if (failure) {
        failures++;
        expect([failure.code, namesIn(out), filesOf(out)]).toEqual(['ENOSPC', oldNames, OLD]);
      } else {
        await checkOutput({ out, content });
        expect([namesIn(out), filesOf(out)]).toEqual([newNames, NEW]);
      }
    }
    expect(failures).toBeGreaterThan(12);
  });

  test('by SIGKILL is undone with no next run', async () => {
    const out = await builtWith(OLD);
    const script = `
      import { beforeWrites } from './tests/support/failing-disk.ts';
      import { filesIn } from './src/site/finish/built-site.ts';
      import { publish } from './src/cli/output/output.ts';
      // By then the new pages are in, and an old one is gone.
      beforeWrites((syscall) => syscall === 'rmdir' && process.kill(process.pid, 'SIGKILL'));
      await publish(filesIn(${JSON.stringify(built)}), ${JSON.stringify({ out, content })});`;
    expect(await start(process.execPath, ['-e', script]).ended).toEqual({ code: null, output: '' });
    await expect.poll(() => namesIn(out), { timeout: 60_000 }).toEqual(oldNames);
    expect(filesOf(out)).toEqual(OLD);
  });

  test('leaves a temporary folder, which the next run removes', async () => {
    const parent = site({
      'vademecum-backup/notes.txt': '',
    });

    const ended = Number(await succeed(process.execPath, ['-p', 'String(process.pid)']));
    const [dead, alive] = [ended, process.ppid].map((pid) => `vademecum-${ownerTag(pid)}abcdef`);
    for (const name of [dead, alive]) mkdirSync(join(parent, name));
    temporaryFolder(parent).remove();
    expect(readdirSync(parent).sort()).toEqual([alive, 'vademecum-backup']);
  });
});

test('a build waits while another is moving its files in', async () => {
  const out = site();
  const other = join(out, `.vademecum-swap-${ownerTag(process.ppid)}abcdef`);
  mkdirSync(other);
  let tries = 0;
  onTestFinished(beforeWrites((syscall) => void (tries += Number(syscall === 'mkdtemp'))));
  const waiting = publish(filesIn(site({ 'index.html': '1' })), { out, content: CONTENT });
  await expect.poll(() => tries, { timeout: 60_000 }).toBeGreaterThan(3);
  expect(filesOf(out)).toEqual({});
  // As if that other build had stopped long ago.
  utimesSync(other, 0, 0);
  await waiting;
  expect(filesOf(out)).toEqual({ 'index.html': '1' });
  expect(existsSync(other)).toBe(false);
});

describe('check --schemas', () => {
  const check = (content) => vademecum('check', '--schemas', '--content', content);
  const read = (content, name) => readFileSync(join(content, `schemas/${name}.json`), 'utf8');

  test("replaces a release's schemas, and keeps the author's", async () => {
    const released = readFileSync('tests/fixtures/schemas/locale.json', 'utf8');
    const content = site({
      'schemas/locale.json': released,
      'schemas/game.json': '{"title":"Mine"}',
    });
    expect((await check(content)).err).toContain('Kept your schemas/game.json.');
    expect(read(content, 'locale')).not.toBe(released);

    const [table, edited] = [read(content, 'table'), read(content, 'sheet').replace('obj', 'sub')];
    writeFileSync(join(content, 'schemas/table.json'), JSON.stringify(JSON.parse(table)));
    writeFileSync(join(content, 'schemas/sheet.json'), edited);
    await check(content);
    expect(['game', 'table', 'sheet'].map((name) => read(content, name))).toEqual([
      '{"title":"Mine"}',
      table,
      edited,
    ]);
  });

  test('writes none when the disk fills, and says so', async () => {
    const content = site();
    let writes = 0;
    onTestFinished(
      beforeWrites((syscall) => {
        if (syscall === 'writeFile' && ++writes > 3) throw systemError('ENOSPC', 'write');
      }),
    );
    expect(await check(content)).toEqual({
      code: 1,
      out: '',
      err: `${join(content, 'schemas')} is on a disk that is full. Free some space, and try again.`,
    });
    expect(filesOf(content)).toEqual({});
  });
});
