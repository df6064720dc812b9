/** A language's search rules, applied alike to the index and to queries. */
import type { SearchRules } from '../load/text/search-rules.ts';
import { cached } from '../rules/cached.ts';
import { fold, inCapitals, wordsOf, type Word } from './words.ts';

/** Each function takes a folded word. */
export interface Grammar {
  stem: (word: string) => string;
  isFiller: (word: string) => boolean;
  isWeak: (word: string) => boolean;
  /** What is left of the word after each elided word that it starts with. */
  unelided: (word: string) => string[];
}

/** A second ending may go too, as in "retir-ad-as", if it leaves more. */
const SHORTEST_STEMS = [3, 4];

export function grammarOf(rules: SearchRules): Grammar {
  const endings = new Set(rules.endings.map(fold));
  const stems = rules.stems.map(fold);
  const elision = rules.elision.map(fold);
  const filler = new Set([...rules.filler.map(fold), ...elision]);
  const weak = new Set(rules.weak.map(fold));
  const [inner = [], final = []] = [rules.innerChanges, rules.finalChanges].map((changes) =>
    Object.entries(changes).map(([from, to]) => [fold(from), fold(to)] as const),
  );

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
    isFiller: (word) => filler.has(word),
    isWeak: (word) => weak.has(word),
    unelided: (word) =>
      elision.filter((each) => word.startsWith(each)).map((each) => word.slice(each.length)),
  };
}

/** The words of a text that are worth finding. */
export const keywordsOf = (grammar: Grammar, text: string): Word[] =>
  wordsOf(text).filter((word) => !grammar.isFiller(word.folded) || inCapitals(word.text));

export const stemsOf = (grammar: Grammar, text: string): string[] =>
  keywordsOf(grammar, text).map(({ folded }) => grammar.stem(folded));
