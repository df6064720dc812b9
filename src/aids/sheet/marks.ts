/** Each note has one mark of its own over the whole sheet: a sign if a figure carries it, else a number. */
import type { Footnote } from '../../core/book/aid.ts';
import { idsOf } from '../../core/book/model.ts';

/** By note, as printed, with the signs first. */
export type Marks = Record<string, string>;

/** Arial has them all. After these they are doubled. */
const SIGNS = ['†', '‡', '§', '¶', '◊', '∆'];

export function marksFor(notes: Footnote[]): Marks {
  const signed = new Set(idsOf(notes.filter(({ mark }) => mark)));
  const numbered = new Set(idsOf(notes).filter((id) => !signed.has(id)));
  return Object.fromEntries([
    ...[...signed].map((id, at) => [id, SIGNS[at % SIGNS.length]?.repeat(1 + at / SIGNS.length)]),
    ...[...numbered].map((id, at) => [id, `[${at + 1}]`]),
  ]);
}

/** Several marks together, as in `† [1,4]`. */
export const markText = (marks: Marks, ids: string[]): string =>
  Object.entries(marks)
    .flatMap(([id, mark]) => (ids.includes(id) ? mark : []))
    .join('\u00a0')
    .replaceAll(']\u00a0[', ',');
