/** Puts each rule of a drawn page into a box of its own, and makes links of the numbers that it cites. */
import { parse } from 'node-html-parser';
import type { Citation, Cite } from '../../core/book/citations.ts';
import { anchorsOfRange, type Rule } from '../../core/book/rules.ts';

/** A place under a rule's heading, for its marks. */
interface Gap {
  anchor: string;
}

/** Stands before and after a component whose words are in the reader's language, whatever its rule's are. */
export const FENCE = '<!--component-->';

export interface Dressing {
  /** The reader's. */
  lang: string;
  /** The page's rules, by anchor. */
  rules: Map<string, Rule>;
  cite: Cite<Rule>;
  hrefOf: (rule: Rule) => string;
  hasMarks: (anchor: string) => boolean;
  /** The ids that a rule has had on other pages, with spaces between them. */
  formerIds: (anchor: string) => string;
  /** What stands beside a heading. */
  controls: (anchor: string) => string;
  /** What ends a rule's box. */
  foot: (anchor: string) => string;
  /** What their heading holds. */
  footnotes: string;
}

/** Astro quotes every attribute, closes every tag and escapes all text, so its output needs no parser. */
const TAG = /<(script|style)\b[^]*?<\/\1>|<!--[^]*?-->|<(\/?)([a-z][\w-]*)((?:[^>"]|"[^"]*")*)>/gi;
const VOID = /^(br|col|hr|img|input|link|meta|source|wbr)$/;
const INLINE = /^(a|abbr|b|br|cite|code|del|em|i|ins|mark|s|small|span|strong|sub|sup|u)$/;
const UNLINKED = /^(a|button|code|h\d|math|pre|summary|svg|sup|template)$/;

export const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** A rule with no title has no heading to show its depth, so it is indented under its like. */
function classOf(rule: Rule | undefined): string {
  let deep = -1;
  for (let each = rule; each?.anchor && !each.title; each = each.parent) deep++;
  return deep < 0 ? '' : ` untitled${deep > 0 ? ` deep-${Math.min(deep, 3)}` : ''}`;
}

export function citeLink(
  { rule, range }: Citation<Rule>,
  text: string,
  hrefOf: Dressing['hrefOf'],
): string {
  if (!rule) return text;
  const ends = anchorsOfRange(range);
  return `<a class="cite" href="${hrefOf(rule)}"${ends ? ` data-range="${ends}"` : ''}>${text}</a>`;
}

interface Open {
  tag: string;
  /** Its text takes no links. */
  isPlain?: boolean;
  /** A widget's script would draw over a change. */
  isWidget?: boolean;
  isCell?: boolean;
  /** The rule whose box is open in it. */
  anchor?: string;
}

export function dress(html: string, dressing: Dressing): (string | Gap)[] {
  const { rules, cite, hrefOf, hasMarks, controls } = dressing;
  const out: (string | Gap)[] = [];
  const root: Open = { tag: '', anchor: '' };
  const open = [root];
  /** The texts of one block, each with its place in `out`. */
  let run: { at: number; text: string; isPlain?: boolean }[] = [];
  let current = '';
  /** The element that such a component is in. */
  let fencedIn: Open | undefined;

  const linkOf = (citation: Citation<Rule>, text: string): string =>
    citation.rule === rules.get(current) && !citation.range
      ? text
      : citeLink(citation, text, hrefOf);

  function endRun(): void {
    const citations = run[0]
      ? cite(run.map(({ text }) => text).join(''), open.at(-1)?.isCell, rules.get(current))
      : [];
    let offset = 0;
    for (const { at, text, isPlain } of citations[0] ? run : []) {
      let [linked, done] = ['', 0];
      for (const citation of isPlain ? [] : citations) {
        const [start, end] = [citation.start - offset, citation.end - offset];
        if (start < 0 || end > text.length) continue;
        linked += escaped(text.slice(done, start)) + linkOf(citation, text.slice(start, end));
        done = end;
      }
      if (done > 0) out[at] = linked + escaped(text.slice(done));
      offset += text.length;
    }
    run = [];
  }

  function endRule(parent: Open): void {
    if (parent.anchor === undefined) return;
    out.push(dressing.foot(parent.anchor), parent.anchor && '</div>');
    parent.anchor = undefined;
  }

  function startRule(parent: Open, anchor: string, [start, title, end]: string[]): void {
    endRule(parent);
    const rule = rules.get(anchor);
    const { number = '', label = '' } = rule ?? {};
    const own = fencedIn ? dressing.lang : rule?.lang;
    const lang = rule && own !== rule.page.lang ? ` lang="${own}"` : '';
    const was = dressing.formerIds(anchor);
    const heading =
      label && title?.startsWith(label)
        ? `<span class="number">${label}</span>${title.slice(label.length)}`
        : title;
    out.push(
      `<div class="rule${classOf(rule)}"${number && ` data-rule="${number}"`}${lang}>`,
      `<div class="heading"${was && ` data-was="${was}"`}>${start}${heading}${end}${controls(anchor)}</div>`,
    );
    if (hasMarks(anchor)) out.push({ anchor });
    current = parent.anchor = anchor;
  }

  let done = 0;
  for (const { 0: markup, 2: closes, 3: tag = '', 4: attributes = '', index } of html.matchAll(
    TAG,
  )) {
    if (index < done) continue;
    const parent = open.at(-1) ?? root;
    const raw = html.slice(done, index);
    const text = raw.includes('&') ? parse(raw).text : raw;
    if (raw && !parent.isWidget) run.push({ at: out.length, text, isPlain: parent.isPlain });
    out.push(raw);
    done = index + markup.length;
    if (tag === 'br') run.push({ at: 0, text: ' ', isPlain: true });
    if (!INLINE.test(tag)) endRun();

    const anchor = /^h[2-6]$/.test(tag) && /\sid="([^"]+)"/.exec(attributes)?.[1];
    if (anchor && !parent.isWidget) {
      const end = html.indexOf(`</${tag}>`, done);
      if (anchor === 'footnote-label')
        out.push(`<h2 class="kicker" id="${anchor}">${dressing.footnotes}</h2>`);
      else startRule(parent, anchor, [markup, html.slice(done, end), `</${tag}>`]);
      done = end + `</${tag}>`.length;
      continue;
    }
    if (markup === FENCE) {
      fencedIn = fencedIn ? undefined : parent;
      continue;
    }
    if (closes && parent.tag === tag) endRule(open.pop() ?? root);
    else if (tag && !closes && !VOID.test(tag) && !attributes.endsWith('/')) {
      const has = (name: string): boolean => attributes.includes(` data-${name}`);
      if (has('footnotes')) endRule(parent);
      open.push({
        tag,
        isPlain: parent.isPlain || UNLINKED.test(tag),
        isWidget: has('widget') || has('island') || (parent.isWidget && !has('slot')),
        isCell: parent.isCell || tag === 'table',
      });
    }
    const takesLang = parent === fencedIn && tag && !closes && !attributes.includes(' lang=');
    out.push(takesLang ? markup.replace(tag, `${tag} lang="${dressing.lang}"`) : markup);
  }
  out.push(html.slice(done));
  endRun();
  endRule(root);

  // Astro pays for each part that it writes.
  const parts: (string | Gap)[] = [''];
  for (const part of out)
    if (typeof part === 'string') parts.push((parts.pop() as string) + part);
    else parts.push(part, '');
  return parts;
}
