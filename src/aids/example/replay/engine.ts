/** All that a what-if needs. It is loaded when the reader asks for one. */
import { createTranslator, type Words } from '../../../core/i18n/translator.ts';
import type { WordedTable } from '../../../ui/grid/worded-table.ts';
import { loadMechanics } from '../../../ui/mechanics.ts';
import { fetchJson } from '../../../ui/waiting.ts';
import type { Scene } from './names.ts';

export { viewSteps } from './view-steps.ts';
export { WhatIf } from './WhatIf.tsx';

export type Rules = Pick<Scene, 'tables' | 't' | 'ofTable'>;

/** Fetches a game's tables, and joins their words to the page's own. */
export async function loadRules(home: string, ids: string[], own: Words): Promise<Rules> {
  const worded = await Promise.all(ids.map((id) => fetchJson<WordedTable>(`${home}${id}.json`)));
  const tables = worded.map(({ table }) => table);
  await loadMechanics(tables);
  const withWords = (some: WordedTable[]): Scene['t'] =>
    createTranslator({
      lang: own.lang,
      strings: Object.assign({}, own.strings, ...some.map(({ words }) => words.strings)),
    });
  const translators = worded.map((each) => withWords([each]));
  const t = withWords(worded);
  return { tables, t, ofTable: (id) => translators[ids.indexOf(id)] ?? t };
}
