/** Result codes and step numbers, however they are spelt. */
import { fold, inCapitals, wordsOf, type Grammar } from './grammar.ts';

/** `1 D 2 R` and `1d2r` have one key, as have `F 4,5` and `f4-5`, or `D1+2` and `D1- advance 2`. */
export const keyOf = (text: string): string =>
  fold(text)
    .replace(/[−–—_]/g, '-')
    .replace(/-\s*\p{L}{3,}\s*(?=\d)/u, '+')
    .replace(/(?<=\d)[,-](?=\d)/g, '.')
    .replace(/(?<=\p{L})-(?=\d)|\s/gu, '');

/** The number that a heading starts with, as in "F4.5 Keeping the initiative", and its short forms. */
export function stepKeysOf(heading: string): string[] {
  const [, letters = '', number = ''] =
    /^(\p{Lu}{0,2})(\d+(?:\.\d+)*)(?=[.:]?(\s|$))/u.exec(heading) ?? [];
  const keys = [
    letters && letters + number,
    letters && letters + number.replaceAll('.', ''),
    number.includes('.') ? number : '',
  ];
  return [...new Set(keys.filter(Boolean).map(keyOf))];
}

export interface FoundKey {
  key: string;
  start: number;
  end: number;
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
  const words = wordsOf(text);
  return words.length > 2 || !words.some(({ folded }) => isSlight(folded));
}

/** The longest runs of the query that spell a key, from left to right. */
export function findKeys(query: string, keys: Set<string>, grammar: Grammar): FoundKey[] {
  const pieces = [...query.matchAll(PIECE)];
  const found: FoundKey[] = [];
  for (const [at, { index: start }] of pieces.entries()) {
    if (start < (found.at(-1)?.end ?? 0)) continue;
    const longest = pieces
      .slice(at, at + LONGEST)
      .map((last) => last.index + last[0].length)
      .map((end) => ({ key: keyOf(query.slice(start, end)), start, end }))
      // The T of "T-34" is no code.
      .filter(({ key, end }) => keys.has(key) && !/^\p{L}-\d/u.test(query.slice(end - 1)))
      .at(-1);
    if (longest && isMeant(query, longest, grammar)) found.push(longest);
  }
  return found;
}
