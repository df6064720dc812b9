/** Mends text that the ends of lines and pages have broken. */
import type { Nodes, RootContent } from 'mdast';
import { isFinished, rewrite, textOf } from './nodes.ts';

/** A line that starts as an item of a list does. */
const ITEM = String.raw`(?:[-–•·*▪◦]|\(?(?:\d{1,2}|\p{L}|[ivx]+)[.)])\s`;
const GOES_ON = new RegExp(String.raw`^(?!${ITEM})\p{Ll}`, 'u');
const BEFORE_ITEM = new RegExp(
  String.raw`(?<![\p{L},] ?)\n[ \t]*(?=${ITEM})|\n[ \t]*(?=[-*•·▪◦] )`,
  'u',
);

function isBroken(before: string, after: string): boolean {
  if (before.length < 40 || isFinished(before)) return false;
  return (
    GOES_ON.test(after) || (/(,| \p{Ll}+)$/u.test(before.slice(-30)) && /^\d+\.\d/.test(after))
  );
}

/** `compounds` are the words that the book writes with a hyphen within a line. */
export function mendProse(blocks: RootContent[], compounds: Set<string>): RootContent[] {
  const joined: RootContent[] = [];
  for (const [at, block] of blocks.entries()) {
    const last = joined.at(-1);
    if (block.type !== 'paragraph') joined.push(block);
    else if (last?.type === 'paragraph' && isBroken(textOf(blocks[at - 1] ?? last), textOf(block)))
      last.children.push({ type: 'text', value: '\n' }, ...block.children);
    else joined.push({ ...block, children: [...block.children] });
  }
  return rewrite(joined, (node) => {
    if (!('children' in node)) return node;
    const children: Nodes[] = [];
    for (const child of node.children) {
      const last = children.at(-1);
      if (last?.type === 'text' && child.type === 'text')
        children[children.length - 1] = { ...last, value: last.value + child.value };
      else children.push(child);
    }
    return { ...node, children: children.flatMap((child) => unwrap(child, compounds)) } as Nodes;
  });
}

function unwrap(node: Nodes, compounds: Set<string>): Nodes | Nodes[] {
  if (node.type !== 'text' || !node.value.includes('\n')) return node;
  return node.value
    .replace(/(?<!\p{L})(\p{L}+)- *\n\s*(\p{L}+)/gu, (_, start: string, end: string) =>
      compounds.has(`${start}-${end}`.toLowerCase()) || !/^\p{Ll}/u.test(end)
        ? `${start}-${end}`
        : start + end,
    )
    .split(BEFORE_ITEM)
    .flatMap((line, at): Nodes[] => [
      ...(at > 0 ? [{ type: 'break' } as const] : []),
      { ...node, value: line.replace(/ *\n\s*/g, ' ') },
    ]);
}

export const compoundsIn = (text: string): Set<string> =>
  new Set(text.toLowerCase().match(/(?<!\p{L})\p{L}+-\p{L}+/gu));
