/** Keeps links, cited numbers and headings true when rules move or get other numbers. */
import { citer } from '../../core/book/citations.ts';
import { parseLink } from '../../core/book/link.ts';
import {
  holdsNumber,
  labelOf,
  numberKey,
  wholeOf,
  type Label,
  type Numbering,
} from '../../core/book/numbers.ts';
import { nameOf, splitName, untagged, type Part, type PartSource } from '../../core/book/parts.ts';
import { splitWords, type PrintedRule } from '../../core/book/printings.ts';
import { mdxHeading } from '../books/mdx.ts';
import { withFrontMatter } from '../texts/yaml-values.ts';

/** As a link or an author's YAML names a rule, from a page. */
export function addressOf(id: string, from?: string): string {
  const [slug, anchor] = splitName(id);
  return anchor ? `${slug === from ? '' : slug}#${anchor}` : slug;
}

/** An address in a text that goes from one page to another. `move` gives a rule's new id, or nothing if it has no place. */
export function movedAddress(
  href: string,
  move: (id: string) => string | undefined,
  from: string,
  to: string,
): string | undefined {
  const link = parseLink(href, { lang: 'xx', game: 'game', page: from });
  const [found, slug = 'index'] =
    (link.kind === 'site' && /^\/xx\/game\/(?:([\w-]+)\/)?$/.exec(link.path)) || [];
  if (!found || link.kind !== 'site') return href;
  if (link.query) return from === to ? href : slug + link.query + link.hash;
  const id = nameOf(slug, link.hash.slice(1));
  const next = move(id);
  return next === id && from === to ? href : next && addressOf(next, to);
}

/** A link that has no place becomes text. */
export const relinked = (
  source: string,
  ...way: [move: (id: string) => string | undefined, from: string, to: string]
): string =>
  source
    .replace(
      /(?<![\\!])\[((?:\\.|[^[\]\\])*)\]\(([^\s()]+)(?=[\s)])([^()]*)\)/g,
      (_, text: string, href: string, rest: string) => {
        const next = movedAddress(href, ...way);
        return next ? `[${text}](${next}${rest})` : text;
      },
    )
    .replace(
      /(?<=\bhref=")[^"]+|(?<=^\[[^^\]]+\]: +)\S+/gm,
      (href) => movedAddress(href, ...way) ?? 'index',
    );

/** Code, addresses and tags cite nothing. */
const NO_TEXT =
  /`[^`]*`|<code>.*?<\/code>|\]\([^)]*\)|(?<!\\)<[^<>]*>|{#.*}|\[\^[^\]]*\]|https?:\S+|^#+ \S+/gm;

interface Caution {
  /** Is given a number whose rule has gone, if another rule now has it. */
  unlink?: (number: string) => string;
  /** A number then needs a word such as "see", as in a table. */
  amongFigures?: boolean;
}

/** Changes the numbers that a text cites. */
export type Renumber = (text: string, caution?: Caution) => string;

/** In a page, code is never a link. */
export const asCode: Caution = { unlink: (number) => `\`${number}\`` };

/** `numberNow` gives nothing for a rule that has gone. `inUse` are today's numbers. */
export function renumberer(
  rules: PrintedRule[],
  numbering: Numbering,
  numberNow: (id: string) => string | undefined,
  inUse: string[],
): Renumber {
  const labels = rules.map(({ id, words }) => ({
    ...splitWords(words, numbering),
    now: numberNow(id),
  }));
  if (labels.every(({ number, now }) => !number || number === now)) return (text) => text;
  const [cite, taken] = [citer(labels, numbering), new Set(inUse.map(numberKey))];
  const inLine = (
    line: string,
    { unlink = (number) => number, amongFigures = line.startsWith('|') }: Caution,
  ): string => {
    // Emphasis and escapes stand between a number and the word that points to it.
    const words = line
      .replace(NO_TEXT, (markup) => ' '.repeat(markup.length))
      .replace(/[*\\]/g, ' ');
    let changed = line;
    for (const { start, end, rule } of cite(words, amongFigures).toReversed()) {
      if (!rule || rule.now === rule.number) continue;
      const typed = line.slice(start, end);
      const whole = wholeOf(typed) ?? '';
      const letter = numberKey(whole) === numberKey(rule.number) ? typed.slice(whole.length) : '';
      const next = rule.now
        ? rule.now + letter
        : taken.has(numberKey(rule.number))
          ? unlink(typed)
          : typed;
      changed = changed.slice(0, start) + next + changed.slice(end);
    }
    return changed;
  };
  return (text, caution = {}) => text.replace(/.+/g, (line) => inLine(line, caution));
}

/** A rule's own words, with the number, depth and anchor of another. */
export function reheaded(
  part: Part,
  numbering: Numbering,
  like: Pick<Part, 'anchor' | 'depth'>,
  wanted: Label,
): PartSource {
  const { anchor, depth } = like;
  const own = labelOf(untagged(part.heading), numbering);
  const label =
    own.number === wanted.number
      ? own.label
      : own.word && wanted.number
        ? own.label.replace(
            new RegExp(`(?<![\\p{L}\\d])${own.number.replaceAll('.', '\\.')}(?![\\p{L}\\d])`, 'u'),
            wanted.number,
          )
        : wanted.word
          ? wanted.number
          : wanted.label;
  const start = !own.number && holdsNumber(own.title, wanted.number) ? '' : label;
  const title = `${start} ${own.title}`.trim();
  const isSame = start === own.label;
  if (!anchor)
    return {
      ...part,
      anchor,
      head:
        !part.anchor && isSame
          ? part.head
          : withFrontMatter(part.anchor ? '' : part.head, { title }),
    };
  const [, typed] = /^\s*#+ +(.*?)\s*{#[^}]*}\s*$/.exec(part.head) ?? [];
  return {
    ...part,
    anchor,
    head: typed?.startsWith(own.label)
      ? `${'#'.repeat(depth)} ${`${start} ${typed.slice(own.label.length).trim()}`.trim()} {#${anchor}}`
      : mdxHeading(depth, start, own.title, anchor, false),
  };
}

/** A rule that only cites others by their new numbers is not reworded. */
export function saysTheSame(
  before: Label & { text: string },
  after: Label & { text: string },
  renumber: Renumber,
): boolean {
  const plain = (text: string): string =>
    untagged(text.replace(/<about>.*?<\/about>/, ''))
      .normalize('NFC')
      .replace(/\s+/g, ' ');
  return (
    before.title === after.title &&
    [before.text, renumber(before.text)].map(plain).includes(plain(after.text))
  );
}
