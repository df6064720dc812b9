/** What a reader typed, as the stems to look up. */
import type { Grammar } from './grammar.ts';
import type { FoundKey } from './keys.ts';
import type { Entry, Vocabulary } from './vocabulary.ts';
import { inCapitals, wordsOf, type Word } from './words.ts';

export interface Reading {
  stem: string;
  /** From 0 to 1: how sure we are that this was meant. */
  trust: number;
  /** The mended spelling, when the word is read as a typo. */
  mended?: string;
}

/** A word with no readings is unknown. */
export interface Asked {
  word: Word;
  weak: boolean;
  readings: Reading[];
}

const MOST_WORDS = 12;
const TRUST = { completion: 0.9, typo: 0.85, kin: 0.6 };

const readAs = (entries: Entry[], trust: number): Reading[] =>
  entries.map(({ stem }) => ({ stem, trust }));

function readingsOf(
  word: string,
  unfinished: boolean,
  grammar: Grammar,
  vocabulary: Vocabulary,
): Reading[] {
  const stem = [word, word.replace(/\*$/, ''), ...grammar.unelided(word).filter(vocabulary.hasWord)]
    .map(grammar.stem)
    .find(vocabulary.hasStem);
  const kin = readAs(vocabulary.kin(stem ?? grammar.stem(word)), TRUST.kin);
  if (vocabulary.hasWord(word)) return [{ stem: grammar.stem(word), trust: 1 }, ...kin];
  const completions = unfinished && word.length > 1 ? vocabulary.completions(word) : [];
  if (stem) return [{ stem, trust: 1 }, ...readAs(completions, TRUST.kin), ...kin];
  if (completions.length > 0) return readAs(completions, TRUST.completion);
  const mended = vocabulary
    .corrections(word)
    .map((entry) => ({ stem: entry.stem, trust: TRUST.typo, mended: entry.spelling }));
  return [...mended, ...kin];
}

/** "kv 2" and "anti tank" are one word in the rules. */
function joinSplitWords(words: Word[], vocabulary: Vocabulary): Word[] {
  const joined: Word[] = [];
  for (const word of words) {
    const last = joined.at(-1);
    const folded = `${last?.folded}${word.folded}`;
    if (last && vocabulary.hasWord(folded) && !/^\d/.test(folded) && folded.length > 2)
      joined.push({ ...word, folded });
    else joined.push(word);
  }
  return joined;
}

export function readQuery(
  query: string,
  keys: FoundKey[],
  grammar: Grammar,
  vocabulary: Vocabulary,
): Asked[] {
  const isInKey = ({ start }: Word): boolean =>
    keys.some((key) => start >= key.start && start < key.end);
  const all = wordsOf(query).filter((word) => !isInKey(word));
  const shouted = all.length > 1 && !/\p{Ll}/u.test(query);
  const kept = all.filter(
    ({ text, folded }) => !grammar.isFiller(folded) || (inCapitals(text) && !shouted),
  );
  // With only filler, the last word may be an abbreviation in small letters, or the start of a word.
  const words = kept.length + keys.length > 0 ? joinSplitWords(kept, vocabulary) : all.slice(-1);
  const asked = words.slice(0, MOST_WORDS).map((word) => {
    const weak = grammar.isWeak(word.folded);
    const unfinished = word.start + word.text.length === query.length;
    const readings = weak
      ? [{ stem: grammar.stem(word.folded), trust: 1 }]
      : readingsOf(word.folded, unfinished, grammar, vocabulary);
    return { word, weak, readings };
  });
  const ofKeys = keys.slice(0, MOST_WORDS).flatMap(({ key, start }) =>
    wordsOf(key).map((word) => ({
      word: { ...word, start },
      weak: false,
      readings: [{ stem: grammar.stem(word.folded), trust: 1 }],
    })),
  );
  return [...asked, ...ofKeys];
}
