/** Markdown takes some signs of a rule for markup, as in `2~3`, `steps*2` and `> 3 hexes`. */
import type { MdastNode } from 'satteri';

type Insertion = [offset: number, text: string];

const spanOf = ({ position }: MdastNode): [number, number] => [
  position?.start.offset ?? 0,
  position?.end.offset ?? 0,
];

/** Scripts with no case, such as Japanese, have no spaces to set emphasis apart either. */
const OPERAND = /[\p{LC}\p{N})\]]/u;

/** Emphasis starts a word. A mark that follows one, leads a figure or punctuation, or is quoted is a sign. */
function pairedSigns(text: string, node: MdastNode): Insertion[] {
  const [start, end] = spanOf(node);
  const width = node.type === 'emphasis' || text[start + 1] !== text[start] ? 1 : 2;
  const [before = '', first = '', after = ''] = [text[start - 1], text[start + width], text[end]];
  const isSign =
    /^(""|''|“”|„”|«»)$/.test(before + first) ||
    /^([,;:/)\]]|\.(?!\.))/.test(text.slice(start + width, start + width + 2)) ||
    (width === 2
      ? OPERAND.test(before) && /[\p{LC}\p{N}(]/u.test(after)
      : node.type === 'delete' || OPERAND.test(before) || /[\p{N}(]/u.test(after));
  const offsets = width === 2 ? [start, start + 1, end - 2, end - 1] : [start, end - 1];
  return isSign ? offsets.map((offset) => [offset, '\\']) : [];
}

/** A list of `+ 1 river` is one of modifiers, and so is a `- 1 wood` that touches it. */
function listSigns(text: string, parent: MdastNode): Insertion[] {
  const blocks: MdastNode[] = 'children' in parent ? parent.children : [];
  if (!blocks.some(({ type }) => type === 'list')) return [];
  const signed = (block: MdastNode | undefined, sign: RegExp): number[] =>
    (block?.type === 'list' ? block.children : [])
      .map((item) => spanOf(item)[0])
      .filter((at) => sign.test(text.slice(at, at + 8)));
  const adds = (block?: MdastNode): boolean => signed(block, /^\+ +\d/).length > 0;
  return blocks.flatMap((block, at) =>
    block.type === 'list' && blocks.slice(Math.max(0, at - 1), at + 2).some(adds)
      ? signed(block, /^[+-] +\d/).map((offset): Insertion => [offset + 2, `\\${text[offset]} `])
      : [],
  );
}

function signsOf(text: string, node: MdastNode): Insertion[] {
  if (!('children' in node)) return [];
  const [start, end] = spanOf(node);
  const matches = (pattern: RegExp): Insertion[] =>
    [...text.slice(start, end).matchAll(pattern)].map(({ index }) => [start + index, '\\']);
  switch (node.type) {
    case 'emphasis':
    case 'strong':
    case 'delete':
      return pairedSigns(text, node);
    case 'heading':
      return matches(/(?<=\S[ \t]+)#(?=#*\s*({[^{}]*})?\s*$)/g);
    case 'blockquote':
      return /^> ?(=|\d+([.,:]\d+)?(?![\d.,:)]))/.test(text.slice(start, start + 20))
        ? matches(/(?<=^[ \t]*)>/gm)
        : listSigns(text, node);
    default:
      return listSigns(text, node);
  }
}

/** The text with those signs escaped, so that they show as typed. */
export function keepSigns(text: string, nodes: MdastNode[]): string {
  const insertions = nodes.flatMap((node) => signsOf(text, node)).sort(([a], [b]) => a - b);
  return insertions.reduce(
    (kept, [offset, added], at) => kept + added + text.slice(offset, insertions[at + 1]?.[0]),
    text.slice(0, insertions[0]?.[0]),
  );
}
