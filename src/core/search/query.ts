/** What a reader typed, as the stems to look up. */
import { groupBy } from '../maps.ts';
import { inCapitals, withOddsAlike, wordsOf, type Grammar, type Word } from './grammar.ts';
import type { FoundKey } from './keys.ts';
import type { Vocabulary } from './vocabulary.ts';

export interface Reading {
  /** One that the rules have. */
  stem: string;
  /** From 0 to 1: how sure we are that this was meant. */
  trust: number;
  /** The mended spelling, when the word is read as a typo. */
  mended?: string;
  /** It counts only in a rule that has all the other words too. */
  needsSupport?: boolean;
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

const MOST_WORDS = 30;
export const TRUST = {
  form: 0.9,
  completion: 0.9,
  typo: 0.85,
  /** A synonym is likelier to be meant when the rules lack the word itself. */
  standIn: 0.7,
  synonym: 0.5,
  kin: 0.5,
};

const readAs = (entries: { stem: string }[], trust: number): Reading[] =>
  entries.map(({ stem }) => ({ stem, trust }));

/** The word as it stands, or else what it is the start of, or else what it is a slip for. */
function spellingsOf(
  word: string,
  unfinished: boolean,
  { grammar, vocabulary }: Tongue,
): Reading[] {
  const stem = [word, word.replace(/\*$/, ''), ...grammar.unelided(word).filter(vocabulary.hasWord)]
    .map(grammar.stem)
    .find((each) => vocabulary.hasStem(each) || vocabulary.isEveryday(each));
  const forms = [
    ...(stem ? [{ stem, trust: 1 }] : []),
    ...vocabulary.otherForms(word).map((other) => ({ stem: other, trust: TRUST.form })),
  ];
  if (vocabulary.hasWord(word)) return forms;
  const mayGoOn = unfinished && word.length > 1 && !/^\d/.test(word);
  const completions = mayGoOn ? vocabulary.completions(word) : [];
  if (forms.length > 0) return [...forms, ...readAs(completions, TRUST.kin)];
  return [
    ...readAs(completions, TRUST.completion),
    ...vocabulary.corrections(word).map(({ stem, spelling, isSure }) => ({
      stem,
      trust: completions.length > 0 ? TRUST.kin : TRUST.typo,
      mended: spelling,
      needsSupport: !isSure,
    })),
  ];
}

function readingsOf(word: string, unfinished: boolean, tongue: Tongue): Reading[] {
  const { grammar, vocabulary } = tongue;
  const spellings = spellingsOf(word, unfinished, tongue);
  const likeliest = spellings.find(({ needsSupport }) => !needsSupport) ?? {
    stem: grammar.stem(word),
    trust: 1,
  };
  const near = (stem: string, trust: number): Reading => ({
    ...likeliest,
    stem,
    trust: likeliest.trust * trust,
  });
  const ofSynonym = vocabulary.hasStem(likeliest.stem) ? TRUST.synonym : TRUST.standIn;
  const all = [
    ...spellings,
    ...vocabulary.synonyms(likeliest.stem).map((stem) => near(stem, ofSynonym)),
    ...(/^[\d.:]+$/.test(word) ? [] : vocabulary.kin(likeliest.stem)).map(({ stem }) =>
      near(stem, TRUST.kin),
    ),
  ].sort((a, b) => b.trust - a.trust);
  const alike = groupBy(all, ({ stem, needsSupport }) => `${stem} ${!needsSupport}`);
  return [...alike.values()].map(([surest]) => surest as Reading);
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
  const { grammar, vocabulary } = tongue;
  const isInKey = ({ start }: Word): boolean =>
    keys.some((key) => start >= key.start && start < key.end);
  const all = wordsOf(withOddsAlike(query)).filter((word) => !isInKey(word));
  const shouted = all.length > 1 && !/\p{Ll}/u.test(query);
  const kept = withJoined(all, tongue).filter(
    ({ text, folded }) => !grammar.isFiller(folded) || (inCapitals(text) && !shouted),
  );
  const asIs = ({ folded }: Word): Reading[] => [{ stem: grammar.stem(folded), trust: 1 }];
  // With only filler, the last word may be an abbreviation in small letters, or the start of a word.
  const typed = (kept.length + keys.length > 0 ? kept : all.slice(-1)).map((word) => {
    const weak = grammar.isWeak(word.folded);
    const unfinished = word.start + word.text.length === query.length;
    const readings = readingsOf(word.folded, unfinished && (!weak || kept.length === 1), tongue);
    // A weak word is a real one.
    return { word, weak, readings: readings.filter(({ mended }) => !weak || !mended) };
  });
  const ofKeys = keys.flatMap(({ key, start }) =>
    wordsOf(key).map((word) => ({
      word: { ...word, start },
      weak: false,
      readings: asIs(word),
    })),
  );
  const once = groupBy([...typed, ...ofKeys], ({ word }) => grammar.stem(word.folded));
  return [...once.values()].slice(0, MOST_WORDS).map(([first]) => {
    const { word, weak, readings } = first as Asked;
    return { word, weak, readings: readings.filter(({ stem }) => vocabulary.hasStem(stem)) };
  });
}
