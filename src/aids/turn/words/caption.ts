/** The words of a turn, as pages, the sheet and the tracker are handed them. */
import type { Entry } from '../play/types.ts';

export interface Link {
  text: string;
  /** From the game's home. */
  path: string;
  /** Every `lang` here is set only if it is not the reader's. */
  lang?: string;
  /** A rule's number, if that is enough to find it on paper. */
  cited?: string;
  /** That it has an erratum, or is out of date. */
  caution?: string;
}

export interface Caption {
  number: string;
  title: string;
  text: string;
  titleLang?: string;
  textLang?: string;
  /** The game's own words for what the tracker asks. */
  question?: string;
  /** How it is repeated, on which turns it is played, and both with who plays it. */
  repeat: string;
  when: string;
  terms: string;
  /** Where `<Steps>` shows it. */
  home?: string;
  rule?: Link;
  see: Link[];
  tables: Link[];
}

export interface Captions {
  sides: string[];
  /** `span` has its first and last turns, with their dates. */
  scenarios: { id: string; name: string; span: string }[];
  phases: Record<string, Caption>;
  steps: Record<string, Caption>;
}

/** A phase that is its own only step may have other words as a phase. */
export const captionFor = (captions: Captions, entry: Entry): Caption =>
  captions['steps' in entry ? 'phases' : 'steps'][entry.id] as Caption;

export const headingOf = ({ number, title }: Caption): string => `${number} ${title}`.trim();

/** As a sentence refers to it. */
export const nameOf = ({ number, title }: Caption): string => number || title;

export const rulesOf = ({ rule, see }: Caption): Link[] => (rule ? [rule, ...see] : see);
