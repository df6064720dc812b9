/** Writes a rule as plain text for a translator. Tags stand for all that they should not have to type. */
import { posix } from 'node:path';
import type { MdastNode } from 'satteri';
import { asTagged, entity, type Part, type Tag } from '../../core/book/parts.ts';
import { plainText } from './mdx.ts';

/** How a line of each shape starts. */
export const MARKERS = {
  list: /^(?:•( |$)|- (?!\d)|\d{1,9}[.)] )/,
  quote: /^>( |$)/,
  table: /^\|/,
};

const STRESSES: Record<string, string> = {
  strong: 'b',
  emphasis: 'i',
  em: 'i',
  delete: 's',
  del: 's',
};
const BLOCKS =
  /^(paragraph|heading|list|blockquote|table|code|thematicBreak|mdx\w+Flow\w+|mdxFlow\w+)$/;
/** Stands before a paragraph until the rule's shapes are known. No page can hold it. */
const START = '\0';

const childrenOf = (node: MdastNode): MdastNode[] => ('children' in node ? node.children : []);
export const isDefinition = ({ type }: MdastNode): boolean => /[dD]efinition$/.test(type);

export const hasWords = (node: MdastNode): boolean =>
  !('name' in node && node.name === 'svg') &&
  (/^(text|inlineCode|code|image|footnoteReference)$/.test(node.type) ||
    childrenOf(node).some(hasWords));

/** The same from any language's folder. */
export const pictureFrom = (lang: string, address: string): string =>
  URL.canParse(address) ? address : posix.join('..', lang, address);

export interface Tagger extends Pick<Part, 'tags' | 'shapes'> {
  /** The names of the definitions that were met. */
  cited: Set<string>;
  line: (node: MdastNode) => string;
  blocks: (nodes: MdastNode[]) => string;
  /** For a tag that holds headings, and so is in several rules. */
  fixed: (source: string) => string;
  finish: (tagged: string) => string;
}

/** One for each rule. `text` is what the nodes were parsed from. */
export function tagger(text: string, lang: string, definitions: Map<string, MdastNode>): Tagger {
  const tags = new Map<string, Tag>();
  const [shapes, cited, open] = [new Set<string>(), new Set<string>(), new Set<string>()];
  const startOf = (node?: MdastNode): number | undefined => node?.position?.start.offset;
  const endOf = (node?: MdastNode): number | undefined => node?.position?.end.offset;

  function add(tag: Tag): string {
    const name = `${tag.kind}${tags.size + 1}`;
    tags.set(name, tag);
    return name;
  }
  const fixed = (source: string, isBlock = true): string =>
    `<${add({ kind: 'x', open: source.trim(), isBlock })}/>`;
  const within = (name: string, inner: string): string => `<${name}>${inner}</${name}>`;
  const shaped = (name: string, inner: string): string => (shapes.add(name), within(name, inner));
  const line = (node: MdastNode): string => childrenOf(node).map(inline).join('');
  const endsOf = (node: MdastNode): Required<Pick<Tag, 'open' | 'close'>> => ({
    open: text.slice(startOf(node), startOf(childrenOf(node)[0])),
    close: text.slice(endOf(childrenOf(node).at(-1)), endOf(node)),
  });

  function footnote(key: string): string {
    const note = definitions.get(key);
    if (!note || open.has(key)) return '';
    const name = add({ kind: 'fn', open: '' });
    cited.add(key);
    open.add(key);
    const inner = blocks(childrenOf(note)).replaceAll(START, '').replace(/\n+/g, '<br/>');
    open.delete(key);
    if (inner.includes('<br/>')) shapes.add('br');
    return within(name, inner);
  }

  function inline(node: MdastNode): string {
    const isBare = 'attributes' in node && node.attributes?.length === 0;
    const kind = (isBare && node.name) || node.type;
    if (kind === 'break' || kind === 'br') return (shapes.add('br'), '<br/>');
    if (Object.hasOwn(STRESSES, kind)) return shaped(STRESSES[kind] as string, line(node));
    switch (node.type) {
      case 'text':
        return asTagged(node.value.replace(/[ \t]*\n[ \t]*/g, ' '));
      case 'inlineCode':
        return shaped('code', asTagged(node.value.replaceAll('\n', ' ')));
      case 'link':
        return within(add({ kind: 'a', open: node.url }), line(node));
      case 'linkReference': {
        const target = definitions.get(node.identifier);
        cited.add(node.identifier);
        return within(
          add({ kind: 'a', open: target && 'url' in target ? target.url : '' }),
          line(node),
        );
      }
      case 'image': {
        const name = add({ kind: 'img', open: pictureFrom(lang, node.url) });
        const caption = node.title && within(name.replace('img', 'cap'), asTagged(node.title));
        return within(name, asTagged(node.alt ?? '')) + (caption ?? '');
      }
      case 'footnoteReference':
        return footnote(`^${node.identifier}`);
      default:
        return hasWords(node)
          ? within(add({ kind: 'g', ...endsOf(node) }), line(node))
          : fixed(text.slice(startOf(node), endOf(node)), false);
    }
  }

  const indented = (tagged: string, first: string, others: string): string =>
    first + tagged.replace(/\n(?=.)|\n(?=\n)/g, `\n${others}`).replace(/ +$/gm, '');

  function item(node: MdastNode, isOrdered?: boolean | null): string {
    const marker = isOrdered ? `${parseInt(text.slice(startOf(node), endOf(node)))}. ` : '• ';
    const inner = childrenOf(node)
      .map((child, at) => (at === 0 ? '' : child.type === 'list' ? '\n' : '\n\n') + block(child))
      .join('');
    return indented(inner, marker, ' '.repeat(marker.length));
  }

  function block(node: MdastNode): string {
    const children = childrenOf(node);
    if (!hasWords(node)) return fixed(text.slice(startOf(node), endOf(node)));
    switch (node.type) {
      case 'paragraph':
        return START + line(node);
      case 'list':
        shapes.add('list');
        return children.map((each) => item(each, node.ordered)).join('\n');
      case 'blockquote':
        shapes.add('quote');
        return indented(blocks(children), '> ', '> ');
      case 'table':
        shapes.add('table');
        return children
          .map((row) => childrenOf(row).map((cell) => line(cell).replaceAll('|', entity)))
          .map((cells) => `| ${cells.join(' | ')} |`)
          .join('\n');
      case 'code':
        return shaped('pre', asTagged(plainText(node)).replaceAll('\n', '<br/>'));
      default: {
        if (!children.some(({ type }) => BLOCKS.test(type))) return inline(node);
        const { open: first, close } = endsOf(node);
        return [fixed(first), blocks(children), fixed(close)].join('\n\n');
      }
    }
  }

  const blocks = (nodes: MdastNode[]): string =>
    nodes
      .filter((node) => !isDefinition(node))
      .map(block)
      .join('\n\n');

  /** A paragraph may start as a list or a table does. */
  const finish = (tagged: string): string =>
    tagged.replace(/\0(.*)/g, (_, rest: string) =>
      Object.entries(MARKERS).some(([shape, marker]) => shapes.has(shape) && marker.test(rest))
        ? rest
            .replace(/^\d*/, (digits) => `${digits}\0`)
            .replace(/\0(.)/, (_, sign) => entity(sign))
        : rest,
    );

  return { tags, shapes, cited, line, blocks, fixed, finish };
}
