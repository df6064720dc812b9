/**
 * How stems are written into Pagefind's records. Pagefind tells where in a record a word stands
 * without fetching the record, so all that ranking needs is put into those positions.
 */

/** A record holds a few rules, each of which starts with this. Positions count from after it. */
export const START_TOKEN = 'ǂǂ';

/** A rule's names are its heading, its glossary terms and their aliases. */
export type Field = 'names' | 'foreign' | 'text';

/**
 * Each name fills this many positions, shared among its words, and the heading comes first. So the
 * positions that a query matches tell how much of which name it said.
 */
export const SLOT = 12;

/**
 * Pagefind matches prefixes and splits words at punctuation. These are letters to it, which no stem
 * holds, so a token that ends in one matches only itself.
 */
const MARKS: Record<Field, string> = { names: 'ǀ', foreign: 'ǁ', text: 'ǂ' };

export const FIELDS = Object.keys(MARKS) as Field[];

export const tokenOf = (stem: string, field: Field): string =>
  stem.replace(/[^\p{L}\p{N}]|[ǀǁǂ]/gu, 'ǃ') + MARKS[field];

/** Marks the records of rulings, gaps and examples. No stem has two marks. */
export const COMMENT_TOKEN = `aside${MARKS.names}${MARKS.text}`;

/** The mark in front keeps a book's numbers together, and out of the chunks that words need. */
export const numberToken = (key: string): string => MARKS.foreign + tokenOf(key, 'names');
