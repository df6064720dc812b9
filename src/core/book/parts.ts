/** A page as its file has it, rule by rule. Translations and printings are put together from these. */
import type { Behind } from './model.ts';

export interface Block {
  source: string;
  /** A `fixed` one has no words, as a component. A `wrapper` opens or closes a tag that holds headings. */
  kind: 'text' | 'fixed' | 'wrapper';
}

/** What is written to a file. */
export interface PartSource {
  anchor: string;
  /** The heading's line, or the page's front matter. Empty if only its wrappers are there. */
  head: string;
  blocks: Block[];
  /** The footnotes that it cites, as `^1`, and the addresses of its links by reference. */
  definitions: Map<string, string>;
  /** They stand under it, and not at the end of the page. */
  holdsDefinitions?: boolean;
}

/** What a numbered tag, such as `<a1>`, stands for: an address, or markup as it was typed. */
export interface Tag {
  kind: 'a' | 'img' | 'fn' | 'g' | 'x';
  open: string;
  close?: string;
  /** It stands on a line of its own, and may open or close something. */
  isBlock?: boolean;
}

export interface Part extends PartSource {
  lang: string;
  depth: number;
  line: number;
  /** Its heading and its text for a translator, with tags in place of markup. */
  heading: string;
  text: string;
  tags: Map<string, Tag>;
  /** The kinds of markup that it has, such as `b` and `list`. In its translation, any other is text. */
  shapes: Set<string>;
  behind?: Behind;
}

/** A rule's name in a record and in a translator's file. A page's opening has no anchor. */
export const nameOf = (slug: string, anchor: string): string => `${slug}#${anchor}`;

export function splitName(name: string): [slug: string, anchor: string] {
  const [slug = '', anchor = ''] = name.split('#');
  return [slug, anchor];
}

export const slugOfName = (name: string): string => splitName(name)[0];

export const wordsOf = ({ heading, text }: Pick<Part, 'heading' | 'text'>): string =>
  `${heading}\n\n${text}`.trimEnd();

export const TAG = /<(\/?)(b|i|s|code|pre|about|br|(?:a|img|cap|fn|g|x)\d+) ?(\/?)>/g;

export const entity = (sign: string): string => `&#${sign.codePointAt(0)};`;

/** Only what would be taken for a tag or an entity is changed. */
export const asTagged = (text: string): string =>
  text.replace(/&(?=(lt|amp|#\d{1,3});)/g, '&amp;').replace(TAG, (tag) => `&lt;${tag.slice(1)}`);

export const asText = (tagged: string): string =>
  tagged.replace(/&(?:(lt)|amp|#(\d{1,3}));/g, (_, less?: string, code?: string) =>
    code ? String.fromCharCode(Number(code)) : less ? '<' : '&',
  );

const SIGNS: Record<string, [open: string, close: string]> = {
  br: ['\n', ''],
  cap: [' ', ''],
  fn: [' [', ']'],
};

/** The words alone, for a reader. */
export const untagged = (tagged: string): string =>
  asText(
    tagged.replace(
      TAG,
      (_, closes: string, name: string) => SIGNS[name.replace(/\d+/, '')]?.[closes ? 1 : 0] ?? '',
    ),
  )
    .replace(/\n{3,}/g, '\n\n')
    .trim();
