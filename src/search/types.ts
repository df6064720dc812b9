/** What the build writes for a language, and what a search answers with. */
import type { SideOrders } from '../i18n/orders.ts';
import type { Words } from '../i18n/translator.ts';
import type { SearchRules } from '../load/text/search-rules.ts';
import type { Standing } from '../rules/types.ts';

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
  /** The page's title, on a card for one of its rules. */
  page?: string;
  heading: string;
  text: string;
  /** Set when the page is not translated. */
  lang?: string;
  /** Shown apart from the excerpt, which could be cut before them. */
  marks?: CardMark[];
  /** Set when the card decodes a result code. */
  orders?: SideOrders[];
  /** On a code's card, the record of the rule that it leads to. */
  record?: string;
}

export interface Lexicon {
  /** Changes whenever the index does. */
  tag: string;
  records: number;
  rules: SearchRules;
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
  /** The records that each step number leads to. */
  steps: Record<string, string[]>;
}

export interface Answer {
  /** Best first. A card is fetched only when it is asked for. */
  hits: (() => Promise<Card>)[];
  /** The stems that matched, for highlighting. */
  stems: Set<string>;
  /** The query with its typos mended, if it had any. */
  instead?: string;
}
