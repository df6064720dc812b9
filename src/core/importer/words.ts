import words from '../../../content/starter/chart-words.json' with { type: 'json' };
import { cached } from '../maps.ts';

/** A spreadsheet may have written a month's name in one of these. */
export const CHART_LANGUAGES: string[] = words.languages;

type WordKind = Exclude<keyof typeof words, 'about' | 'languages'>;

/** In lower case and without accents. Each letter keeps its place. */
export const folded = (text: string): string =>
  text.replace(/[A-Z\u00c0-\u024f]/g, (letter) =>
    letter.normalize('NFD').charAt(0).toLowerCase().replace('ł', 'l'),
  );

/** The source of a pattern for any whole word of these kinds, in folded text. */
export function anyOf(...kinds: WordKind[]): string {
  const known = kinds
    .flatMap((kind) => folded(words[kind]).split(', '))
    .sort((left, right) => right.length - left.length)
    .map((word) => word.replaceAll('.', '\\.').replaceAll('*', '\\p{L}{0,9}'));
  return `(?<!\\p{L})(?:${known.join('|')})(?!\\p{L})`;
}

const patterns = new Map<WordKind, RegExp>();
const found = (kind: WordKind, text: string): string | undefined =>
  cached(patterns, kind, () => new RegExp(anyOf(kind), 'u')).exec(
    folded(text).replaceAll('\n', ' '),
  )?.[0];

/** Whether a text has a word of this kind. */
export const says = (kind: WordKind, text: string): boolean => found(kind, text) !== undefined;

/** Whether a text is such a word, and no more. */
export const isWord = (kind: WordKind, text: string): boolean =>
  found(kind, text)?.length === text.length;

/** `2d6`, `d10` or the Polish `k6`. */
export const NOTATION = /(?<![\p{L}\d])([1-5]?) ?[dk](4|6|8|10|12|20|66|100)(?!\d)/iu;

export const namesDice = (text: string): boolean => NOTATION.test(text) || says('dice', text);

/** An id of a text's first few words, which is then added to those that are taken. */
export function freeId(text: string, taken: Set<string>): string {
  const all = folded(text).match(/[a-z][a-z\d]{0,19}/g) ?? [];
  const long = all.filter((word) => word.length > 3);
  const wanted = (all.length > 3 && long[0] ? long : all).slice(0, 3).join('-') || 'item';
  let id = wanted;
  for (let copy = 2; taken.has(id); copy++) id = `${wanted}-${copy}`;
  taken.add(id);
  return id;
}
