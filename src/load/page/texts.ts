/** A page's words as a reader meets them, block by block. */
import type { MdastNode } from 'satteri';
import type { Outline } from '../../core/book/model.ts';

const isApart = (node: MdastNode): boolean =>
  (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') &&
  (node.name === 'svg' ||
    node.attributes.some((each) => 'name' in each && /^(data-widget|hidden)$/.test(each.name)));

function wordsOf(node: MdastNode): string {
  if (isApart(node)) return '';
  if (node.type === 'break' || ('name' in node && node.name === 'br')) return ' ';
  if (node.type === 'image') return node.title ?? '';
  if ('children' in node) return node.children.map(wordsOf).join('');
  return /^(text|inlineCode|code)$/.test(node.type) && 'value' in node ? String(node.value) : '';
}

const lineOf = (node: MdastNode): string =>
  wordsOf(node)
    .replace(/[ \t\n]{2,}|[\t\n]/g, ' ')
    .trim();

export function textsOf(nodes: MdastNode[]): Outline['texts'] {
  const texts: Outline['texts'] = [];
  const citedAt = new Map<string, number | undefined>();
  for (const node of nodes.toReversed())
    if (node.type === 'footnoteReference') citedAt.set(node.identifier, node.position?.start.line);

  function read(node: MdastNode, at?: number): void {
    const line = at ?? node.position?.start.line;
    if (node.type === 'heading' || isApart(node)) return;
    if (node.type === 'tableRow') texts.push({ text: node.children.map(lineOf).join('\t'), line });
    else if (node.type === 'paragraph' || !('children' in node))
      texts.push({ text: lineOf(node), line });
    else {
      const cited = node.type === 'footnoteDefinition' ? citedAt.get(node.identifier) : at;
      for (const child of node.children) read(child, cited);
    }
  }

  if (nodes[0]) read(nodes[0]);
  return texts.filter(({ text }) => text);
}
