/** Rules as the content of Pagefind's records, laid out as tokens.ts describes. */
import { hash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { range } from '../../core/maps.ts';
import { keywordsOf, stemsOf, type Grammar } from '../../core/search/grammar.ts';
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

export interface Stemmed extends SearchEntry {
  /** All that it is called in the reader's language, its title first. */
  ownNames: string[];
  /** The keywords of its text, its addenda and its terms' definitions. */
  words: string[];
  stems: string[];
}

export function withStems(entry: SearchEntry, grammar: Grammar): Stemmed {
  const { card, title, terms, names } = entry;
  const texts = [card, ...(card.addenda ?? [])].map(({ text }) => text);
  const words = keywordsOf(grammar, [...texts, ...terms.map((term) => term.definition)].join(' '));
  return {
    ...entry,
    ownNames: [title, ...terms.flatMap(({ term, aliases }) => [term, ...aliases]), ...names],
    words: words.map(({ text }) => text),
    stems: words.map(({ folded }) => grammar.stem(folded)),
  };
}

/** How many times each place of a word counts in a record's text. */
const COUNTS = { opening: 1, text: 1, context: 2, term: 3, most: 6 };
const WEAK_SHARE = 0.3;

const repeated = (token: string, count: number): string => token + ` ${token}`.repeat(count - 1);

/** A rare word says more of a name than a common one, so it gets more of the slot. */
function sharesOf(entries: Stemmed[], grammar: Grammar): (word: string) => number {
  const found = new Map<string, number>();
  for (const entry of entries)
    for (const stem of new Set([...stemsOf(grammar, entry.ownNames.join(' ')), ...entry.stems]))
      found.set(stem, (found.get(stem) ?? 0) + 1);
  return (word) =>
    Math.log(1 + entries.length / ((found.get(grammar.stem(word)) ?? 0) + 2)) *
    (grammar.isWeak(word) ? WEAK_SHARE : 1);
}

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
function spread(counts: Map<string, number>): string {
  const words = [...counts]
    .map(([stem, count]) => ({ stem, count: Math.min(count, COUNTS.most), lot: crc32(stem) }))
    .sort((a, b) => a.lot - b.lot);
  const room = powerOfTwoUpTo(words.reduce((sum, { count }) => sum + 2.5 * count, 0));
  let [text, end] = ['', 0];
  for (const { stem, count, lot } of words) {
    const gap = Math.max(0, Math.floor((lot / 2 ** 32) * room * 0.9) - end);
    text += '. '.repeat(gap) + `${tokenOf(stem, 'text')} `.repeat(count);
    end += gap + count;
  }
  return text + '. '.repeat(Math.max(0, room - end));
}

function textTokens(entry: Stemmed, grammar: Grammar): string {
  const counts = new Map<string, number>();
  const add = (stems: Iterable<string>, count: number): void => {
    for (const stem of stems) counts.set(stem, (counts.get(stem) ?? 0) + count);
  };
  add(entry.stems, COUNTS.text);
  add(new Set(stemsOf(grammar, entry.card.text.split('. ', 1)[0] ?? '')), COUNTS.opening);
  add(new Set(stemsOf(grammar, entry.context)), COUNTS.context);
  add(new Set(entry.terms.flatMap(({ term }) => stemsOf(grammar, term))), COUNTS.term);
  return spread(counts).trim();
}

function tokensOf(entry: Stemmed, grammar: Grammar, shareOf: (word: string) => number): string[] {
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
    ...slots(entry.ownNames, 'names'),
    ...slots(entry.foreign, 'foreign'),
    ...entry.keys.map(numberToken),
    ...(entry.isComment ? [COMMENT_TOKEN] : []),
    textTokens(entry, grammar),
  ];
}

/**
 * Pagefind numbers its records in order, so one more would change every file of the index. Instead a
 * game has a steady number of them, and a rule's address says which it is in. Most hold one or two.
 */
export function recordsOf(entries: Stemmed[], grammar: Grammar): IndexRecord[] {
  const shareOf = sharesOf(entries, grammar);
  return [...Map.groupBy(entries, ({ card }) => card.game)].flatMap(([game, all]) => {
    const count = powerOfTwoUpTo(all.length);
    const places = Map.groupBy(
      all,
      ({ card }) => hash('sha1', card.path, 'buffer').readUInt32BE() % count,
    );
    return range(0, count - 1).map((place) => {
      const own = places.get(place) ?? [];
      const content = own.flatMap((entry) => tokensOf(entry, grammar, shareOf)).join(' ');
      return {
        game,
        cards: own.map(({ card }) => card),
        // Pagefind drops a record with no word.
        content: content || tokenOf('', 'text'),
        length: content.match(/[^ .]+/g)?.length ?? 0,
      };
    });
  });
}
