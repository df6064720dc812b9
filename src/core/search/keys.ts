/** Result codes and rule numbers, however they are spelt. */
import { numberKey, type Label, type Numbering } from '../book/numbers.ts';
import { fold, inCapitals, wordsOf, type Grammar } from './grammar.ts';

/** `1 D 2 R` and `1d2r` have one key, as have `F 4,5` and `f4-5`, or `D1+2` and `D1- advance 2`. */
export const keyOf = (text: string): string =>
  fold(text)
    .replace(/[−–—_]/g, '-')
    .replace(/-\s*\p{L}{3,}\s*(?=\d)/u, '+')
    .replace(/(?<=\d)[,-](?=\d)/g, '.')
    .replace(/(?<=\p{L})-(?=\d)|\s/gu, '');

/** Only figures need a mark between them, so `9.5.2.a`, `9.5.2a` and `9,5,2 (a)` have one key. */
export const keyOfNumber = (text: string): string =>
  numberKey(
    fold(text)
      .replace(/[^\p{L}\d]+/gu, '.')
      .replace(/^0+(?=\d)/, '')
      .replace(/(?<!\d)\.|\.(?!\d)/g, ''),
  );

/** Its own key, which is empty for a step or the like. Then its other keys: F4.5 is also `4.5`. */
export function keysOfRule({ number, word, part }: Label): string[] {
  const key = keyOfNumber(number);
  const [, figures] = /^[a-z]{1,2}(\d+(?:\.\d+)+)$/.exec(key) ?? [];
  return [
    ...(part ? [''] : []),
    key,
    ...(word ? [keyWithWord(word, key)] : []),
    ...(figures ? [figures] : []),
  ];
}

/** For a number that was typed with its dots left out or astray, as `914` or `9.1.4` for 9.14. */
export const looseKey = (key: string): string => `~${key.replaceAll('.', '')}`;

export const keyWithWord = (word: string, key: string): string => `${fold(word)} ${key}`;

export interface FoundKey {
  key: string;
  start: number;
  end: number;
  /** The entry for "rule" or "step", when such a word leads it. `start` is then the word's. */
  word?: string;
}

export interface Candidate extends FoundKey {
  /** As it was typed. */
  text: string;
  mayBeNumber: boolean;
  /** Nothing else is asked. */
  isAll: boolean;
}

const PIECE = /[\p{L}\p{M}\p{N}]+(?:(?<=\d)[.,:]\d+)*|[*+/_−–-]/gu;
const LONGEST = 12;

/** "de" and "a 2" are usually just words. They are codes in capitals, or when nothing else is asked. */
function isMeant(query: string, { start, end }: FoundKey, grammar: Grammar): boolean {
  const text = query.slice(start, end);
  const isSlight = (word: string): boolean => grammar.isFiller(word) || grammar.isWeak(word);
  const others = wordsOf(`${query.slice(0, start)} ${query.slice(end)}`);
  if (others.every(({ folded }) => isSlight(folded)) && !wordsOf(query.slice(end))[0]) return true;
  if (/^\d+$/.test(text)) return false;
  const shouted = others.length > 0 && others.every((word) => !/\p{Ll}/u.test(word.text));
  const capitals = inCapitals(text) || (start > 0 && /^\p{Lu}$/u.test(text));
  if ((capitals && !shouted) || text.includes('*')) return true;
  return wordsOf(text).length > 2 || !fold(text).split(/\s+/).some(isSlight);
}

const WORD_BEFORE = /(\p{L}+\.?|§)\s*[[(]?$/u;
const WORD_AFTER = /^\s*(\p{L}+|%)/u;
/** Only letters may stand apart, as in `F 4.5`. */
const NUMBER = /^(\p{L}{1,2}\s(?=\d))?[\p{L}\d]{1,8}(([.,-]|\)?\.? ?\(|\)\.?)[\p{L}\d]{1,5})*$/u;
/** When nothing else is asked, any part may. */
const SPACED_NUMBER = /^[\p{L}\d]{1,8}([-.,() ]{1,3}(\d+\p{L}?|\p{L}|[ivx]+))*$/iu;
/** The 6.2 of `A.6.2` is no number of its own. */
const NUMBER_BEFORE = /(^|\P{L})\p{L}\.$/u;

/** A query that is only `B` or `IV.` */
const LETTERS = /^\W*([A-Z]|[IVX]+)\W*$/;

/** Every run of the query that could spell a key, from left to right and from short to long. */
export function candidatesIn(query: string, numbering: Numbering): Candidate[] {
  const pieces = [...query.matchAll(PIECE)];
  return pieces.flatMap(({ index: start }, at) => {
    const before = WORD_BEFORE.exec(query.slice(0, start));
    const lead = before?.[1] ?? '';
    const word = numbering.rules(lead) ?? numbering.parts(lead);
    return pieces.slice(at, at + LONGEST).flatMap((last) => {
      const end = last.index + last[0].length;
      // The T of "T-34" is no code.
      if (/^\p{L}-\d/u.test(query.slice(end - 1))) return [];
      const text = query.slice(start, end);
      const isCounted = numbering.units(WORD_AFTER.exec(query.slice(end))?.[1] ?? '');
      const isAll = at <= (word ? 1 : 0) && last === pieces.at(-1);
      const isNumber =
        (NUMBER.test(text) || (isAll && SPACED_NUMBER.test(text))) &&
        !(isCounted && /^\d+([.,]\d+)?$/.test(text)) &&
        (!!word || !NUMBER_BEFORE.test(query.slice(0, start)));
      const found = {
        key: keyOf(text),
        text,
        isAll,
        start,
        end,
        mayBeNumber: isNumber && (/[\d.]/.test(text) || LETTERS.test(query)),
      };
      // "This rule a unit…" names none.
      const isNamed = word && isNumber && (found.mayBeNumber || !wordsOf(query.slice(end))[0]);
      return isNamed
        ? [found, { ...found, start: before?.index ?? 0, word, mayBeNumber: true }]
        : found;
    });
  });
}

/** The longest of those that are keys, where they are meant as such. */
export function findKeys<Key extends FoundKey>(
  query: string,
  keys: Key[],
  grammar: Grammar,
): Key[] {
  const found: Key[] = [];
  const longest = new Map(keys.map((key) => [key.start, key]));
  for (const key of [...longest.values()].sort((a, b) => a.start - b.start))
    if (key.start >= (found.at(-1)?.end ?? 0) && (key.word || isMeant(query, key, grammar)))
      found.push(key);
  return found;
}
