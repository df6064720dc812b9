/** Writes a book's blocks as MDX in which all text stays text. */
import type { Delete, Emphasis, Nodes, PhrasingContent, RootContent, Strong, Table } from 'mdast';
import { gfmToMarkdown } from 'mdast-util-gfm';
import { mdxToMarkdown } from 'mdast-util-mdx';
import { defaultHandlers, toMarkdown, type Handle, type Options } from 'mdast-util-to-markdown';
import { entity } from '../../core/book/parts.ts';
import { oneLine, paragraph, rewrite, textOf } from './nodes.ts';

const raw = (value: string): PhrasingContent => ({ type: 'html', value });
// eslint-disable-next-line no-control-regex -- No page can show these.
const UNSEEN = /[\0-\x08\x0e-\x1f\x7f-\x9f\ufeff\ufffe\uffff]|\p{Cs}/gu;

const STRESSES = {
  strong: ['**', 'strong'],
  emphasis: ['*', 'em'],
  delete: ['~~', 'del'],
} as const;
type Stress = Strong | Emphasis | Delete;
const isStress = (node?: Nodes): node is Stress => !!node && node.type in STRESSES;

/** Stars only mark a stress that stands clear of its neighbours. Any other is written with tags. */
const stress: Handle = (node: Stress, parent, state, info) => {
  const [mark, tag] = STRESSES[node.type];
  const inner = state.containerPhrasing(node, { ...info, before: '*', after: '*' });
  const siblings: Nodes[] = parent?.children ?? [];
  const at = siblings.indexOf(node);
  const isClear =
    /^[\s(]?$/.test(info.before) &&
    /^[\s.,;:!?)]?$/.test(info.after) &&
    /^[\p{L}\p{N}(¿¡“"]/u.test(inner) &&
    /[\p{L}\p{N}.,;:!?)”"%]$/u.test(inner) &&
    !isStress(parent) &&
    !isStress(siblings[at - 1]) &&
    !isStress(siblings[at + 1]);
  return isClear ? mark + inner + mark : `<${tag}>${inner}</${tag}>`;
};

function options(isWary: boolean): Options {
  const text: Handle = (node, parent, state, info) => {
    const safe = defaultHandlers.text(node, parent, state, info);
    const isFirst = /^\n?$/.test(info.before);
    const isQuoted = isFirst && state.stack.includes('blockquote');
    // The loader would take these for code, and "> 3" for a sign.
    const led = isFirst
      ? safe.replace(isQuoted ? /^([ie](?=mport|xport)|\d)/ : /^[ie](?=mport|xport)/, entity)
      : safe;
    return isWary
      ? led.replace(/\\[^]|[([{]/g, (sign) => (/[([{]$/.test(sign) ? entity(sign.slice(-1)) : sign))
      : led;
  };
  return {
    bullet: '-',
    bulletOther: '*',
    extensions: [gfmToMarkdown({ tablePipeAlign: false }), mdxToMarkdown()],
    handlers: { text, strong: stress, emphasis: stress, delete: stress },
    unsafe: [
      { character: '}', inConstruct: 'phrasing' },
      { character: '{' },
      { character: '<', inConstruct: ['label', 'titleQuote'] },
    ],
  };
}

const OPTIONS = { plain: options(false), wary: options(true) };

const isBlank = (node: Nodes): boolean =>
  node.type === 'break' || (node.type === 'text' && !node.value.trim());

/** Joins like neighbours, and moves the spaces at the ends of a stress out of it. */
function evened(nodes: PhrasingContent[]): PhrasingContent[] {
  const line: PhrasingContent[] = [];
  function add(node: PhrasingContent): void {
    const last = line.at(-1);
    if (node.type === 'text' && last?.type === 'text')
      line[line.length - 1] = { ...last, value: (last.value + node.value).replace(/ {2,}/g, ' ') };
    else if (node.type === 'inlineCode' && last?.type === 'inlineCode')
      line[line.length - 1] = { ...last, value: last.value + node.value };
    else if (node.type !== 'text' || node.value) line.push(node);
  }
  for (const node of nodes) {
    if (!isStress(node)) {
      add(node);
      continue;
    }
    const [text, children] = [textOf(node), trimmed(node.children)];
    const gap = (end = ''): PhrasingContent =>
      end === '\n' ? { type: 'break' } : { type: 'text', value: /\s/.test(end) ? ' ' : '' };
    add(gap(text[0]));
    if (children.length > 0)
      for (const each of [{ ...node, children }, gap(text.at(-1))]) add(each);
  }
  return line;
}

/** Without the spaces and breaks at its ends, or the spaces round a break. */
function trimmed(nodes: PhrasingContent[]): PhrasingContent[] {
  const line = nodes.slice(
    Math.max(
      0,
      nodes.findIndex((node) => !isBlank(node)),
    ),
    nodes.findLastIndex((node) => !isBlank(node)) + 1,
  );
  const isEdge = (node?: PhrasingContent): boolean => !node || node.type === 'break';
  return line.flatMap((node, at) => {
    if (node.type !== 'text') return node;
    const started = isEdge(line[at - 1]) ? node.value.trimStart() : node.value;
    const value = isEdge(line[at + 1]) ? started.trimEnd() : started;
    return value ? { ...node, value } : [];
  });
}

/** Every row gets the same cells. Alignment is dropped, since it would cost the page its strict policy. */
function squared({ children: rows }: Table): Table | [] {
  const length = rows.reduce((most, { children }) => Math.max(most, children.length), 0);
  const children = rows.map((row) => ({
    ...row,
    children: Array.from(
      { length },
      (_, at) => row.children[at] ?? { type: 'tableCell' as const, children: [] },
    ),
  }));
  return length > 0 ? { type: 'table', children } : [];
}

function tidy(node: Nodes, isWary: boolean): Nodes | Nodes[] {
  switch (node.type) {
    case 'text':
      return {
        ...node,
        value: node.value.replace(UNSEEN, '').replace(/[ \t\n\r\f\v\u2028\u2029]+/g, ' '),
      };
    case 'inlineCode':
      return {
        type: isWary || /[|\\]|^\s*$/.test(node.value) ? 'text' : 'inlineCode',
        value: oneLine(node.value.replace(UNSEEN, '')),
      };
    case 'code': {
      const value = [node.meta && `${node.lang} ${node.meta}`, node.value.replace(UNSEEN, '')]
        .filter(Boolean)
        .join('\n');
      return isWary
        ? value.split('\n').flatMap((line) => (line.trim() ? paragraph(oneLine(line)) : []))
        : { type: 'code', value };
    }
    case 'strong':
    case 'emphasis':
    case 'delete':
      return isWary && node.type !== 'delete'
        ? node.children
        : { ...node, children: evened(node.children) };
    case 'link':
      return { ...node, title: null, children: evened(node.children) };
    case 'image':
      return { ...node, alt: oneLine(node.alt ?? ''), title: oneLine(node.title ?? '') };
    case 'heading':
    case 'paragraph': {
      const { children } = node;
      const line = trimmed(
        evened(
          node.type === 'heading' ? [{ type: 'strong', children: evened(children) }] : children,
        ),
      );
      return line.length > 0 ? paragraph(line) : [];
    }
    case 'tableCell':
      return {
        ...node,
        children: rewrite(trimmed(evened(node.children)), (each) =>
          each.type !== 'break' ? each : raw(isWary ? ' ' : '<br />'),
        ),
      };
    case 'table':
      return squared(node);
    case 'list':
    case 'blockquote':
      return node.children.length > 0 ? node : [];
    default:
      return node;
  }
}

/** `isWary` is for a page past the loader's limits: it has fewer tags, and no bracket that is left open. */
export const mdxOf = (blocks: RootContent[], isWary = false): string =>
  toMarkdown(
    { type: 'root', children: rewrite(blocks, (node) => tidy(node, isWary)) },
    OPTIONS[isWary ? 'wary' : 'plain'],
  ).trimEnd();

/** A label is made of signs that need no escape. */
export function mdxHeading(
  depth: number,
  label: string,
  title: string,
  id: string,
  isWary: boolean,
): string {
  const words =
    title &&
    mdxOf([paragraph(`. ${title}`)], isWary)
      .slice(2)
      .replace(/(?<![\\&])#/g, '\\#');
  return ['#'.repeat(depth), label, words, `{#${id}}`].filter(Boolean).join(' ');
}
