/** Word's XML, by the names that its own files use, such as `w:p`. */
import { DOMParser } from '@xmldom/xmldom';

const LOOKS =
  /<w:(?:rFonts|sz|szCs|[bi]Cs|kern|color|shd|spacing|ind|jc|widowControl|tcW|vAlign|proofErr)\b[^<>]*\/>|<w:(tcBorders|tcMar)>(?:<[^<>]*\/>)*<\/w:\1>/g;
const LIKE_RUNS =
  /<w:r>((?:<w:rPr>(?:<[^<>]*\/>)*<\/w:rPr>)?<w:t xml:space="preserve">)[^<]*<\/w:t><\/w:r>(?:<w:r>\1[^<]*<\/w:t><\/w:r>)+/g;

/** Most of a file is fonts, borders and runs of one word, and the time to read goes by its size. */
const slimmed = (xml: string): string =>
  xml
    .replace(LOOKS, '')
    .replace(LIKE_RUNS, (runs, start: string) => runs.replaceAll(`</w:t></w:r><w:r>${start}`, ''));

export function parseXml(xml: string): Element {
  const refuse = (message: string) => {
    throw new Error(message);
  };
  const parser = new DOMParser({ errorHandler: { error: refuse, fatalError: refuse } });
  return parser.parseFromString(slimmed(xml), 'text/xml').documentElement;
}

export function childrenOf(parent: Element | undefined, name?: string): Element[] {
  const found: Element[] = [];
  for (let node = parent?.firstChild; node; node = node.nextSibling)
    if (node.nodeType === node.ELEMENT_NODE && (!name || (node as Element).localName === name))
      found.push(node as Element);
  return found;
}

export const child = (parent: Element | undefined, ...path: string[]): Element | undefined =>
  path.reduce((node, name) => {
    let found = node?.firstChild as Element | null | undefined;
    while (found && found.localName !== name) found = found.nextSibling as Element | null;
    return found ?? undefined;
  }, parent);

/** In reading order, and not live as the DOM's own list is. */
export function all(parent: Element | undefined, name: string, found: Element[] = []): Element[] {
  for (let node = parent?.firstChild; node; node = node.nextSibling) {
    if ((node as Element).localName === name) found.push(node as Element);
    all(node as Element, name, found);
  }
  return found;
}

export const attribute = (node: Element | undefined, name: string): string | undefined =>
  node?.getAttributeNodeNS(node.namespaceURI, name)?.value;

export const value = (parent: Element | undefined, ...path: string[]): string | undefined =>
  attribute(child(parent, ...path), 'val');

/** A switch that is named with no value is on. */
export const isOn = (node: Element | undefined): boolean =>
  !!node && !/^(0|false|off)$/.test(attribute(node, 'val') ?? '');

export const textOf = (node: Element): string =>
  node.localName === 't'
    ? (node.textContent ?? '')
    : childrenOf(node).map(textOf).join('') + (/^(p|tab|br)$/.test(node.localName) ? ' ' : '');

/** A new element in the namespace of `like`, with a value or with what it holds. */
export function make(like: Element, name: string, holds: string | Node[] = []): Element {
  const node = like.ownerDocument.createElementNS(like.namespaceURI, `w:${name}`);
  if (typeof holds === 'string') node.setAttributeNS(like.namespaceURI, 'w:val', holds);
  else for (const inner of holds) node.appendChild(inner);
  return node;
}

export const makeText = (like: Element, text: string): Element =>
  make(like, 't', [like.ownerDocument.createTextNode(text)]);

export function replace(node: Element | undefined, ...others: Element[]): void {
  for (const other of others) node?.parentNode?.insertBefore(other, node);
  node?.parentNode?.removeChild(node);
}

/** A paragraph's `pPr`, a run's `rPr` and so on, made if there is none. */
export const settingsOf = (node: Element): Element =>
  child(node, `${node.localName}Pr`) ??
  node.insertBefore(make(node, `${node.localName}Pr`), node.firstChild);
