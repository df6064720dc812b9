/** The words of the index, for completing and mending the words of a query. */
import { cached, groupBy } from '../maps.ts';
import type { Lexicon } from './files.ts';
import { fold, type Grammar } from './grammar.ts';

/** One spelling stands for all the forms of a stem. */
interface KnownWord {
  spelling: string;
  folded: string;
  stem: string;
  /** 0 for a word that names a rule, 1 for other text, 2 for another language's. */
  rank: number;
}

export interface Vocabulary {
  hasStem: (stem: string) => boolean;
  /** It is the very spelling that stands for its stem. */
  isListed: (folded: string) => boolean;
  /** The language has it, even if the rules do not. */
  isEveryday: (stem: string) => boolean;
  /** The stems of the rules that the word has, or may have, but for its own. */
  otherForms: (folded: string) => string[];
  completions: (folded: string) => KnownWord[];
  /** Words one slip away. Unless `isSure`, it may be a real word instead. */
  corrections: (folded: string) => (KnownWord & { isSure: boolean })[];
  /** Stems that start alike, which the endings did not bring together. */
  kin: (stem: string) => KnownWord[];
  /** The stems that the rules use for the same thing, by the language's families or the glossary's slang. */
  synonyms: (stem: string) => string[];
}

/** How many letters two words start with alike. */
function sharedBy(one: string, other: string): number {
  let shared = 0;
  while (one[shared] && one[shared] === other[shared]) shared++;
  return shared;
}

/** Sorted, each word as the number of letters that it shares with the last, and then the rest. */
export function pack(words: string[]): string {
  return [...words]
    .sort()
    .map((word, at, sorted) => {
      const shared = Math.min(9, sharedBy(word, sorted[at - 1] ?? ''));
      return shared + word.slice(shared);
    })
    .join(' ');
}

export function unpack(packed: string): string[] {
  let last = '';
  return (packed.match(/\S+/g) ?? []).map(
    (word) => (last = last.slice(0, Number(word[0])) + word.slice(1)),
  );
}

/** Every word that is one letter dropped, added, changed or swapped away. */
function slipsOf(word: string, letters: string[]): string[] {
  return [...Array(word.length + 1).keys()].flatMap((at) => {
    const [head, tail] = [word.slice(0, at), word.slice(at)];
    return [
      head + tail.slice(1),
      head + tail.charAt(1) + tail.charAt(0) + tail.slice(2),
      ...letters.flatMap((letter) => [head + letter + tail, head + letter + tail.slice(1)]),
    ];
  });
}

const MOST = 3;
const SHORTEST_KIN = 4;
/** A typed word that runs on for longer, as "supermercato" does from "super", is another word. */
const LONGEST_TAIL = 3;
/** Shorter words are often one letter apart from real ones: "runs" and "ruins", "filmare" and "firmare". */
const SURE_FROM = { anyLetter: 6, changedLetter: 9 };

const isKin = (typed: string, stem: string): boolean =>
  Math.min(stem.length, typed.length) >= (/\d/.test(typed) ? 3 : SHORTEST_KIN) &&
  (stem.startsWith(typed) ||
    (typed.startsWith(stem) && typed.length - stem.length <= LONGEST_TAIL));

const lettersOf = (word: string): string => [...word].sort().join('');

function best<Word extends KnownWord>(entries: Word[]): Word[] {
  const sorted = entries.sort((a, b) => a.rank - b.rank || a.stem.length - b.stem.length);
  return [...groupBy(sorted, ({ stem }) => stem).values()]
    .slice(0, MOST)
    .map(([first]) => first as Word);
}

export function vocabularyOf(lexicon: Lexicon, grammar: Grammar): Vocabulary {
  const entries = lexicon.vocabulary.flatMap((packed, rank) =>
    unpack(packed).map((spelling) => {
      const folded = fold(spelling);
      return { spelling, folded, stem: grammar.stem(folded), rank };
    }),
  );
  const byStem = new Map(entries.map((entry) => [entry.stem, entry]));
  const byStart = groupBy(entries, ({ folded }) => folded.charAt(0));
  const startingLike = (word: string): KnownWord[] => byStart.get(word.charAt(0)) ?? [];
  const changed = new Map<string, Map<string, { stem: string }[]>>();
  /** The words with its first letter, by the other stems that they may have. */
  const changedLike = (word: string): Map<string, { stem: string }[]> =>
    cached(changed, word.charAt(0), () =>
      groupBy(
        startingLike(word).flatMap(({ folded, stem }) =>
          grammar.otherStems(folded).map((other) => ({ other, stem })),
        ),
        ({ other }) => other,
      ),
    );
  const letters = [...new Set([...byStem.keys()].join(''))].filter((each) => /\p{L}/u.test(each));
  const related = new Map<string, string[]>();
  const relate = (stems: string[], to: string[]): void =>
    stems.forEach((stem) => cached(related, stem, (): string[] => []).push(...to));
  for (const stems of lexicon.families.map((family) => family.split(' '))) relate(stems, stems);
  for (const [term, slang] of Object.entries(lexicon.slang)) relate(slang.split(' '), [term]);

  function corrections(word: string): ReturnType<Vocabulary['corrections']> {
    if (word.length < 3 || word.length > 24 || /\d/.test(word)) return [];
    const isShort = word.length < SURE_FROM.anyLetter;
    const found = slipsOf(word, letters).flatMap((slip) => {
      const entry = byStem.get(grammar.stem(slip));
      // With another first letter it is another word: "lizard" is no "wizard".
      if (!entry || (slip[0] !== word[0] && slip.slice(1) === word.slice(1))) return [];
      const isListed = slip === entry.folded;
      // A short word is near too many others, so it must be near a rule's name.
      if (isShort && (entry.rank > 0 || slip.length < 4)) return [];
      if (!isListed && (isShort || entry.stem.length <= SHORTEST_KIN)) return [];
      // Any word is one slip from some stem with a made-up ending.
      const shared = sharedBy(slip, entry.folded);
      const isForm =
        isListed || (shared >= entry.stem.length && shared > sharedBy(word, entry.folded));
      const isChanged = slip.length === word.length && lettersOf(slip) !== lettersOf(word);
      const isSure = isForm && word.length >= SURE_FROM[isChanged ? 'changedLetter' : 'anyLetter'];
      const spelling = entry.spelling.slice(
        0,
        shared === slip.length && shared >= word.length ? shared : Infinity,
      );
      return { ...entry, spelling, isSure, shared };
    });
    return best(found.sort((a, b) => +b.isSure - +a.isSure || b.shared - a.shared));
  }

  return {
    hasStem: (stem) => byStem.has(stem),
    isListed: (word) => byStem.get(grammar.stem(word))?.folded === word,
    isEveryday: (stem) => related.has(stem),
    otherForms: (word) => [
      ...grammar.otherStems(word).filter((stem) => byStem.has(stem)),
      ...(changedLike(word).get(grammar.stem(word)) ?? []).map(({ stem }) => stem),
    ],
    completions: (start) =>
      best(
        startingLike(start).filter(
          ({ folded, stem }) => folded.startsWith(start) || isKin(start, stem),
        ),
      ),
    corrections,
    synonyms: (own) =>
      (related.get(own) ?? []).filter((stem) => stem !== own && (byStem.get(stem)?.rank ?? 2) < 2),
    kin: (own) =>
      best(
        startingLike(own).filter(({ stem, rank }) => rank < 2 && stem !== own && isKin(own, stem)),
      ),
  };
}
