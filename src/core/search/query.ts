/** What a reader typed, as the stems to look up. */
import { cached, groupBy } from '../maps.ts';
import { inCapitals, withOddsAlike, wordsOf, type Grammar, type Word } from './grammar.ts';
import type { FoundKey } from './keys.ts';
import { SORTED_BY } from './layout.ts';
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
  isCompleted?: boolean;
}

/** A word with no readings is unknown. */
export interface Asked {
  word: Word;
  weak: boolean;
  readings: Reading[];
  /** The stems that the next keystrokes are likely to ask for. */
  ahead: string[];
}

export interface Tongue {
  grammar: Grammar;
  vocabulary: Vocabulary;
  /** The readings of the words met so far. */
  read: Map<string, Reading[]>;
}

const MOST_WORDS = 30;
const TRUST = {
  form: 0.9,
  completion: 0.9,
  typo: 0.85,
  /** A synonym is likelier to be meant when the rules lack the word itself. */
  standIn: 0.7,
  synonym: 0.5,
  kin: 0.5,
};

const completedAs = (entries: { stem: string }[], trust: number): Reading[] =>
  entries.map(({ stem }) => ({ stem, trust, isCompleted: true }));

/** The word as it stands, or else what it is the start of, or else what it is a slip for. */
function spellingsOf(
  word: string,
  unfinished: boolean,
  { grammar, vocabulary }: Tongue,
): Reading[] {
  const stem = [
    word,
    word.replace(/\*$/, ''),
    ...grammar.unelided(word).filter(({ length }) => length > 3),
  ]
    .map(grammar.stem)
    .find((each) => vocabulary.hasStem(each) || vocabulary.isEveryday(each));
  const forms = [
    ...(stem ? [{ stem, trust: 1 }] : []),
    ...vocabulary.otherForms(word).map((other) => ({ stem: other, trust: TRUST.form })),
  ];
  const mayGoOn =
    unfinished && !(stem && vocabulary.isListed(word)) && word.length > 1 && !/^\d/.test(word);
  // After so few letters, each completion would be another file of the index to wait for.
  const most = word.length < SORTED_BY ? 1 : Infinity;
  const completions = mayGoOn ? vocabulary.completions(word).slice(0, most) : [];
  if (forms.length > 0) return [...forms, ...completedAs(completions, TRUST.kin)];
  const slips = completions.some(({ folded }) => folded.startsWith(word))
    ? []
    : vocabulary.corrections(word);
  // "trinchrea" runs on from a stem as "trincher" does, but is a slip.
  if (completions.length > 0 && !slips.some(({ isSure }) => isSure))
    return completedAs(completions, TRUST.completion);
  return slips.map(({ stem, spelling, isSure }) => ({
    stem,
    trust: TRUST.typo,
    mended: spelling,
    needsSupport: !isSure,
  }));
}

function readWord(word: string, unfinished: boolean, tongue: Tongue): Reading[] {
  const { grammar, vocabulary } = tongue;
  const spellings = spellingsOf(word, unfinished, tongue);
  const likeliest = spellings.find((each) => !each.needsSupport && !each.isCompleted) ?? {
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

const readingsOf = (word: string, unfinished: boolean, tongue: Tongue): Reading[] =>
  cached(tongue.read, `${word} ${unfinished}`, () => readWord(word, unfinished, tongue));

/** "kv 2" and "anti tank" are one word in the rules, and so is "8 to 1". */
function withJoined(words: Word[], { grammar, vocabulary }: Tongue): Word[] {
  return words.flatMap((word, at) => {
    const [first = '', last = ''] = [words[at - 2]?.folded, words[at - 1]?.folded];
    const isSlight = grammar.isFiller(last) || grammar.isWeak(last);
    const folded = isSlight ? `${first}:${word.folded}` : last + word.folded;
    const stem = grammar.stem(folded);
    // The second word must add more than an ending.
    const isLonger = /\d/.test(stem) || stem.length > last.length + 1;
    const joins =
      last && !/^\d+$/.test(stem) && stem.length > 2 && isLonger && vocabulary.hasStem(stem);
    return joins && !grammar.isFiller(word.folded) ? [word, { ...word, folded }] : word;
  });
}

export function readQuery(query: string, keys: FoundKey[], tongue: Tongue): Asked[] {
  const { grammar, vocabulary } = tongue;
  const isInKey = ({ start }: Word): boolean =>
    keys.some((key) => start >= key.start && start < key.end);
  // A last small letter is only the start of a word.
  const all = wordsOf(withOddsAlike(query.replace(/ \p{Ll}$/u, ' '))).filter(
    (word) => !isInKey(word),
  );
  const shouted = all.length > 1 && !/\p{Ll}/u.test(query);
  const kept = withJoined(all, tongue).filter(
    ({ text, folded }) => !grammar.isFiller(folded) || (inCapitals(text) && !shouted),
  );
  // With only filler, the last word may be an abbreviation in small letters, or the start of a word.
  const typed = (kept.length + keys.length > 0 ? kept : all.slice(-1)).map((word): Asked => {
    const { folded, start, text } = word;
    const [weak, isAlone] = [grammar.isWeak(folded), kept.length < 2];
    const unfinished = start + text.length === query.length && (isAlone || !weak);
    const readings = readingsOf(folded, unfinished, tongue).filter(
      // A weak word is a real one. And a guess from a few letters would only make good hits jump about.
      ({ mended, isCompleted }) =>
        !(weak && mended) && !(isCompleted && !isAlone && text.length < SORTED_BY),
    );
    const goesOn = unfinished && text.length > 2 && !vocabulary.isListed(folded);
    const [likeliest, ...others] = goesOn ? vocabulary.completions(folded) : [];
    const ahead = [...(likeliest ? readingsOf(likeliest.folded, false, tongue) : []), ...others];
    return {
      word,
      weak,
      readings,
      ahead: ahead.map(({ stem }) => stem),
    };
  });
  const ofKeys = keys.flatMap(({ key, start }) =>
    wordsOf(key).map((word) => ({
      word: { ...word, start },
      weak: false,
      readings: [{ stem: grammar.stem(word.folded), trust: 1 }],
      ahead: [],
    })),
  );
  const once = groupBy([...typed, ...ofKeys], ({ word }) => grammar.stem(word.folded));
  return [...once.values()].slice(0, MOST_WORDS).map(([first]) => {
    const { readings, ahead, ...rest } = first as Asked;
    return {
      ...rest,
      readings: readings.filter(({ stem }) => vocabulary.hasStem(stem)),
      ahead: ahead.filter(vocabulary.hasStem),
    };
  });
}
