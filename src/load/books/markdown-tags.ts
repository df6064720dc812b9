/** Reads the raw HTML in a Markdown book. */
import type { Nodes, PhrasingContent, Root, RootContent } from 'mdast';
import { allNodes, paragraph, rewrite } from './nodes.ts';

type FromHtml = (html: string) => RootContent[];

/** Tags and Markdown mix in one line, so the Markdown waits aside while the tags are read. */
function readLine(
  nodes: PhrasingContent[],
  fromHtml: FromHtml,
): [PhrasingContent[], anchors: string[]] {
  const html = nodes.map((node, at) => {
    if (node.type === 'html') return node.value;
    if (node.type !== 'text') return `\ufdd0${at}\ufdd1`;
    return node.value
      .replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`)
      .replaceAll('\n', '\ufdd2');
  });
  const blocks = allNodes(fromHtml(`<p>${html.join('')}</p>`));
  const line = blocks
    .filter(
      (node) =>
        node.type === 'paragraph' ||
        node.type === 'heading' ||
        node.type === 'tableCell' ||
        node.type === 'code',
    )
    .flatMap((node, at): PhrasingContent[] => [
      ...(at > 0 ? [{ type: 'break' } as const] : []),
      ...(node.type === 'code' ? paragraph(node.value) : node).children,
    ]);
  const restored = rewrite(line, (node) => {
    if (!('value' in node)) return node;
    return node.value
      .replaceAll('\ufdd2', '\n')
      .split(/\ufdd0(\d+)\ufdd1/)
      .flatMap((value, at) =>
        at % 2 ? (nodes[Number(value)] ?? []) : value ? { ...node, value } : [],
      );
  });
  return [restored, blocks.flatMap(({ data }) => data?.anchors ?? [])];
}

const FLOW = /^(root|blockquote|listItem|footnoteDefinition)$/;

export function withoutHtml(blocks: RootContent[], fromHtml: FromHtml): RootContent[] {
  const [root] = rewrite<Root>([{ type: 'root', children: blocks }], (node) => {
    if (!('children' in node)) return node;
    if (!FLOW.test(node.type)) {
      if (!node.children.some(({ type }) => type === 'html')) return node;
      const [children, anchors] = readLine(node.children as PhrasingContent[], fromHtml);
      return {
        ...node,
        children,
        data: { anchors: [...anchors, ...(node.data?.anchors ?? [])] },
      } as Nodes;
    }
    const children: RootContent[] = [];
    let html = '';
    for (const [at, child] of node.children.entries()) {
      if (child.type !== 'html') children.push(child.type === 'text' ? paragraph([child]) : child);
      // A blank line in a table cuts its HTML in two.
      else if (node.children[at + 1]?.type === 'html') html += `${child.value}\n`;
      else {
        children.push(...fromHtml(html + child.value));
        html = '';
      }
    }
    return { ...node, children } as Nodes;
  });
  return root?.children ?? [];
}
