/** The invented book, at 1,500 rules and at ten times that. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Browser } from '@playwright/test';
import { serveSite } from '../../src/cli/server.ts';
import { SHARED, WORKER, type Version } from '../../src/ui/offline/version.ts';
import { filesOf } from '../support/folder.ts';
import {
  addRule,
  bookAsMarkdown,
  bookAsWord,
  changeWord,
  GAME,
  wordOf,
  writeBook,
} from './book.ts';
import { buildOurs, buildStarlight, importBook } from './builds.ts';
import { keystrokesOn, searchWeightOf, weightOf } from './pages.ts';
import { at, medians, report, reportDelays } from './report.ts';
import { fillStarlightWithBook } from './starlight.ts';

const SIZES = [1500, 15_000];

/** The book's words by their ranks, among real ones. */
const phrase = (...words: (number | string)[]) =>
  words.map((word) => (typeof word === 'string' ? word : wordOf('pl', word, 0.3))).join(' ');
const QUESTION = phrase('czy', 3, 25, 'może', 90, 'w', 12, 'po', 700, 160);
const TYPED = [QUESTION, phrase(0, 1), phrase(55, 'na', 1200), phrase(7, 300), '12.3.4'];

const packedSize = (file: string) => gzipSync(readFileSync(file)).length;

/** What the service worker saves for a reader of one language, each file with its hash. */
function savedFiles(site: string, lang: string) {
  const [, list] = /LATEST=(.*);/.exec(readFileSync(join(site, WORKER), 'utf8'));
  const { id, parts }: Version = JSON.parse(list);
  return Object.entries({ [WORKER]: id, ...parts[SHARED], ...parts[lang] });
}

/** All that such a reader downloads who has the site `before`, or none. */
function reportDownload(measure: string, lang: string, site: string, before?: string) {
  const held = new Set(before && savedFiles(before, lang).map(([, hash]) => hash));
  const sizes = savedFiles(site, lang)
    .filter(([, hash]) => !held.has(hash))
    .map(([address]) => packedSize(join(site, address.replace(/(^|\/)$/, '$1index.html'))));
  report(`${measure}, files`, 0, sizes.length);
  report('… kB', 0, sizes.reduce((sum, size) => sum + size) / 1000);
}

export async function buildBook(builds: string) {
  for (const rules of SIZES) {
    console.error(`Importing and building a book of ${rules} rules…`);
    // A long build varies less than a short one.
    const runs = rules === SIZES[0] ? builds : '1';
    for (const [ending, write] of Object.entries({ md: bookAsMarkdown, docx: bookAsWord })) {
      const file = at(`book-${rules}.${ending}`);
      writeFileSync(file, write(rules));
      const into = at(`imported-${rules}-${ending}`);
      writeBook(into, 1, ['en']);
      report(`Import ${rules} rules from .${ending}, s`, 1, (await importBook(file, into)).seconds);
    }

    const [content, site] = [at(`book-${rules}`), at(`book-site-${rules}`)];
    writeBook(content, rules);
    fillStarlightWithBook(at('starlight'), content);
    const [ours, theirs] = await medians(
      runs,
      () => buildOurs(content, site),
      () => buildStarlight(at('starlight'), at('starlight', `book-${rules}`)),
    );
    report(`Build ${rules} rules, s`, 1, ours.seconds, theirs.seconds);
    report('… peak MB', 0, ours.megabytes, theirs.megabytes);
    report('… files', 0, filesOf(site).length, filesOf(at('starlight', `book-${rules}`)).length);

    reportDownload('Saved for one language', 'en', site);
    let before = site;
    for (const [measure, edit] of Object.entries({ 'a word': changeWord, 'a rule': addRule })) {
      const after = `${before}+`;
      edit(content, 2);
      await buildOurs(content, after);
      reportDownload(`Update after adding ${measure}`, 'en', after, before);
      if (edit === changeWord)
        reportDownload('… in a translation that falls behind', 'pl', after, before);
      before = after;
    }
  }
}

export async function browseBook(browser: Browser) {
  for (const rules of SIZES) {
    const dirs = [at(`book-site-${rules}`), at('starlight', `book-${rules}`)];
    const sites = await Promise.all(dirs.map((dir) => serveSite({ dir })));
    const chapter = filesOf(dirs[0])
      .filter((file) => file.includes(`/${GAME}/chapter-`))
      .map((file) => ({ file, size: packedSize(join(dirs[0], file)) }))
      .reduce((a, b) => (b.size > a.size ? b : a))
      .file.replace('index.html', '');
    const [ours, theirs] = sites.map(({ url }) => new URL(chapter, url).href);
    const weights = [await weightOf(browser, ours), await weightOf(browser, theirs)];
    report(`Heaviest chapter at ${rules} rules, kB`, 1, weights[0].all, weights[1].all);
    const polish = new URL(`pl/${GAME}/`, sites[0].url).href;
    const query = `${wordOf('pl', 40)} ${wordOf('pl', 400)}`;
    report('… a first search, kB', 1, (await searchWeightOf(browser, polish, query)).all);
    report('… if a question, kB', 1, (await searchWeightOf(browser, polish, QUESTION)).all);
    reportDelays('… keystroke to hits', await keystrokesOn(browser, polish, TYPED, query));
    await Promise.all(sites.map(({ close }) => close()));
  }
}
