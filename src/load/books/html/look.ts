/** Writes into the tree what a browser would show: emphasis on each text, a marker on each item. */
import type { Element, ElementContent } from 'hast';
import { Counters } from './counters.ts';
import { numeral } from './numerals.ts';
import { cascade, selectorNames, type Style } from './styles.ts';
import { attribute, element, elementsIn, erase, prepend, text, textOf, LIST } from './tree.ts';

/** By the tag that says so, innermost first. */
type Emphasis = Record<'em' | 'strong' | 'del', boolean>;

const TAGS = { em: /^(i|em|cite|dfn|mark|u)$/, strong: /^(b|strong|dt)$/, del: /^(s|strike|del)$/ };
const TYPES: Style = { a: 'lower-alpha', A: 'upper-alpha', i: 'lower-roman', I: 'upper-roman' };
const LIST_STYLE = /\b(none|disc|circle|square|decimal[\w-]*|(lower|upper)-\w+)\b/;

function emphasisOf(tag: string, style: Style, outer: Emphasis): Emphasis {
  const weight = style['font-weight'] ?? /\bbold\b/.exec(style.font ?? '')?.[0];
  const slant = style['font-style'] ?? /\bitalic\b/.exec(style.font ?? '')?.[0];
  return {
    em: slant ? /italic|oblique/i.test(slant) : outer.em || TAGS.em.test(tag),
    strong: weight ? /bold|[6-9]00/i.test(weight) : outer.strong || TAGS.strong.test(tag),
    del: outer.del || TAGS.del.test(tag) || /line-through/i.test(style['text-decoration'] ?? ''),
  };
}

const whole = (node: Element, name: string): number | undefined =>
  /^-?\d+/.test(attribute(node, name)) ? parseInt(attribute(node, name)) : undefined;

interface Around {
  emphasis: Emphasis;
  /** Headings and code have a look of their own. */
  isPlain: boolean;
  list: { style: string; step: number };
}

/** Sets `dataMarker` on what is a list's item, `dataLevel` if Word wrote it, and `hidden`. */
export function applyStyles(page: Element, css: string): void {
  const stylesOf = cascade(css);
  const counters = new Counters();
  const path: string[][] = [];

  function visit(node: Element, outer: Around): void {
    const depth = path.push(selectorNames(node));
    const { own, before, marker } = stylesOf(node, path);
    const { tagName: tag, properties } = node;
    const type = attribute(node, 'type');
    const style =
      LIST_STYLE.exec(own['list-style'] ?? '')?.[0] ?? (type === '1' ? 'decimal' : TYPES[type]);
    const around: Around = {
      emphasis: emphasisOf(tag, own, outer.emphasis),
      isPlain: outer.isPlain || /^(h[1-6]|pre|code)$/.test(tag),
      list: outer.list,
    };
    if (/^h[1-6]$/.test(tag)) around.emphasis = { ...around.emphasis, em: false };
    if (LIST.test(tag)) {
      const step = properties.reversed ? -1 : 1;
      const first = step > 0 ? 1 : elementsIn(node).filter((one) => one.tagName === 'li').length;
      counters.reset('list-item', (whole(node, 'start') ?? first) - step, depth + 1);
      around.list = { style: style ?? (tag === 'ol' ? 'decimal' : 'disc'), step };
    }
    counters.apply(own, depth);
    const item = tag === 'li' ? counters.named('list-item', depth) : undefined;
    if (item) item.value = whole(node, 'value') ?? item.value + outer.list.step;
    if (before.content) counters.apply(before, depth + 1);
    let lead = counters.show(before.content);
    if (item) {
      const shown = style ?? outer.list.style;
      if (marker.content) properties.dataMarker = counters.show(marker.content);
      else if (shown === 'none' || (lead && own.display && own.display !== 'list-item'))
        [properties.dataMarker, lead] = [lead, ''];
      else if (/disc|circle|square/.test(shown)) properties.dataMarker = '•';
      else properties.dataMarker = `${numeral(item.value, shown)}.`;
    }
    if (own.display === 'none') properties.hidden = true;
    const level = /level(\d)/.exec(own['mso-list'] ?? '')?.[1];
    if (level && tag === 'p') properties.dataLevel = level;
    if (own['mso-list'] === 'Ignore') {
      const shown = textOf(node);
      erase(node);
      if (paragraph?.properties.dataLevel) paragraph.properties.dataMarker = shown;
      else node.children = [text(`${shown} `)];
    }
    if (/^(p|h[1-6]|li)$/.test(tag)) paragraph = node;

    // Emphasis goes round each text, since an unclosed tag may hold whole chapters.
    if (tag !== 'dt' && Object.values(TAGS).some((tags) => tags.test(tag))) node.tagName = 'span';
    if (tag === 'span' && /^(super|sub)$/.test(own['vertical-align'] ?? ''))
      node.tagName = own['vertical-align'] === 'sub' ? 'sub' : 'sup';
    node.children = node.children.map((child) => {
      if (child.type !== 'element') return dressed(child, around);
      visit(child, around);
      return child;
    });
    if (/[\p{L}\p{N}]/u.test(lead)) prepend(node, [text(`${lead} `)]);
    counters.leave(depth);
    path.pop();
  }

  let paragraph: Element | undefined;
  const emphasis = { em: false, strong: false, del: false };
  visit(page, { emphasis, isPlain: false, list: { style: 'disc', step: 1 } });
}

function dressed(node: ElementContent, { emphasis, isPlain }: Around): ElementContent {
  if (node.type !== 'text' || !/\S/.test(node.value)) return node;
  return Object.entries(emphasis)
    .filter(([tag, on]) => on && (!isPlain || tag !== 'strong'))
    .reduce<ElementContent>((inner, [tag]) => element(tag, [inner]), node);
}
