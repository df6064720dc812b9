/** The words of the index, for completing and mending the words of a query. */
import type { Lexicon } from './files.ts';
import { fold, type Grammar } from './grammar.ts';

export interface KnownWord {
  spelling: string;
  folded: string;
  stem: string;
  /** 0 for a word that names a rule, 1 for other text, 2 for another language's. */
  rank: number;
}

export interface Vocabulary {
  hasWord: (folded: string) => boolean;
  hasStem: (stem: string) => boolean;
  completions: (folded: string) => KnownWord[];
  /** Words one slip away. Failing those, `loose` ones: other forms of a word one slip away. */
  corrections: (folded: string) => (KnownWord & { loose?: boolean })[];
  /** Stems of the same family, which the endings did not bring together. */
  kin: (stem: string) => KnownWord[];
  /** The stems that the rules use for the same thing. */
  synonyms: (stem: string) => string[];
}

/** Such as 13.4.5 and 1h1a, of which a book has thousands. The index itself is asked for these. */
export const isUnlisted = (folded: string): boolean => /\d(\.|[a-z]+)\d[^:]*$/.test(folded);

/** Sorted, each word as the number of letters that it shares with the last, and then the rest. */
export function pack(words: string[]): string {
  return [...words]
    .sort()
    .map((word, at, sorted) => {
      let shared = 0;
      while (shared < 9 && word[shared] && word[shared] === sorted[at - 1]?.[shared]) shared++;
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
const SHORTEST_KIN = 5;

function best(entries: KnownWord[]): KnownWord[] {
  const sorted = entries.sort((a, b) => a.rank - b.rank || a.stem.length - b.stem.length);
  return sorted
    .filter(({ stem }, at) => sorted.findIndex((each) => each.stem === stem) === at)
    .slice(0, MOST);
}

export function vocabularyOf(lexicon: Lexicon, grammar: Grammar): Vocabulary {
  const entries = lexicon.vocabulary.flatMap((packed, rank) =>
    unpack(packed).map((spelling) => {
      const folded = fold(spelling);
      return { spelling, folded, stem: grammar.stem(folded), rank };
    }),
  );
  const firstBy = (key: 'folded' | 'stem'): Map<string, KnownWord> =>
    new Map(entries.map((entry) => [entry[key], entry] as const).reverse());
  const [byWord, byStem] = [firstBy('folded'), firstBy('stem')];
  const letters = [...new Set([...byStem.keys()].join(''))].filter((each) => /\p{L}/u.test(each));
  const families = lexicon.rules.families.map((words) => words.map(fold).map(grammar.stem));
  const slang = Object.entries(lexicon.slang).map(([term, all]) => ({ term, all: all.split(' ') }));

  function synonyms(stem: string): string[] {
    const found = new Set([
      ...families.filter((family) => family.includes(stem)).flat(),
      ...slang.flatMap(({ term, all }) => (all.includes(stem) ? term : [])),
    ]);
    return [...found].filter((each) => each !== stem && (byStem.get(each)?.rank ?? 2) < 2);
  }

  function corrections(word: string): ReturnType<Vocabulary['corrections']> {
    if (word.length < 3 || word.length > 24 || /\d/.test(word)) return [];
    const slips = slipsOf(word, letters);
    // A letter is left out more often than one is added.
    const exact = slips
      .flatMap((slip) => byWord.get(slip) ?? [])
      .sort((a, b) => b.folded.length - a.folded.length);
    // A short word is one slip from too many others, so it must be near a rule's name.
    if (word.length < 6)
      return best(exact.filter(({ rank, folded }) => rank === 0 && folded.length > 3));
    if (exact.length > 0) return best(exact);
    const inflected = slips.flatMap((slip) => byStem.get(grammar.stem(slip)) ?? []);
    return best(inflected.filter(({ stem, rank }) => rank < 2 && stem.length >= SHORTEST_KIN)).map(
      (entry) => ({ ...entry, loose: true }),
    );
  }

  return {
    hasWord: (word) => byWord.has(word),
    hasStem: (stem) => byStem.has(stem),
    completions: (start) => best(entries.filter(({ folded }) => folded.startsWith(start))),
    corrections,
    synonyms,
    kin: (own) =>
      best(
        entries.filter(
          ({ stem, rank }) =>
            rank < 2 &&
            stem !== own &&
            Math.min(stem.length, own.length) >= SHORTEST_KIN &&
            (stem.startsWith(own) || own.startsWith(stem)),
        ),
      ),
  };
}
