/** What the build writes for a language, and what a search answers with. */
import type { AddendumKind } from '../book/addenda.ts';
import type { NumberWords } from '../book/numbers.ts';
import type { Words } from '../i18n/translator.ts';
import type { SideOrders } from '../tables/sentences/answer.ts';
import type { Standing } from '../tables/types.ts';
import type { SearchSettings } from './grammar.ts';

/** Where the search files are, from the site's root. */
export const PAGEFIND_SCRIPT = 'pagefind/pagefind.js';

export const indexFolder = (lang: string): string => `${lang}/search/pagefind/`;

export const isSearchFile = (path: string): boolean => /^([^/]+\/search\/)?pagefind\//.test(path);

/** These are inside a language's index folder. */
export const LEXICON_FILE = 'lexicon.json';
export const CODES_FILE = 'codes.json';
/** Pagefind's id of a record ends in a hash, which spreads the cards over so many files. */
export const cardFile = (record: string, files: number): string =>
  `cards/${parseInt(record.slice(-6), 16) % files}.json`;

/** A rule's id in the index. */
export const idInRecord = (record: string, at: number): string => `${record}/${at}`;

/** A doubt, ruling or gap by its title, or a translation that is behind with its original. */
export interface CardMark {
  standing: Standing;
  label: string;
  text: string;
  /** These two are set on an original, and the lead says that it is one. */
  lead?: string;
  lang?: string;
}

/** A hit as the reader sees it. It holds none of the words that are only there to be found. */
export interface Card {
  game: string;
  /** From the game's home, as in `combat/#odds`. */
  path: string;
  /** The page's title, on a card for one of its rules, and the heading above one that has no title. */
  page?: string;
  number?: string;
  heading: string;
  text: string;
  /** Set when the page is not translated. */
  lang?: string;
  /** Shown apart from the excerpt, which could be cut before them. */
  marks?: CardMark[];
  addenda?: { kind: AddendumKind; label: string; text: string; lang: string }[];
  /** Set when the card decodes a result code. */
  orders?: SideOrders[];
  /** On a code's card, the record of the rule that it leads to. */
  record?: string;
}

export interface Lexicon {
  /** Changes whenever the index does. */
  tag: string;
  records: number;
  cardFiles: number;
  rules: SearchSettings;
  numberWords: NumberWords[];
  games: Record<string, string>;
  /** A style sheet with each game's colour. */
  accents: string;
  words: Words;
  /** Packed lists of every indexed word: those that name rules, the rest, and foreign ones. */
  vocabulary: string[];
  /** For each stem of a glossary term, the stems of its slang, with spaces between them. */
  slang: Record<string, string>;
  /** The key of every result code. */
  codes: string[];
}

export interface Answer {
  /** Best first. A card is fetched only when it is asked for. */
  hits: (() => Promise<Card>)[];
  /** The stems that matched, for highlighting. */
  stems: Set<string>;
  /** The query with its typos mended, if it had any. */
  instead?: string;
}

export interface PagefindResult {
  id: string;
  words: number[];
}

/** To those who ask it, each rule is a record of its own. */
export interface Index {
  lexicon: Lexicon;
  find: (token: string) => Promise<PagefindResult[]>;
  recordsOf: (game: string) => Promise<Set<string>>;
  card: (record: string) => Promise<Card>;
  codes: () => Promise<Record<string, Card[]>>;
}
