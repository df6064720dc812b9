/**
 * Markdown has only bullets and 1. 2. 3. Any other marker becomes the start of the item's text.
 * Word, LibreOffice and Google Docs each write nested lists flat, so all are nested afresh.
 */
import type { Element, ElementContent } from 'hast';
import * as tree from './tree.ts';

const { attribute, element, is, isBlank, LIST, text } = tree;

interface Item {
  level: number;
  marker: string;
  body: Element;
}

const BULLET = /^[^\p{L}\p{N}]$/u;
/** Word's own bullets are letters in a font of symbols. */
const SYMBOL = /^[o§Øüvqnl]$/;
const TYPED_BULLET = /^\s*[•·▪◦●■](\s+|$)/;

function itemsOf(node: ElementContent, level = 1): (Item | ElementContent)[] {
  if (is(node, LIST)) {
    const google = /\blst-\S+-(\d)\b/.exec(attribute(node, 'className'))?.[1];
    const own = level + Number(google ?? 0);
    return node.children.flatMap((child) => itemsOf(child, is(child, LIST) ? own + 1 : own));
  }
  if (!is(node, /^(li|p)$/)) return [node];
  const marker = attribute(node, 'dataMarker');
  if (node.tagName === 'li') return [{ level, marker, body: { ...node, tagName: 'div' } }];
  if (node.properties.dataLevel) return [{ level: +node.properties.dataLevel, marker, body: node }];
  const first = tree.firstText(node);
  const bullet =
    attribute(node, 'className').startsWith('MsoList') && SYMBOL.test(first?.value ?? '')
      ? SYMBOL
      : TYPED_BULLET;
  if (!first || !bullet.test(first.value)) return [node];
  first.value = first.value.replace(bullet, '');
  return [{ level, marker: '•', body: node }];
}

/** The 2. above 2.1 numbers a section, and is no step of a list. */
function sectionsIn(entries: (Item | ElementContent)[]): Set<Item> {
  const sections = new Set<Item>();
  const latest = new Map<string, Item>();
  for (const entry of entries) {
    if (!('marker' in entry)) continue;
    const above = latest.get(/^\d+\.(?=\w)/.exec(entry.marker)?.[0] ?? '');
    if (above) sections.add(above);
    if (entry.marker) latest.set(entry.marker, entry);
    const inner = tree.descendants(entry.body).map((one) => attribute(one, 'dataMarker'));
    if (inner.some((one) => one.startsWith(entry.marker) && /^\d+\.\w/.test(one)))
      sections.add(entry);
  }
  return sections;
}

function nested(entries: (Item | ElementContent)[], isCell: boolean): ElementContent[] {
  const top = element('div');
  const sections = sectionsIn(entries);
  const isLettered = entries.some((entry) => 'marker' in entry && entry.marker === 'a');
  let open: { level: number; list: Element; item: Element; next: string }[] = [];
  for (const entry of entries) {
    if (!('marker' in entry)) {
      if (!isBlank(entry) || is(entry, /^hr$/)) open = [];
      (open.at(-1)?.item ?? top).children.push(entry);
      continue;
    }
    const { level, body } = entry;
    const marker =
      BULLET.test(entry.marker) || (SYMBOL.test(entry.marker) && !isLettered) ? '•' : entry.marker;
    shapeLists(body);
    // A cell may hold nothing but the number of its row.
    if (isBlank(body) && !isCell) continue;
    const isSection = isBlank(body) || tree.holds(body, tree.HEADING) || sections.has(entry);
    open = isSection ? [] : open.filter((one) => one.level <= level);
    const last = open.at(-1);
    // An item with no marker goes on with the one before it.
    const same = marker && last?.level === level ? open.pop() : undefined;
    const parent = open.at(-1)?.item ?? top;
    if (isSection || !/^(•|(0|[1-9]\d{0,8})\.)$/.test(marker)) {
      if (marker && marker !== '•') tree.prepend(body, [text(`${marker} `)]);
      parent.children.push(body);
      continue;
    }
    const list = same?.next === marker ? same.list : element(marker === '•' ? 'ul' : 'ol');
    if (!list.children.length) {
      list.properties.start = parseInt(marker) || 0;
      parent.children.push(list);
    }
    const item = element('li', [body]);
    list.children.push(item);
    open.push({ level, list, item, next: marker === '•' ? marker : `${parseInt(marker) + 1}.` });
  }
  return top.children;
}

/** A term stands at the start of its definition, as in a printed glossary. */
function joinTerms(list: Element): void {
  const parts = tree
    .elementsIn(list)
    .flatMap((one) => (is(one, /^div$/) ? tree.elementsIn(one) : one));
  for (const [at, term] of parts.entries()) {
    const definition = parts[at + 1];
    if (term.tagName !== 'dt' || !is(definition, /^dd$/) || tree.holds(term, tree.BLOCK)) continue;
    const runsOn = /[\d:.)\]]$/.test(tree.textOf(term));
    const lead = { ...term, tagName: 'span' };
    tree.prepend(definition, [lead, runsOn ? text(' ') : element('br')]);
    tree.erase(term);
  }
}

export function shapeLists(parent: Element): void {
  if (parent.tagName === 'dl') joinTerms(parent);
  if (/^d[ldt]$/.test(parent.tagName)) parent.tagName = 'div';
  const entries = parent.children.flatMap((child) => itemsOf(child));
  for (const entry of entries)
    if (!('marker' in entry) && entry.type === 'element') shapeLists(entry);
  parent.children = nested(entries, /^t[dh]$/.test(parent.tagName));
}
