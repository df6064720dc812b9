/** What the words of two rules say about their being one rule, in one language or in two. */
import { cached, groupBy } from '../../core/maps.ts';
import { fold } from '../../core/search/grammar.ts';

export interface Word {
  stem: string;
  /** The rules that have it. */
  rules: number[];
}

/** The different words of each rule of a book. */
export type Words = Set<Word>[];

/** A word to look for in the other book's rule, with the log odds of finding and of missing it. */
export interface Clue {
  word: Word;
  found: number;
  missed: number;
}

const MOST_WORDS = 120;
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
/** A script without spaces is read in overlapping twos. */
const TOKEN = new RegExp(
  String.raw`(?=(${UNSPACED}{2}))${UNSPACED}|[a-z]*\d(?:[a-z\d]|[.,:]\d)*|(?:(?!${UNSPACED})\p{L})+|[(%+?/]`,
  'gu',
);

const isFigure = (stem: string): boolean => /\d/.test(stem);

export const stemsOf = (text: string): string[] =>
  [...fold(text).matchAll(TOKEN)].map(([token, two]) =>
    isFigure(token) ? token.replaceAll(',', '.') : (two ?? token.slice(0, 5)),
  );

export function wordsOf(rules: { title: string; text: string }[]): Words {
  const all = new Map<string, Word>();
  return rules.map(({ title, text }, at) => {
    const heading = stemsOf(title);
    // A title names the subject, so its words count again.
    const stems = new Set([...heading, ...heading.map((stem) => `#${stem}`), ...stemsOf(text)]);
    const words = [...stems]
      .slice(0, MOST_WORDS)
      .map((stem) => cached(all, stem, (): Word => ({ stem, rules: [] })));
    for (const word of words) word.rules.push(at);
    return new Set(words);
  });
}

/** One key for "attack", "ataque" and "atak". */
const soundOf = (stem: string): string =>
  isFigure(stem)
    ? stem
    : stem
        .replace(/ph/g, 'f')
        .replace(/[kq]/g, 'c')
        .replace(/y/g, 'i')
        .replace(/w/g, 'v')
        .replace(/(.)\1/g, '$1')
        .slice(0, stem.startsWith('#') ? 5 : 4);

const vocabularyOf = (book: Words): Set<Word> => new Set(book.flatMap((words) => [...words]));

function clueOf(word: Word | undefined, chance: number, size: number): Clue[] {
  // A small book says little of how common a word is.
  const byLuck = (word?.rules.length ?? 0) / (size + 6);
  if (chance <= byLuck) return [];
  const found = Math.log(chance / Math.max(byLuck, 0.005));
  const missed = Math.log((1 - chance) / (1 - byLuck));
  return [{ word: word ?? { stem: '', rules: [] }, found, missed }];
}

/** For each rule, its own words. */
export function sameWords(book: Words, other: Words): Clue[][] {
  const theirs = new Map([...vocabularyOf(other)].map((word) => [word.stem, word]));
  return book.map((words) =>
    [...words].flatMap(({ stem }) => clueOf(theirs.get(stem), 0.75, other.length)),
  );
}

/** For each rule, the likely translations of its words: by sound, and by the pairs found so far. */
export function translatedWords(book: Words, other: Words, pairs: Map<number, number>): Clue[][] {
  const sounds = groupBy(vocabularyOf(other), ({ stem }) => soundOf(stem));
  const partnerOf = (rule: number): Set<Word> | undefined => other[pairs.get(rule) ?? -1];
  const clues = book.map((): Clue[] => []);
  for (const { stem, rules } of vocabularyOf(book)) {
    // A sample tells enough of a common word.
    const stride = Math.ceil(rules.length / 60);
    const sample = rules.map((rule, at) => (at % stride ? undefined : partnerOf(rule)));
    const partners = sample.filter((words) => !!words);
    const together = new Map<Word, number>();
    if (partners.length > 1)
      for (const words of partners)
        for (const word of words) together.set(word, (together.get(word) ?? 0) + 1);
    const overlap = (word: Word, count = together.get(word) ?? 0): number =>
      (2 * count * stride) / (rules.length + word.rules.length);
    const best = (words: Word[]): Word[] =>
      words.sort((a, b) => overlap(b) - overlap(a) || b.rules.length - a.rules.length).slice(0, 2);
    const isTelling = !/^#?\p{L}{1,2}$/u.test(stem);
    const alike = best((isTelling && sounds.get(soundOf(stem))) || []);
    const learnt = best([...together.keys()].filter((word) => overlap(word) > 0.25));
    const trust = isFigure(stem) ? 0.8 : 0.5;
    for (const [at, rule] of rules.entries()) {
      // A pair may not vouch for itself.
      const own = sample[at];
      const seen = partners.length - (own ? 1 : 0);
      const options = [...alike, ...learnt].flatMap((word) => {
        const count = Math.max(0, (together.get(word) ?? 0) - (own?.has(word) ? 1 : 0));
        const isAlike = alike.includes(word);
        if (!isAlike && count < 2) return [];
        const chance = Math.min(0.9, (count + (isAlike ? 2 * trust : 0)) / (seen + 2));
        return clueOf(word, chance, other.length);
      });
      if (options.length === 0 && isFigure(stem))
        options.push(...clueOf(undefined, 0.5, other.length));
      clues[rule]?.push(...options.sort((a, b) => a.missed - b.missed).slice(0, 1));
    }
  }
  return clues;
}

/** The log odds that the clues give, and the share of them that is found. */
export function weigh(clues: Clue[], words: Set<Word>): { odds: number; share: number } {
  let [odds, kept, all] = [0, 0, 0];
  for (const { word, found, missed } of clues) {
    const isFound = words.has(word);
    odds += isFound ? found : missed;
    kept += isFound ? found : 0;
    all += found;
  }
  // The words of a rule go together, so each further one says less.
  return { odds: odds / Math.max(1, clues.length / 4) ** 0.4, share: all ? kept / all : 0 };
}

/** The few rules of the other book that have most of the rarer clues. */
export function likeliest(clues: Clue[]): number[] {
  const sums = new Map<number, number>();
  const rarest = clues.filter(({ word }) => word.rules.length > 0 && word.rules.length <= 60);
  for (const { word, found } of rarest.sort((a, b) => b.found - a.found).slice(0, 20))
    for (const rule of word.rules) sums.set(rule, (sums.get(rule) ?? 0) + found);
  return [...sums]
    .sort((a, b) => b[1] - a[1])
    .slice(0, 8)
    .map(([rule]) => rule);
}
