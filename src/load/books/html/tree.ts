/** Small tools for the steps that make a web page's tree plain. */
import type { Element, ElementContent, Text } from 'hast';
import { oneLine } from '../nodes.ts';

export const element = (tagName: string, children: ElementContent[] = []): Element => ({
  type: 'element',
  tagName,
  properties: {},
  children,
});

export const text = (value: string): Text => ({ type: 'text', value });

export const HEADING = /^h[1-6]$/;
export const LIST = /^(ol|ul|dir|menu)$/;
export const BLOCK =
  /^(p|h[1-6]|div|[uod]l|li|d[dt]|table|blockquote|pre|section|article|aside|figure|center|hr)$/;

export const is = (node: ElementContent | undefined, tag: RegExp): node is Element & { is?: 1 } =>
  node?.type === 'element' && tag.test(node.tagName);

export const elementsIn = (parent: Element): Element[] =>
  parent.children.filter((child) => child.type === 'element');

/** In reading order, each before what it holds. */
export function descendants(parent: Element, found: Element[] = []): Element[] {
  for (const child of elementsIn(parent)) {
    found.push(child);
    descendants(child, found);
  }
  return found;
}

export const holds = (parent: Element, tag: RegExp): boolean =>
  elementsIn(parent).some((child) => tag.test(child.tagName) || holds(child, tag));

function rawText(node: ElementContent): string {
  if (node.type !== 'element') return node.type === 'text' ? node.value : '';
  const inner = node.children.map(rawText).join('');
  return BLOCK.test(node.tagName) || /^(br|t[dh])$/.test(node.tagName) ? ` ${inner} ` : inner;
}

export const textOf = (node: ElementContent): string => oneLine(rawText(node));

export function firstText(node: ElementContent): Text | undefined {
  if (node.type === 'text') return /\S/.test(node.value) ? node : undefined;
  for (const child of node.type === 'element' ? node.children : []) {
    const found = firstText(child);
    if (found) return found;
  }
  return undefined;
}

export const isBlank = (node: ElementContent): boolean =>
  !firstText(node) && !is(node, /^img$/) && !(node.type === 'element' && holds(node, /^img$/));

export function attribute(node: Element, name: string): string {
  const value = node.properties[name] ?? '';
  return Array.isArray(value) ? value.join(' ') : String(value);
}

/** What a link may call this element. */
export const namesOf = (node: Element): string[] =>
  [attribute(node, 'id'), node.tagName === 'a' ? attribute(node, 'name') : ''].filter(Boolean);

export function erase(node: Element): void {
  Object.assign(node, element('span'));
}

/** Puts `lead` at the start of the first line that `parent` shows. */
export function prepend(parent: Element, lead: ElementContent[]): void {
  const first = parent.children.find((child) => !isBlank(child));
  if (is(first, /^(p|h[1-6]|div|section)$/)) prepend(first, lead);
  else parent.children.unshift(...lead);
}

/** One sentence for the report, which quotes enough of what was left out to find it. */
export function leftOut(what: string, texts: string[]): string {
  const all = [...new Set(texts.filter(Boolean))];
  const quoted = all
    .slice(0, 5)
    .map((one) => `"${one.length > 60 ? `${one.slice(0, 60)}…` : one}"`);
  const more = all.length > quoted.length ? ` and ${all.length - quoted.length} more` : '';
  return `Left out ${what}${all.length ? `: ${quoted.join(', ')}${more}` : ''}.`;
}
