/**
 * How rules are laid out in Pagefind's records. A search tells where in a record a word stands, so
 * each rule has a known stretch of positions: a slot for each of its names, then room for its text.
 */
import { cached } from '../maps.ts';

/** A name fills this many positions, shared among its words. So those matched tell how much of it was said. */
export const SLOT = 12;

/** Room grows in steps, so that an edit seldom moves the rules that follow. */
export const roomFor = (length: number): number => 2 ** Math.ceil(Math.log2(length + 8));

/** A rule's names are its title, then its glossary terms and aliases, then those in other languages. */
export type RuleOutline = [
  /** How many rules back its parent is, or 0. */
  parent: number,
  /** In keywords. */
  length: number,
  ownNames: number,
  foreignNames: number,
  /** 1 for a ruling, a gap or an example, which only comments on the rules. */
  isComment: number,
];

/** A page is one record. Its cards are shared evenly among its files. */
export interface PageOutline {
  game: string;
  rules: RuleOutline[];
  cardFiles: string[];
}

/** A rule, as far as it is known without its card. */
export interface Listed {
  /** Its place among all the rules. */
  id: number;
  game: string;
  parent?: Listed;
  children: Listed[];
  length: number;
  ownNames: number;
  isComment: boolean;
  /** It is the top of a page, and not a rule under a heading. */
  isPage: boolean;
  /** The positions at which its names and its text start. */
  start: number;
  textStart: number;
  card: [file: string, at: number];
}

/** Where one stem stands in one rule. */
export interface Places {
  inText: number;
  /** For each position among the names, which name it is in. The title is 0. */
  inNames: number[];
}

export const fileOfCard = (at: number, cards: number, files: number): number =>
  Math.floor((at * files) / cards);

/** The rules of each page. Position 0 is left to a word that every record has. */
export function listRules(pages: PageOutline[]): Listed[][] {
  const all: Listed[] = [];
  return pages.map(({ game, rules, cardFiles }) => {
    let end = 1;
    return rules.map(([up, length, ownNames, foreignNames, isComment], at) => {
      const textStart = end + SLOT * (ownNames + foreignNames);
      const file = fileOfCard(at, rules.length, cardFiles.length);
      const rule: Listed = {
        id: all.length,
        game,
        parent: all[all.length - up],
        children: [],
        length,
        ownNames,
        isComment: isComment > 0,
        isPage: at === 0,
        start: end,
        textStart,
        card: [cardFiles[file] ?? '', at - Math.ceil((file * rules.length) / cardFiles.length)],
      };
      end = textStart + roomFor(length);
      rule.parent?.children.push(rule);
      all.push(rule);
      return rule;
    });
  });
}

/** Adds the positions of a stem in one page to its places. */
export function addPlaces(places: Map<Listed, Places>, page: Listed[], positions: number[]): void {
  let at = 0;
  for (const position of positions.sort((a, b) => a - b)) {
    while ((page[at + 1]?.start ?? Infinity) <= position) at++;
    const rule = page[at] as Listed;
    const own = cached(places, rule, (): Places => ({ inText: 0, inNames: [] }));
    if (position >= rule.textStart) own.inText++;
    else own.inNames.push(Math.floor((position - rule.start) / SLOT));
  }
}

/** Pagefind keeps its words in order, so those with one prefix share a file. */
export const prefixOf = (place: number): string => place.toString(36).padStart(2, '0');

/** So many first letters choose a stem's drawer. */
export const SORTED_BY = 4;

/**
 * A stem's word in the records. Those of one family, or that start alike, go in one drawer, since a query
 * asks for them together. Pagefind splits words at punctuation and matches prefixes. ǃ and ǂ are letters
 * to it, which no stem holds.
 */
export function tokenMaker(families: string[], drawers: number): (stem: string) => string {
  const startOf = (stem: string): string => `${stem.slice(0, SORTED_BY)}…`;
  const homes = new Map<string, string>();
  for (const family of families)
    for (const stem of family.split(' '))
      for (const key of [stem, startOf(stem)]) cached(homes, key, () => startOf(family));
  return (stem) => {
    let hash = 0;
    for (const letter of homes.get(stem) ?? homes.get(startOf(stem)) ?? startOf(stem))
      hash = (hash * 31 + letter.charCodeAt(0)) % 65_521;
    return `${prefixOf(2 * (hash % drawers))}${stem.replace(/[^\p{L}\p{N}]|ǂ/gu, 'ǃ')}ǂ`;
  };
}

/** Sorted by this, the records are in the order of the lexicon's pages. */
export const ORDER = 'page';
