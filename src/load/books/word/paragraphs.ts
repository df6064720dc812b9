/** Works out what each paragraph is from its styles, and tells mammoth by a style of our own. */
import { oneLine } from '../nodes.ts';
import type { Marker } from './numbering.ts';
import { CONTENTS, type Drop } from './settle.ts';
import { setting, type Styles } from './styles.ts';
import * as xml from './xml.ts';

const { all, attribute, child, isOn, make, replace, settingsOf, textOf, value } = xml;

/** Items are written as Word's own web pages have them, so one step nests the lists of both. */
export const STYLE_MAP = [
  ...[1, 2, 3, 4, 5, 6].map((depth) => `p.heading${depth} => h${depth}:fresh`),
  ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map(
    (level) => `p.item${level} => p[style='mso-list:level${level}']:fresh`,
  ),
  "r.marker => span[style='mso-list:Ignore']",
  'p.caption => p.caption:fresh',
  'p.quote => blockquote > p:fresh',
  'u => u',
];

/** Word keeps the English names of its own styles in every language. Other programs may not. */
const HEADING = /^(?:heading|überschrift|titre|t[ií]tulo|titolo|nag[łl]ówek|kop|rubrik) ?([1-9])$/i;

function depthOf(holders: Element[], id: string | undefined): number | undefined {
  for (const holder of holders) {
    const level = value(holder, 'pPr', 'outlineLvl');
    const named = HEADING.exec(value(holder, 'name') ?? '')?.[1];
    // Level 9 is Word's "body text".
    if (level) return +level < 9 ? +level + 1 : undefined;
    if (named) return +named;
  }
  return Number(HEADING.exec(id ?? '')?.[1]) || undefined;
}

/** Mammoth sees only the emphasis that is set on a run itself. */
function spellOutRuns(paragraph: Element, inherited: Element[], styles: Styles, drop: Drop): void {
  let hidden = '';
  for (const run of all(paragraph, 'r')) {
    const id = value(run, 'rPr', 'rStyle');
    const holders = [run, ...(id ? styles(id) : []), ...inherited];
    if (isOn(setting(holders, 'rPr', 'vanish')) && !child(run, 'fldChar')) {
      hidden += textOf(run);
      replace(run);
    }
    replace(child(run, 'rPr', 'rStyle'));
    for (const name of ['b', 'i', 'strike', 'vertAlign']) {
      const found =
        setting(holders, 'rPr', name) ??
        (name === 'strike' ? setting(holders, 'rPr', 'dstrike') : undefined);
      if (found && !child(run, 'rPr', name))
        settingsOf(run).appendChild(make(run, name, attribute(found, 'val') ?? '1'));
    }
  }
  if (hidden.trim()) drop('hidden text', hidden);
}

/** Gives the words of the first paragraph in the Title style. */
export function nameParagraphs(
  root: Element,
  styles: Styles,
  count: (holders: Element[]) => Marker | undefined,
  drop: Drop,
): string | undefined {
  let title: string | undefined;
  for (const paragraph of all(root, 'p')) {
    const id = value(paragraph, 'pPr', 'pStyle');
    const chain = styles(id);
    const isNamed = (name: RegExp) => chain.some((style) => name.test(value(style, 'name') ?? ''));
    if (isNamed(/^(toc \d|toc heading|contents \d|contents heading)$/i)) {
      drop(CONTENTS, textOf(paragraph));
      replace(paragraph);
      continue;
    }
    const isTitle = !title && /^title$/i.test(value(chain[0], 'name') ?? '');
    const depth = isTitle ? 1 : depthOf([paragraph, ...chain], id);
    const marker = count([paragraph, ...chain]);
    spellOutRuns(paragraph, depth ? [] : chain, styles, drop);
    if (isTitle) title = oneLine(textOf(paragraph));

    let kind = isNamed(/caption$/i)
      ? 'caption'
      : isNamed(/quot(e|ations)$|^block text$/i)
        ? 'quote'
        : '';
    if (marker) kind = `item${marker.level + 1}`;
    if (depth) kind = `heading${Math.min(depth, 6)}`;
    const start = [make(paragraph, 'pPr', kind ? [make(paragraph, 'pStyle', kind)] : [])];
    if (marker?.text && !(depth && (marker.text === '•' || !textOf(paragraph).trim()))) {
      const style = make(paragraph, 'rPr', [make(paragraph, 'rStyle', 'marker')]);
      start.push(make(paragraph, 'r', [style, xml.makeText(paragraph, marker.text)]));
    }
    replace(settingsOf(paragraph), ...start);
  }
  return title;
}
