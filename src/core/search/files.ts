/** What the build writes for a language, and what a search answers with. */
import type { AddendumKind } from '../book/addenda.ts';
import type { NumberWords } from '../book/numbers.ts';
import type { Words } from '../i18n/translator.ts';
import type { SideOrders } from '../tables/sentences/answer.ts';
import type { Standing } from '../tables/types.ts';
import type { Stems } from './excerpt.ts';
import type { Grammar, SearchSettings } from './grammar.ts';
import type { Listed, PageOutline, Places } from './layout.ts';

/** Where the search files are, from the site's root. */
export const PAGEFIND_SCRIPT = 'pagefind/pagefind.js';

export const indexFolder = (lang: string): string => `${lang}/search/pagefind/`;

export const isSearchFile = (path: string): boolean => /^([^/]+\/search\/)?pagefind\//.test(path);

/** These are inside a language's index folder. */
export const LEXICON_FILE = 'lexicon.json';
export const CODES_FILE = 'codes.json';
export const NUMBERS_FILE = 'numbers.json';
export const cardFile = (name: string): string => `cards/${name}.json`;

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
  /** Empty for a page of the site's own. */
  game: string;
  /** From the game's home, as in `combat/#odds`. */
  path: string;
  /** The page's title, on a card for one of its rules, and the heading above one that has no title. */
  page?: string;
  number?: string;
  heading: string;
  text: string;
  /** Shown ahead of the text: the words that lead to an item of a list, or a bare heading's first rule. */
  context?: string;
  /** Set when the page is not translated. */
  lang?: string;
  /** Shown apart from the excerpt, which could be cut before them. */
  marks?: CardMark[];
  addenda?: { kind: AddendumKind; label: string; text: string; lang: string }[];
  /** Set when the card decodes a result code. */
  orders?: SideOrders[];
  /** On a code's card, the id of the rule that it leads to. */
  rule?: number;
}

export interface Lexicon {
  /** Changes whenever the index does. */
  tag: string;
  pages: PageOutline[];
  /** For each rule that refers to others, their ids. */
  references: Record<number, number[]>;
  drawers: number;
  rules: Omit<SearchSettings, 'families'>;
  /** Each as stems, with spaces between them. */
  families: string[];
  numberWords: NumberWords[];
  games: Record<string, string>;
  /** A style sheet with each game's colour. */
  accents: string;
  words: Words;
  /** Packed lists of a word for each stem: those that name rules, the rest, and foreign ones. */
  vocabulary: string[];
  /** For each stem of a glossary term, the stems of its slang, with spaces between them. */
  slang: Record<string, string>;
  /** The key of every result code. */
  codes: string[];
}

export interface Answer {
  /** Best first. A card is fetched only when it is asked for. */
  hits: (() => Promise<Card>)[];
  stems: Stems;
  /** The query with its typos mended, if it had any. */
  instead?: string;
  /** No rule has the phrase in quotation marks, so the hits have its words apart. */
  isPhraseLost: boolean;
}

export interface Index {
  lexicon: Lexicon;
  grammar: Grammar;
  rules: Listed[];
  /** Takes only a stem of the lexicon's vocabulary. */
  find: (stem: string) => Promise<Map<Listed, Places>>;
  card: (rule: Listed) => Promise<Card>;
  codes: () => Promise<Record<string, Card[]>>;
  /** For each rule, the keys of its number, with commas between them. */
  numbers: () => Promise<string[]>;
}
