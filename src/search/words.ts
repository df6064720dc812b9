/** Text as words, spelt as a phone keyboard would spell them. */
import { cached } from '../rules/cached.ts';

export interface Word {
  text: string;
  folded: string;
  start: number;
}

/** Letters that Unicode does not take apart into a base and a mark. */
const PLAIN: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };

export function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[łøđıßæœ]/g, (letter) => PLAIN[letter] ?? letter);
}

/** `T-34`, `2,5:1`, `F4.5` and `DE*` are one word each. */
const WORD = /(?:\p{L}{1,3}-(?=\d))?[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:(?<=\d)[.,:]\d+)*\*?/gu;

const known = new Map<string, string>();

const foldWord = (word: string): string => fold(word).replaceAll('-', '').replaceAll(',', '.');

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (let match; (match = WORD.exec(text));)
    words.push({ text: match[0], folded: cached(known, match[0], foldWord), start: match.index });
  return words;
}

/** Capitals tell the code `DE` from "de", and `LOS` from "los". */
export const inCapitals = (text: string): boolean =>
  text.length > 1 && text === text.toUpperCase() && text !== text.toLowerCase();
