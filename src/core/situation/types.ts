/** A situation is a combat that was typed into the search, as in "13 vs 4 forest, rolled 6". */
import type { Words } from '../i18n/translator.ts';
import type { Dice, Fields, Input } from '../tables/types.ts';

/** The locale lists the words of each under `situation.words`. */
export const ROLES = [
  'against',
  'to',
  'and',
  'or',
  'without',
  'roll',
  'double',
  'minus',
  'left',
  'attack',
  'defence',
  'modifier',
  'shift',
  'asking',
  'comparing',
  'filler',
] as const;

type Role = (typeof ROLES)[number];

/** What some words mean to a table. `other` is a term of the game that the table has no input for. */
export interface Sense {
  kind: 'input' | 'table' | 'roll' | 'filler' | 'other';
  input?: string;
  /** Missing where a figure has to give it. */
  value?: string;
  /** What goes without saying, as a bomber's name tells whose it is. */
  implies?: Fields;
  /** Folded: its own labels, then the glossary's names, then single words of its labels. The earlier win. */
  names: [own: string[], glossary: string[], parts: string[]];
}

/** As much of a table as it takes to tell whether a query fits it. */
export interface TableOutline {
  game: string;
  id: string;
  inputs: Input[];
  /** Its own dice, then those of a further roll. */
  dice: Dice[];
  /** The two strengths that it compares. */
  pair?: [string, string];
  /** It takes one from the other, so odds tell it nothing. */
  subtracts?: boolean;
  /** The inputs that take a net die modifier and a net column shift. */
  modifier?: string;
  shift?: string;
  /** The inputs that its page starts with, which a link has to spell out. */
  preset: string[];
  /** Set when the resolver is further down its page. */
  anchor?: string;
  senses: Sense[];
}

export interface SituationsFile {
  words: Words;
  /** The names of each month, with spaces between them. */
  months: string[];
  tables: TableOutline[];
}

export const [OWN, GLOSSARY, PART] = [0, 1, 2] as const;

export interface Span {
  start: number;
  end: number;
}

/** A word, a figure or a sign of the query, or several words that make one name. */
export interface Piece extends Span {
  kind: Role | Sense['kind'] | 'word' | 'figure' | 'month' | 'colon' | 'dash' | 'plus' | 'stop';
  /** Folded. */
  typed: string;
  /** The same, but a figure is in digits and a month is `YYYY-MM`. */
  text: string;
  /** A figure that may be only an article, as "un" is. */
  isArticle?: boolean;
  /** A word that is a filler unless the table has a use for it, as "hex" is. */
  isSpare?: boolean;
  /** It may make the name beside it another's, or only partly true, as "my" and "some" do. */
  castsDoubt?: boolean;
  /** A word for "against" that has the defender first, as "attacked" has. */
  isTurned?: boolean;
  /** A name with a word for "against" in it. */
  holdsAgainst?: boolean;
  /** More than one when the words do not say which. */
  senses?: Sense[];
  /** Which list of `Sense.names` it was found in. */
  rank?: number;
}

/** What some pieces say of the inputs. */
export interface Fact {
  pieces: Piece[];
  fields: Fields;
}

export type Why =
  'unknown' | 'howMany' | 'which' | 'whose' | 'clash' | 'range' | 'idle' | 'die' | 'eachDie';

export interface LeftOut extends Span {
  why: Why;
}

export interface Situation {
  outline: TableOutline;
  facts: Fact[];
  fields: Fields;
  /** The figures that were rolled: faces, or a total. */
  rolled: { piece: Piece; value: number }[];
  leftOut: LeftOut[];
  /** The query as this table reads it. */
  pieces: Piece[];
  /** What stands between the two strengths, if they were given together. */
  link?: Piece;
}
