/** A book's rules as its pages have them, ready to be matched with another's. */
import type { Page } from '../../core/book/model.ts';
import type { Numbering } from '../../core/book/numbers.ts';
import {
  nameOf,
  slugOfName,
  untagged,
  wordsOf,
  type Block,
  type Part,
  type PartSource,
} from '../../core/book/parts.ts';
import { isRule, splitWords, type PrintedRule } from '../../core/book/printings.ts';
import { fingerprintOf } from '../translations/fingerprints.ts';
import { matchRules, type Matchable } from './match.ts';

export interface PagedRule extends PrintedRule {
  part: Part;
}

/** Under this, two books are not the same one. */
export const LEAST_FIT = 0.3;

const TOKEN = /\[\^[^\]\s]+\]|\]\([^\s()]*\)|\s+|[\p{L}\p{N}]+(?:[.,:]\p{N}+)*|[^]/gu;

export const tokensOf = (source: string): string[] => source.match(TOKEN) ?? [];

/** A token as the record has it: a footnote by its text, and a link within the game with no address. */
export function keyOf(token: string, { definitions }: PartSource): string {
  const note = definitions.get(token.slice(1, -1).toLowerCase());
  if (note && token.startsWith('[^'))
    return `[^${fingerprintOf(note.replace(/\[\^[^\]]+\]|\]\([\w#-]*\)|\s/g, ''))}]`;
  return token.replace(/^\]\([\w#-]*\)$/, ']()').replace(/^\s+$/, ' ');
}

export const formOf = ({ source }: Block, part: PartSource): string =>
  tokensOf(source)
    .map((token) => keyOf(token, part))
    .join('');

/** No book has a component. */
const isPrinted = ({ kind, source }: Block): boolean => kind === 'text' || /^[*_-]/.test(source);

export const madeSlugs = (rules: PrintedRule[]): Set<string> =>
  new Set(rules.flatMap(({ id, isMade }) => (isMade ? slugOfName(id) : [])));

/** `made` has the slugs of the pages whose title is the importer's. */
export function rulesOfPages(pages: Page[], made: Set<string>): PagedRule[] {
  let chapter: string | undefined;
  return pages.flatMap(({ slug, parts }) => {
    const isMade = made.has(slug);
    if (!isMade) chapter = nameOf(slug, '');
    const above: Part[] = [];
    return [...parts.values()].map((part) => {
      while ((above.at(-1)?.depth ?? 0) >= part.depth) above.pop();
      const over = above.at(-1)?.anchor;
      above.push(part);
      return {
        id: nameOf(slug, part.anchor),
        parent: part.anchor ? (over ? nameOf(slug, over) : chapter) : undefined,
        ...(isMade && !part.anchor && { isMade }),
        blocks: part.blocks.filter(isPrinted).map((block) => formOf(block, part)),
        words: wordsOf(part),
        part,
      };
    });
  });
}

export const asPrinted = ({ part: _, ...rule }: PrintedRule & { part?: Part }): PrintedRule => rule;

/** Stands first where a book's opening got no page. */
export const NO_OPENING: PrintedRule = { id: '', blocks: [], words: '' };

/** As an author knows it. */
export function nameOfRule({ id, words }: PrintedRule, numbering: Numbering): string {
  const { number, title } = splitWords(words, numbering);
  return number || (title ? `"${title}"` : id);
}

export interface Version<Rule extends PrintedRule = PrintedRule> {
  rules: Rule[];
  numbering: Numbering;
}

export interface Matched<Known, Incoming> {
  fit: number;
  pairs: { known: Known; incoming: Incoming; doubt?: string }[];
}

function matchables(rules: PrintedRule[], numbering: Numbering): Matchable[] {
  const places = new Map(rules.map(({ id }, at) => [id, at]));
  return rules.map(({ words, parent }, at) => {
    const { number, title, text } = splitWords(words, numbering);
    return {
      number,
      title,
      text: untagged(text),
      parent: at === 0 ? undefined : (places.get(parent ?? '') ?? 0),
    };
  });
}

export function matched<Known extends PrintedRule, Incoming extends PrintedRule>(
  ours: Version<Known>,
  theirs: Version<Incoming>,
  isTranslation: boolean,
): Matched<Known, Incoming> {
  const [known, incoming] = [ours.rules.filter(isRule), theirs.rules.filter(isRule)];
  const { fit, pairs } = matchRules(
    matchables(known, ours.numbering),
    matchables(incoming, theirs.numbering),
    isTranslation,
  );
  return {
    fit,
    pairs: pairs
      .toSorted((a, b) => a.incoming - b.incoming)
      .map((pair) => ({
        ...pair,
        known: known[pair.known] as Known,
        incoming: incoming[pair.incoming] as Incoming,
      })),
  };
}
