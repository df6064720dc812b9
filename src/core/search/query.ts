/** What a reader typed, as the stems to look up. */
import { inCapitals, wordsOf, type Grammar, type Word } from './grammar.ts';
import type { FoundKey } from './keys.ts';
import { isUnlisted, type KnownWord, type Vocabulary } from './vocabulary.ts';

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

export interface Tongue {
  grammar: Grammar;
  vocabulary: Vocabulary;
}

const MOST_WORDS = 12;
export const TRUST = { completion: 0.9, typo: 0.85, synonym: 0.8, kin: 0.6 };

const readAs = (entries: KnownWord[], trust: number): Reading[] =>
  entries.map(({ stem }) => ({ stem, trust }));

/** The word as it stands, or else what it is the start of, or else what it is a slip for. */
function spellingsOf(
  word: string,
  unfinished: boolean,
  { grammar, vocabulary }: Tongue,
): Reading[] {
  const stem = [word, word.replace(/\*$/, ''), ...grammar.unelided(word).filter(vocabulary.hasWord)]
    .map(grammar.stem)
    .find((each) => vocabulary.hasStem(each) || vocabulary.synonyms(each).length > 0);
  if (vocabulary.hasWord(word) || isUnlisted(word)) return [{ stem: grammar.stem(word), trust: 1 }];
  const mayGoOn = unfinished && word.length > 1 && !/^\d/.test(word);
  const completions = mayGoOn ? vocabulary.completions(word) : [];
  const mendedAs = (trust: number): Reading[] =>
    vocabulary.corrections(word).map((entry) => ({
      stem: entry.stem,
      trust: entry.loose ? TRUST.kin : trust,
      mended: entry.spelling,
    }));
  // A known stem with a new ending may still be a slip for another word.
  if (stem) return [{ stem, trust: 1 }, ...readAs(completions, TRUST.kin), ...mendedAs(TRUST.kin)];
  if (completions.length === 0) return mendedAs(TRUST.typo);
  return [...readAs(completions, TRUST.completion), ...mendedAs(TRUST.kin)];
}

function readingsOf(word: string, unfinished: boolean, tongue: Tongue): Reading[] {
  const { grammar, vocabulary } = tongue;
  const spellings = spellingsOf(word, unfinished, tongue);
  const [likeliest = { stem: grammar.stem(word), trust: 1 }] = spellings;
  const near = (stem: string, trust: number): Reading => ({
    ...likeliest,
    stem,
    trust: likeliest.trust * trust,
  });
  return [
    ...spellings,
    ...vocabulary.synonyms(likeliest.stem).map((stem) => near(stem, TRUST.synonym)),
    ...vocabulary.kin(likeliest.stem).map(({ stem }) => near(stem, TRUST.kin)),
  ].filter(({ stem }, at, all) => all.findIndex((each) => each.stem === stem) === at);
}

/** "kv 2" and "anti tank" are one word in the rules, and so is "8 to 1". */
function withJoined(words: Word[], { grammar, vocabulary }: Tongue): Word[] {
  return words.flatMap((word, at) => {
    const [first = '', last = ''] = [words[at - 2]?.folded, words[at - 1]?.folded];
    const isSlight = grammar.isFiller(last) || grammar.isWeak(last);
    const folded = isSlight ? `${first}:${word.folded}` : last + word.folded;
    const joins = last && !/^\d+$/.test(folded) && folded.length > 2 && vocabulary.hasWord(folded);
    return joins && !grammar.isFiller(word.folded) ? [word, { ...word, folded }] : word;
  });
}

export function readQuery(query: string, keys: FoundKey[], tongue: Tongue): Asked[] {
  const { grammar } = tongue;
  const isInKey = ({ start }: Word): boolean =>
    keys.some((key) => start >= key.start && start < key.end);
  const all = wordsOf(query).filter((word) => !isInKey(word));
  const shouted = all.length > 1 && !/\p{Ll}/u.test(query);
  const kept = withJoined(all, tongue).filter(
    ({ text, folded }) => !grammar.isFiller(folded) || (inCapitals(text) && !shouted),
  );
  // With only filler, the last word may be an abbreviation in small letters, or the start of a word.
  const words = kept.length + keys.length > 0 ? kept : all.slice(-1);
  const asked = words.slice(0, MOST_WORDS).map((word) => {
    const weak = grammar.isWeak(word.folded);
    const unfinished = word.start + word.text.length === query.length;
    const readings = weak
      ? [{ stem: grammar.stem(word.folded), trust: 1 }]
      : readingsOf(word.folded, unfinished, tongue);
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
