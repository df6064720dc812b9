/** Small tools for Markdown's syntax tree. */
import type { Nodes, Paragraph, PhrasingContent } from 'mdast';

/** Every node under these, and these, in reading order. */
export function allNodes(nodes: Nodes[], found: Nodes[] = []): Nodes[] {
  for (const node of nodes) {
    found.push(node);
    if ('children' in node) allNodes(node.children, found);
  }
  return found;
}

/** A copy of the tree, with each node swapped for what `change` gives. Children come first. */
export function rewrite<Node extends Nodes>(
  nodes: Node[],
  change: (node: Nodes) => Nodes | Nodes[],
): Node[] {
  return nodes.flatMap((node: Nodes) =>
    change(
      'children' in node
        ? ({ ...node, children: rewrite<Nodes>(node.children, change) } as Nodes)
        : node,
    ),
  ) as Node[];
}

const JOINTS: Partial<Record<Nodes['type'], string>> = {
  tableRow: '\t',
  table: '\n',
  list: '\n',
  listItem: '\n',
  blockquote: '\n',
  footnoteDefinition: '\n',
};

export function textOf(node: Nodes): string {
  if ('children' in node) return node.children.map(textOf).join(JOINTS[node.type] ?? '');
  return node.type === 'break' ? '\n' : 'value' in node ? node.value : '';
}

export const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Cuts at an offset of the text. What has no text, such as a picture, stays before the cut. */
export function cut(nodes: PhrasingContent[], at: number): [PhrasingContent[], PhrasingContent[]] {
  const [before, after]: [PhrasingContent[], PhrasingContent[]] = [[], []];
  for (const node of nodes) {
    const { length } = textOf(node);
    if (length <= at) before.push(node);
    else if (at <= 0) after.push(node);
    else if ('children' in node) {
      const [left, right] = cut(node.children, at);
      before.push({ ...node, children: left });
      after.push({ ...node, children: right });
    } else if ('value' in node) {
      before.push({ ...node, value: node.value.slice(0, at) });
      after.push({ ...node, value: node.value.slice(at) });
    }
    at -= length;
  }
  return [before, after];
}

/** The stretches between rising offsets. Halving keeps this quick for a book that is one paragraph. */
export function cutAll(nodes: PhrasingContent[], offsets: number[]): PhrasingContent[][] {
  const half = offsets.length >> 1;
  const at = offsets[half];
  if (at === undefined) return [nodes];
  const [before, after] = at > 0 ? cut(nodes, at) : [[], nodes];
  const later = offsets.slice(half + 1).map((offset) => offset - at);
  return [...cutAll(before, offsets.slice(0, half)), ...cutAll(after, later)];
}

export const paragraph = (content: string | PhrasingContent[]): Paragraph => ({
  type: 'paragraph',
  children: typeof content === 'string' ? [{ type: 'text', value: content }] : content,
});

/** Whether a text ends as a sentence does, or leads on to a list. */
export const isFinished = (text: string): boolean =>
  /[.!?:;…。][\s)\]"'”’»*†‡]*$/.test(text.slice(-12));

export const isCapitals = (text: string): boolean =>
  /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
