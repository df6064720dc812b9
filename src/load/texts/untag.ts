/** Makes MDX of a translator's text. Only the tags and shapes that the rule has are markup, and all else stays text. */
import type { BlockContent, Image, List, PhrasingContent, RootContent } from 'mdast';
import { asText, TAG, type Part } from '../../core/book/parts.ts';
import { mdxOf } from '../books/mdx.ts';
import { paragraph, textOf } from '../books/nodes.ts';
import { MARKERS } from '../page/tagged.ts';

/** Why an entry cannot be taken, as the end of a sentence about it. */
export class Refusal extends Error {}

const DEEPEST = 20;
const STRESSES: Record<string, 'strong' | 'emphasis' | 'delete'> = {
  b: 'strong',
  i: 'emphasis',
  s: 'delete',
};

const raw = (value: string): PhrasingContent => ({ type: 'html', value });

export interface Untagger {
  /** The tags that were met, in order. */
  used: string[];
  definitions: Map<string, string>;
  heading: (text: string) => string;
  plain: (text: string) => string;
  body: (text: string) => string;
}

export function untagger(
  anchor: string,
  { tags, shapes }: Pick<Part, 'tags' | 'shapes'>,
): Untagger {
  const used: string[] = [];
  const definitions = new Map<string, string>();
  const pictures = new Map<string, Image>();

  function closed(name: string, children: PhrasingContent[]): PhrasingContent[] {
    const words = children.map(textOf).join('');
    const kind = name.replace(/\d+/, '');
    const { open = '', close = '' } = tags.get(name) ?? {};
    if (kind === 'a' && !words.trim() && !children.some(({ type }) => type === 'image'))
      throw new Refusal(`has no words inside <${name}>, so the link would be lost`);
    if (tags.has(name)) used.push(name);
    switch (kind) {
      case 'a':
        return [{ type: 'link', url: open, children }];
      case 'g':
        return [raw(open), ...children, raw(close)];
      case 'code':
        return [{ type: 'inlineCode', value: words }];
      case 'img':
        return [pictures.set(name, { type: 'image', url: open, alt: words }).get(name) as Image];
      case 'cap':
        Object.assign(pictures.get(name.replace('cap', 'img')) ?? {}, { title: words });
        return [];
      case 'fn': {
        const identifier = `${anchor || 'top'}-${definitions.size + 1}`;
        definitions.set(`^${identifier}`, `[^${identifier}]: ${mdxOf([paragraph(children)])}`);
        return [{ type: 'footnoteReference', identifier }];
      }
      default:
        return STRESSES[kind] ? [{ type: STRESSES[kind], children }] : children;
    }
  }

  function inline(text: string): PhrasingContent[] {
    const open: [name: string, children: PhrasingContent[]][] = [['', []]];
    const add = (...nodes: PhrasingContent[]): unknown => open.at(-1)?.[1].push(...nodes);
    let done = 0;
    for (const { 0: typed, 1: closes, 2: name = '', 3: isEmpty, index } of text.matchAll(TAG)) {
      const tag = tags.get(name.replace('cap', 'img'));
      if (!tag && /\d/.test(name)) throw new Refusal(`has ${typed}, which the original does not`);
      if (!tag && !shapes.has(name)) continue;
      add({ type: 'text', value: asText(text.slice(done, index)) });
      done = index + typed.length;
      if (name === 'br') add(raw('<br />'));
      else if (tag?.kind === 'x') {
        if (closes) continue;
        used.push(name);
        add(raw(tag.open));
      } else if (!closes && !isEmpty && open.length < DEEPEST) open.push([name, []]);
      else if (closes && open.at(-1)?.[0] === name) add(...closed(...(open.pop() ?? ['', []])));
      else throw new Refusal(`has ${typed} out of turn`);
    }
    if (open.length > 1)
      throw new Refusal(`lacks </${open.at(-1)?.[0]}> before its paragraph ends`);
    add({ type: 'text', value: asText(text.slice(done)) });
    return open[0]?.[1] ?? [];
  }

  function table(lines: string[]): BlockContent {
    // Those who know Markdown add its line of dashes.
    const rows = lines
      .filter((line, at) => at !== 1 || !/^(\s*\|\s*:?---+:?)+\s*\|?\s*$/.test(line))
      .map((line) =>
        line
          .trim()
          .replace(/^\||\|$/g, '')
          .split('|'),
      );
    if (new Set(rows.map(({ length }) => length)).size > 1)
      throw new Refusal('has a table whose rows differ in their number of | signs');
    return {
      type: 'table',
      children: rows.map((cells) => ({
        type: 'tableRow',
        children: cells.map((cell) => ({ type: 'tableCell', children: inline(cell) })),
      })),
    };
  }

  function textBlock(text: string): BlockContent {
    const [, code] = (shapes.has('pre') && /^<pre>(.*)<\/pre>$/s.exec(text)) || [];
    return code === undefined
      ? paragraph(inline(text))
      : { type: 'code', value: asText(code.replace(/<br ?\/?>/g, '\n')) };
  }

  function blocks(lines: string[], depth = 0): BlockContent[] {
    const found: BlockContent[] = [];
    const shapeOf = (line: string): string | undefined =>
      Object.entries(depth < DEEPEST ? MARKERS : {}).find(
        ([shape, marker]) => shapes.has(shape) && marker.test(line.trimStart()),
      )?.[0];
    const runsOn = (line: string): boolean => !!line.trim() && !shapeOf(line);

    for (let at = 0; at < lines.length;) {
      const first = lines[at] ?? '';
      const take = (belongs: (line: string, last: string) => boolean): string[] => {
        const start = at++;
        while (at < lines.length && belongs(lines[at] ?? '', lines[at - 1] ?? '')) at++;
        return lines.slice(start, at);
      };
      const shape = shapeOf(first);
      const isAlike = (line: string): boolean => shapeOf(line) === shape;
      if (!first.trim()) at++;
      else if (shape === 'table') found.push(table(take(isAlike)));
      else if (shape === 'quote') {
        const inner = take(isAlike).map((line) => line.trimStart().replace(/^> ?/, ''));
        found.push({ type: 'blockquote', children: blocks(inner, depth + 1) });
      } else if (shape === 'list') {
        const indent = first.search(/\S/);
        const inner = take(
          (line, last) =>
            !line.trim() || line.search(/\S/) > indent + 1 || (!!last.trim() && runsOn(line)),
        ).with(0, first.trimStart().replace(MARKERS.list, ''));
        const [start, last] = [parseInt(first), found.at(-1)];
        const ordered = !Number.isNaN(start);
        const goesOn =
          last?.type === 'list' &&
          last.ordered === ordered &&
          (!ordered || [0, last.children.length].includes(start - Number(last.start)));
        const list: List = goesOn
          ? last
          : { type: 'list', ordered, start, spread: false, children: [] };
        if (!goesOn) found.push(list);
        list.children.push({ type: 'listItem', spread: false, children: blocks(inner, depth + 1) });
      } else found.push(textBlock(take(runsOn).join(' ').trim()));
    }
    return found;
  }

  /** A component is no part of a paragraph, wherever it was typed. */
  const apart = (text: string): string =>
    text.replace(/^.*$/gm, (line) =>
      line.replace(TAG, (typed, _, name: string, __, at: number) =>
        tags.get(name)?.isBlock &&
        /[^\s>•\d.]/.test(line.slice(0, at) + line.slice(at + typed.length))
          ? `\n\n${typed}\n\n`
          : typed,
      ),
    );

  return {
    used,
    definitions,
    heading: (text) =>
      mdxOf([paragraph([{ type: 'text', value: '. ' }, ...inline(text)])]).slice(2),
    plain: (text) =>
      inline(text)
        .map(textOf)
        .join('')
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim(),
    body: (text) => mdxOf(blocks(apart(text).split('\n')) as RootContent[]),
  };
}
