/** Text as words and stems, read alike in the index and in queries. */
import { cached } from '../maps.ts';

export interface Word {
  text: string;
  folded: string;
  start: number;
}

/** Letters that Unicode does not take apart into a base and a mark. */
const PLAIN: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };

/** As a phone keyboard would spell it. */
export function fold(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/[łøđıßæœ]/g, (letter) => PLAIN[letter] ?? letter);
}

/** `T-34`, `2,5:1`, `F4.5` and `DE*` are one word each, as is a word with soft hyphens. */
const WORD = /(?:\p{L}{1,3}-(?=\d))?[\p{L}\p{N}][\p{L}\p{M}\p{N}\u00ad]*(?:(?<=\d)[.,:]\d+)*\*?/gu;

const known = new Map<string, string>();

const foldWord = (word: string): string =>
  fold(word)
    .replace(/[-\u00ad]/g, '')
    .replaceAll(',', '.');

export const spellingsIn = (text: string): string[] => withOddsAlike(text).match(WORD) ?? [];

export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  for (let match; (match = WORD.exec(text));)
    words.push({ text: match[0], folded: cached(known, match[0], foldWord), start: match.index });
  return words;
}

/** Capitals tell the code `DE` from "de", and `LOS` from "los". */
export const inCapitals = (text: string): boolean =>
  text.length > 1 && text === text.toUpperCase() && text !== text.toLowerCase();

/** What a locale tells of its language. `searchSchema` describes each list. */
export interface SearchSettings extends Record<
  'endings' | 'stems' | 'elision' | 'filler' | 'weak' | 'denials',
  string[]
> {
  innerChanges: Record<string, string>;
  finalChanges: Record<string, string>;
  changedEndings: Record<string, string>;
  families: string[][];
}

/** Each function takes a folded word. */
export interface Grammar {
  stem: (word: string) => string;
  /** Other stems that it may have, as "drodze" may be a form of "droga". */
  otherStems: (word: string) => string[];
  isFiller: (word: string) => boolean;
  isWeak: (word: string) => boolean;
  isDenial: (word: string) => boolean;
  /** What is left of the word after each elided word that it starts with. */
  unelided: (word: string) => string[];
}

/** A second ending may go too, as in "retir-ad-as", if it leaves more. */
const SHORTEST_STEMS = [3, 4];

export function grammarOf(settings: Omit<SearchSettings, 'families'>): Grammar {
  const endings = new Set(settings.endings.map(fold));
  const stems = settings.stems.map(fold);
  const elision = settings.elision.map(fold);
  const filler = new Set([...settings.filler.map(fold), ...elision]);
  const weak = new Set(settings.weak.map(fold));
  const denials = new Set(settings.denials.map(fold));
  const folded = (changes: Record<string, string>): [string, string][] =>
    Object.entries(changes).map(([from, to]) => [fold(from), fold(to)]);
  const inner = folded(settings.innerChanges);
  const final = folded(settings.finalChanges);
  const changedEndings = folded(settings.changedEndings);

  function strip(word: string, shortest: number): string {
    const kept = stems.find((each) => word.startsWith(each))?.length;
    for (let at = kept ?? shortest; at < word.length; at++)
      if (endings.has(word.slice(at))) return word.slice(0, at);
    return word;
  }

  function stem(word: string): string {
    if (/\d/.test(word)) return word;
    const bare = SHORTEST_STEMS.reduce(strip, word);
    const [from = '', to = ''] = final.find(([end]) => bare.endsWith(end)) ?? [];
    const ended = bare.slice(0, bare.length - from.length) + to;
    const changed = inner.reduce((text, change) => text.replaceAll(...change), ended);
    return changed.length < 3 ? bare : changed;
  }

  const known = new Map<string, string>();
  return {
    stem: (word) => cached(known, word, stem),
    otherStems: (word) =>
      changedEndings
        .filter(([end]) => word.endsWith(end))
        .map(([end, plain]) => stem(word.slice(0, -end.length) + plain)),
    isFiller: (word) => filler.has(word),
    isWeak: (word) => weak.has(word),
    isDenial: (word) => denials.has(word),
    unelided: (word) =>
      elision.filter((each) => word.startsWith(each)).map((each) => word.slice(each.length)),
  };
}

const DASHED_ODDS = /(?<![\p{L}\d.,:–-])(\d+(?:[.,]\d)?)[-–](?=\d+(?![-–\p{L}\d]))/gu;

/** Sheets write odds as `7:1` or `7-1`. Each word stays where it was. */
export const withOddsAlike = (text: string): string =>
  /\d[-–]\d/.test(text) ? text.replace(DASHED_ODDS, '$1:') : text;

/** The words of a text that are worth finding. */
export const keywordsOf = (grammar: Grammar, text: string): Word[] =>
  wordsOf(withOddsAlike(text)).filter(
    (word) => !grammar.isFiller(word.folded) || inCapitals(word.text),
  );

export const stemsOf = (grammar: Grammar, text: string): string[] =>
  keywordsOf(grammar, text).map(({ folded }) => grammar.stem(folded));
