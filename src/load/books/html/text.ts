/** The last step: Markdown's text as a person would have typed it. */
import type { Handle } from 'hast-util-to-mdast';
import type { Nodes, Parents, PhrasingContent } from 'mdast';
import { holds, textOf } from './tree.ts';

const byPlain = (signs: string) =>
  new Map([...signs].map((sign) => [sign.normalize('NFKC').replace('−', '-'), sign]));
const SMALL = {
  sup: byPlain('⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ'),
  sub: byPlain('₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕₖₗₘₙₒₚₛₜₓ'),
};

/** Markdown has no raised text, and 10² must not turn into 102. */
export const raised: Handle = (state, node) => {
  const plain = textOf(node).replace('−', '-');
  // 1st and 2nd read as well on the line, and are found by a search.
  if (
    holds(node, /^(a|note-call|img)$/) ||
    /^(st|nd|rd|th|[^\p{L}\p{N}+-]*|[ºª]|\[.*)$/u.test(plain)
  )
    return state.all(node);
  const small = SMALL[node.tagName === 'sub' ? 'sub' : 'sup'];
  const signs = [...plain].map((sign) => (/[\s,.*†]/.test(sign) ? sign : small.get(sign)));
  const value = signs.includes(undefined) ? `(${plain})` : signs.join('');
  const [first, last] = [node.children[0], node.children.at(-1)];
  const before = first?.type === 'text' && /^\s/.test(first.value) ? ' ' : '';
  const after = last?.type === 'text' && /\s$/.test(last.value) ? ' ' : '';
  return { type: 'text', value: before + value + after };
};

const isEmphasis = (node: Nodes | undefined) =>
  node?.type === 'strong' || node?.type === 'emphasis' || node?.type === 'delete';
const isSpace = (node: Nodes | undefined) => node?.type === 'text' && !node.value.trim();

/** Takes the space off one end of a line, and says whether there was any. */
function trim(line: PhrasingContent[], end: 0 | -1): boolean {
  const node = line.at(end);
  if (node?.type !== 'text') return false;
  const { value } = node;
  node.value = end ? value.trimEnd() : value.trimStart();
  if (!node.value) line.splice(end, 1);
  return node.value !== value;
}

/** Joins what is alike, and moves spaces out of emphasis, where Markdown cannot keep them. */
function evened(nodes: PhrasingContent[]): PhrasingContent[] {
  const joined: PhrasingContent[] = [];
  for (const node of nodes) {
    const gap = isSpace(joined.at(-1)) ? 1 : 0;
    const last = joined.at(-1 - gap);
    const isSame =
      node.type === 'link'
        ? !gap && last?.type === 'link' && last.url === node.url
        : isEmphasis(node);
    if (isSame && last?.type === node.type && 'children' in last && 'children' in node)
      last.children.push(...joined.splice(joined.length - gap), ...node.children);
    else joined.push(node);
  }
  const line: PhrasingContent[] = [];
  const add = (node: PhrasingContent) => {
    const last = line.at(-1);
    if (node.type === 'text' && last?.type === 'text') last.value += node.value;
    else line.push(node);
  };
  for (const node of joined) {
    if (!('children' in node)) {
      add(node);
      continue;
    }
    node.children = evened(node.children);
    if (trim(node.children, 0)) add({ type: 'text', value: ' ' });
    const spaced = trim(node.children, -1);
    if (node.children.length) add(node);
    if (spaced) add({ type: 'text', value: ' ' });
  }
  // Word pads with rows of fixed spaces. One alone holds two words together, and stays.
  for (const node of line)
    if (node.type === 'text')
      node.value = node.value.replace(/[\u00ad\u200b]/g, '').replace(/\s{2,}/g, ' ');
  return line;
}

/** Anchors come this far as `html` nodes. */
function withoutAnchors(nodes: PhrasingContent[], anchors: string[]): PhrasingContent[] {
  return nodes.filter((node) => {
    if ('children' in node) node.children = withoutAnchors(node.children, anchors);
    return node.type !== 'html' || !anchors.push(node.value);
  });
}

/** Evens every line under `parent`, lifts its anchors to it, and drops the blocks that are empty. */
export function finish(parent: Parents): void {
  parent.children = parent.children.filter((node) => {
    if (node.type !== 'paragraph' && node.type !== 'heading' && node.type !== 'tableCell') {
      if (!('children' in node)) return true;
      finish(node);
      if (node.type === 'listItem')
        node.spread = node.children.filter((one) => one.type !== 'list').length > 1;
      return node.children.length > 0;
    }
    const anchors: string[] = [];
    const line = (node.children = evened(withoutAnchors(node.children, anchors)));
    for (const end of [0, -1] as const)
      while (trim(line, end) || (line.at(end)?.type === 'break' && line.splice(end, 1)));
    if (anchors.length) node.data = { anchors };
    return line.length > 0 || node.type === 'tableCell';
  }) as typeof parent.children;
}
