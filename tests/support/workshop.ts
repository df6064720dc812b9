/** A player's game, made as the workshop makes it. Its charts are invented. */
import { AIDS } from '../../src/aids/list.ts';
import { openBundled } from '../../src/cli/disk.ts';
import { catalogueOf } from '../../src/core/book/catalogue.ts';
import { stringsFor } from '../../src/core/book/table-strings.ts';
import { filesFrom, Folder } from '../../src/core/files/folder.ts';
import { createTranslator } from '../../src/core/i18n/translator.ts';
import { attemptChart } from '../../src/core/importer/read.ts';
import { resolve } from '../../src/core/index.ts';
import { explainOrders } from '../../src/core/tables/sentences/answer.ts';
import { buildGame } from '../../src/core/workshop/build.ts';
import { chartFrom } from '../../src/core/workshop/edit.ts';
import { readOwnGame } from '../../src/core/workshop/format.ts';
import { ownWords } from '../../src/core/workshop/words.ts';
import { readContent } from '../../src/load/content.ts';
import { folderOf } from '../../src/site/workshop/folder.ts';
import { bundledContent } from './content.ts';

export const COMBAT = `Ford crossing
Die 1:2 1:1 2:1 3:1 4:1
1 AE AE AR EX DR
2 AE AR EX DR DR
3 AR AR DR DR DE
4 AR EX DR DE DE
5 AR DR MC DE DE
6 EX DR DE DE DE`;

export const MORALE = `Morale
2d6 Result
2-5 R2
6-8 R1
9-12 H`;

/** The strings that the workshop's page has in a language. */
export function pageWords(lang = 'en') {
  const content = bundledContent();
  const starter = Object.entries(content.starterWords(lang)).map(([key, text]) => [
    `starter.${key}`,
    text,
  ]);
  const { strings } = content.languages.find(({ code }) => code === lang)!;
  return { lang, strings: { ...strings, ...Object.fromEntries(starter) } };
}

const ENGLISH = pageWords();
const t = createTranslator(ENGLISH);
const words = ownWords(t);

export async function pasted(text: string, options = {}) {
  const attempt = { options, notes: [], asks: [] };
  return chartFrom(await attemptChart(new TextEncoder().encode(text), attempt), attempt).chart;
}

export const gameOf = (...charts) => ({
  format: 1,
  name: 'Two fords',
  charts: charts.map((chart, at) => ({ ...chart, id: `chart-${at + 1}` })),
});

/** Checks and compiles, as each edit and each link is. */
export function open(data) {
  const game = readOwnGame(JSON.parse(JSON.stringify(data)));
  return 'refused' in game ? game : buildGame(game, 'own_test', words);
}

/** The result of a chart of the game, or else its status, and its orders in words. */
export function play(data, inputs, dice, at = 0) {
  const built = open(data);
  if ('refused' in built) throw new Error(`The game is ${built.refused}.`);
  const table = built.tables[at];
  const strings = { ...ENGLISH.strings, ...stringsFor([built.strings], table.id, table) };
  const { result, status, trace } = resolve(table, inputs, dice);
  const orders = explainOrders(createTranslator({ lang: 'en', strings }), table, trace.orders);
  return {
    result: result ?? status,
    says: orders.map(({ text }) => text).join(' '),
    notes: trace.notes.map(({ id }) => id),
  };
}

/** The downloaded folder, as `check` reads it. */
export function published(game, lang = 'en') {
  const files = folderOf(game, createTranslator(pageWords(lang)));
  const content = readContent(new Folder(filesFrom(files), { root: 'club' }), openBundled(), AIDS);
  const errors = content.faults.filter(({ severity }) => severity === 'error');
  const [{ tables = [] } = {}] = content.games;
  return {
    files,
    errors,
    tables,
    wordsOf: (id) => catalogueOf(content, lang, content.games[0], id),
  };
}
