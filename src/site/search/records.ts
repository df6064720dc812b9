/** Rules as the content of Pagefind's records, laid out as tokens.ts describes. */
import { hash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { cached, range } from '../../core/maps.ts';
import { keywordsOf, spellingsIn, stemsOf, type Grammar } from '../../core/search/grammar.ts';
import {
  COMMENT_TOKEN,
  numberToken,
  SLOT,
  START_TOKEN,
  tokenOf,
  type Field,
} from '../../core/search/tokens.ts';
import type { SearchEntry } from './entries.ts';
import { powerOfTwoUpTo, type IndexRecord } from './pagefind-files.ts';

/** One for each stem of a language. A book has a million words, so each is looked up only once. */
interface Stem {
  token: string;
  /** From 0 to 1, by its hash. */
  lot: number;
  /** How many rules have it, and the last of them. */
  found: number;
  last?: SearchEntry;
}

interface Stems {
  /** Those of a text's keywords. */
  of: (text: string) => Stem[];
  /** Every word that has been met, as it was written. */
  written: Map<string, Stem | null>;
  all: Map<string, Stem>;
}

function stemsFor(grammar: Grammar): Stems {
  const [stems, written] = [new Map<string, Stem>(), new Map<string, Stem | null>()];
  const make = (stem: string): Stem => ({
    token: `${tokenOf(stem, 'text')} `,
    lot: crc32(stem) / 2 ** 32,
    found: 0,
  });
  const read = (word: string): Stem | null =>
    stemsOf(grammar, word).map((stem) => cached(stems, stem, make))[0] ?? null;
  return {
    of: (text) =>
      spellingsIn(text)
        .map((word) => cached(written, word, read))
        .filter((stem) => stem !== null),
    written,
    all: stems,
  };
}

/** All that it is called in the reader's language, its title first. */
export const ownNames = ({ title, terms, names }: SearchEntry): string[] => [
  title,
  ...terms.flatMap(({ term, aliases }) => [term, ...aliases]),
  ...names,
];

const textOf = ({ card, terms }: SearchEntry): string =>
  [
    ...[card, ...(card.addenda ?? [])].map(({ text }) => text),
    ...terms.map(({ definition }) => definition),
  ].join(' ');

/** How many times each place of a word counts in a record's text. */
const COUNTS = { opening: 1, text: 1, context: 2, term: 3, most: 6 };
const WEAK_SHARE = 0.3;

const repeated = (token: string, count: number): string => token + ` ${token}`.repeat(count - 1);

function slotOf(
  words: string[],
  shareOf: (word: string) => number,
): { word: string; count: number }[] {
  const places = words.map((word) => ({ word, share: shareOf(word), count: 1 }));
  for (let left = SLOT - places.length; left > 0; left--)
    places.reduce((a, b) => (b.share / (b.count + 0.5) > a.share / (a.count + 0.5) ? b : a))
      .count++;
  return places;
}

/**
 * Only a text's counts matter, but the index holds positions. So each word stands where its hash says,
 * with stops between, and a word that is added moves few others and changes few files.
 */
function spread(counts: Map<Stem, number>): string {
  let total = 0;
  for (const count of counts.values()) total += Math.min(count, COUNTS.most);
  const room = powerOfTwoUpTo(2.5 * total);
  let [text, end] = ['', 0];
  for (const stem of [...counts.keys()].sort((a, b) => a.lot - b.lot)) {
    const count = Math.min(counts.get(stem) ?? 0, COUNTS.most);
    const gap = Math.max(0, Math.floor(stem.lot * room * 0.9) - end);
    text += '. '.repeat(gap) + stem.token.repeat(count);
    end += gap + count;
  }
  return text + '. '.repeat(Math.max(0, room - end));
}

function textTokens(entry: SearchEntry, own: Stem[], stems: Stems): string {
  const counts = new Map<Stem, number>();
  const add = (some: Iterable<Stem>, count: number): void => {
    for (const stem of some) counts.set(stem, (counts.get(stem) ?? 0) + count);
  };
  add(own, COUNTS.text);
  add(new Set(stems.of(entry.card.text.split('. ', 1)[0] ?? '')), COUNTS.opening);
  add(new Set(stems.of(entry.context)), COUNTS.context);
  add(new Set(entry.terms.flatMap(({ term }) => stems.of(term))), COUNTS.term);
  return spread(counts);
}

function nameTokens(
  entry: SearchEntry,
  grammar: Grammar,
  shareOf: (word: string) => number,
): string[] {
  const seen = new Set<string>();
  const slots = (names: string[], field: Field): string[] =>
    names.flatMap((name) => {
      const words = [
        ...new Set(
          keywordsOf(grammar, name)
            .slice(0, SLOT)
            .map(({ folded }) => folded),
        ),
      ];
      const key = words.map(grammar.stem).sort().join(' ');
      if (!key || seen.has(key)) return [];
      seen.add(key);
      return slotOf(words, shareOf).map(({ word, count }) =>
        repeated(tokenOf(grammar.stem(word), field), count),
      );
    });
  return [
    START_TOKEN,
    ...slots(ownNames(entry), 'names'),
    ...slots(entry.foreign, 'foreign'),
    ...entry.keys.map(numberToken),
    ...(entry.isComment ? [COMMENT_TOKEN] : []),
  ];
}

/**
 * Pagefind numbers its records in order, so one more would change every file of the index. Instead a
 * game has a steady number of them, and a rule's address says which it is in. Most hold one or two.
 * `words` are those of the texts, as they are written.
 */
export function recordsOf(
  entries: SearchEntry[],
  grammar: Grammar,
): { records: IndexRecord[]; words: string[] } {
  const stems = stemsFor(grammar);
  const texts = new Map(entries.map((entry) => [entry, stems.of(textOf(entry))]));
  for (const { context } of entries) stems.of(context);
  const words = [...stems.written.keys()];
  for (const [entry, own] of texts)
    for (const stem of own.concat(stems.of(ownNames(entry).join(' '))))
      if (stem.last !== entry) [stem.last, stem.found] = [entry, stem.found + 1];
  // A rare word says more of a name than a common one, so it gets more of the slot.
  const shareOf = (word: string): number =>
    Math.log(1 + entries.length / ((stems.all.get(grammar.stem(word))?.found ?? 0) + 2)) *
    (grammar.isWeak(word) ? WEAK_SHARE : 1);
  const contentOf = (entry: SearchEntry): string =>
    `${nameTokens(entry, grammar, shareOf).join(' ')} ${textTokens(entry, texts.get(entry) ?? [], stems)}`;

  const records = [...Map.groupBy(entries, ({ card }) => card.game)].flatMap(([game, all]) => {
    const count = powerOfTwoUpTo(all.length);
    const places = Map.groupBy(
      all,
      ({ card }) => hash('sha1', card.path, 'buffer').readUInt32BE() % count,
    );
    return range(0, count - 1).map((place) => {
      const own = places.get(place) ?? [];
      // Pagefind drops a record with no word.
      const content = own.map(contentOf).join('') || tokenOf('', 'text');
      return { game, cards: own.map(({ card }) => card), content };
    });
  });
  return { records, words };
}
