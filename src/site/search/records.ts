/** Pages as the content of Pagefind's records, laid out as layout.ts describes. */
import { crc32 } from 'node:zlib';
import { cached } from '../../core/maps.ts';
import { keywordsOf, spellingsIn, stemsOf, type Grammar } from '../../core/search/grammar.ts';
import { roomFor, SLOT, type RuleOutline } from '../../core/search/layout.ts';
import type { SearchEntry } from './entries.ts';

export interface Records {
  /** One of each for a page. */
  records: string[];
  outlines: RuleOutline[][];
}

/** One for each stem of a language. A book has a million words, so each is looked up only once. */
interface Stem {
  token: string;
  hash: number;
  /** How many rules have it, and the last of them. */
  found: number;
  last?: SearchEntry;
}

/** It takes a position, and is no word. */
const GAP = '.';
/** More of a word in one text would hardly add to its score. */
const MOST_COUNTED = 8;
const WEAK_SHARE = 0.3;

/** All that it is called in the reader's language, its title first. */
export const ownNames = ({ title, terms, names }: SearchEntry): string[] => [
  title,
  ...terms.flatMap(({ term, aliases }) => [term, ...aliases]),
  ...names,
];

/** Each rule's id, by its game and path. */
export const idsByPath = (entries: SearchEntry[]): Map<string, number> =>
  new Map(entries.map(({ card }, id) => [`${card.game}/${card.path}`, id]));

export const textOf = ({ card, terms, unseen }: SearchEntry): string =>
  [
    ...[card, ...(card.addenda ?? [])].map(({ text }) => text),
    ...terms.map(({ definition }) => definition),
    unseen,
  ].join(' ');

/** A name's positions go to its words by their shares, and at least one to each. */
function slotOf(words: { stem: Stem; share: number }[]): string[] {
  if (words.length === 0) return Array<string>(SLOT).fill(GAP);
  const places = words.map((word) => ({ ...word, count: 1 }));
  for (let left = SLOT - places.length; left > 0; left--)
    places.reduce((a, b) => (b.share / (b.count + 0.5) > a.share / (a.count + 0.5) ? b : a))
      .count++;
  return places.flatMap(({ stem, count }) => Array<string>(count).fill(stem.token));
}

/**
 * Only a text's counts matter, but the index holds positions. So each word stands where its hash says,
 * and one that is added moves few others and changes few files.
 */
function roomOf(text: Stem[]): { tokens: string[]; length: number } {
  const counted = [...Map.groupBy(text, (stem) => stem).values()]
    .flatMap((same) => same.slice(0, MOST_COUNTED))
    .sort((a, b) => a.hash - b.hash);
  const tokens = Array<string>(roomFor(counted.length)).fill(GAP);
  for (const { hash, token } of counted) {
    let at = hash % tokens.length;
    while (tokens[at] !== GAP) at = (at + 1) % tokens.length;
    tokens[at] = token;
  }
  return { tokens, length: counted.length };
}

export function recordsOf(
  pages: SearchEntry[][],
  grammar: Grammar,
  tokenOf: (stem: string) => string,
): Records {
  const entries = pages.flat();
  const [stems, written] = [new Map<string, Stem>(), new Map<string, Stem[]>()];
  const stemFor = (text: string): Stem =>
    cached(stems, text, () => ({ token: tokenOf(text), hash: crc32(text), found: 0 }));
  const read = (text: string): Stem[] =>
    spellingsIn(text).flatMap((word) =>
      cached(written, word, () => stemsOf(grammar, word).map(stemFor)),
    );
  const texts = new Map(entries.map((entry) => [entry, read(textOf(entry))]));
  for (const [entry, own] of texts)
    for (const stem of own.concat(read(ownNames(entry).join(' '))))
      if (stem.last !== entry) [stem.last, stem.found] = [entry, stem.found + 1];

  /** A name that only repeats another gets no slot. The first always gets one. */
  const slotsOf = (names: string[], seen: Set<string>): string[][] =>
    names.flatMap((name) => {
      const parts = keywordsOf(grammar, name)
        .slice(0, SLOT)
        .map(({ folded }) => {
          const stem = stemFor(grammar.stem(folded));
          // A rare word says more of a name than a common one.
          const share = Math.log(1 + entries.length / (stem.found + 2));
          return { stem, share: share * (grammar.isWeak(folded) ? WEAK_SHARE : 1) };
        });
      const key = [...new Set(parts.map(({ stem }) => stem.token))].sort().join();
      if (seen.has(key)) return [];
      seen.add(key).add('');
      return [slotOf(parts)];
    });

  const ids = idsByPath(entries);
  let id = 0;
  const laidOut = pages.map((page) =>
    page.map((entry) => {
      const seen = new Set<string>();
      const [own, foreign] = [slotsOf(ownNames(entry), seen), slotsOf(entry.foreign, seen)];
      const { tokens, length } = roomOf(texts.get(entry) ?? []);
      const up = id - (ids.get(`${entry.card.game}/${entry.parent}`) ?? id);
      id++;
      return {
        content: [...own, ...foreign, tokens].map((each) => each.join(' ')).join(' '),
        outline: [up, length, own.length, foreign.length, +entry.isComment] satisfies RuleOutline,
      };
    }),
  );
  return {
    // Pagefind drops a record with no word.
    records: laidOut.map((page) => [tokenOf(''), ...page.map(({ content }) => content)].join(' ')),
    outlines: laidOut.map((page) => page.map(({ outline }) => outline)),
  };
}
