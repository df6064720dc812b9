/** Makes a sheet's blocks of a rule as its own page draws it. */
import { element } from '../../../ui/dom.ts';

/** Of no use on a sheet. A rule's questions would crowd it out. */
const LEFT_OUT =
  ':scope > :is(.heading, .rule), [data-footnotes], .addendum.question, .addenda details, .original u, .original a';
/** These only serve a screen. */
const UNWRAPPED = 'a, table-frame, .scroller, [data-island], [data-slot]';
/** A scan prints at some 200 dots an inch. A drawing is to the type as it is on its page. */
const PIXELS_PER_EM = { scan: 25, drawing: 16 };
const FIGURE = 'table, figure';

export const headingOf = (box: Element): HTMLElement | null =>
  box.querySelector(':scope > .heading > [id]');

/** A footnote of the page stands where it is cited, since the page's foot stays behind. */
function inlineFootnotes(copy: Element, page: Element): void {
  for (const link of copy.querySelectorAll('[data-footnote-ref]')) {
    const id = decodeURI(link.getAttribute('href') ?? '').slice(1);
    const note = page.querySelector(`[id="${CSS.escape(id)}"]`)?.textContent?.trim();
    (link.closest('sup') ?? link).replaceWith(note ? ` (${note})` : '');
  }
}

/** What is in a rule's box, or in a page's opening, without its heading and its sub-rules. */
export function textOf(nodes: Node[], page: Element): HTMLElement {
  const copy = element('div', {}, ...nodes.map((node) => node.cloneNode(true)));
  inlineFootnotes(copy, page);
  for (const each of copy.querySelectorAll(LEFT_OUT)) each.remove();
  // Rules inside a component, such as the steps of an example, stay where it has them.
  for (const bar of copy.querySelectorAll('.heading'))
    bar.replaceWith(element('h3', { class: 'minor' }, bar.textContent ?? ''));
  // A written table is not a grid of results, and takes none of its styles.
  for (const table of copy.querySelectorAll('table-frame table')) table.className = 'written';
  for (const cell of copy.querySelectorAll('.written .label')) cell.classList.remove('label');
  for (const each of copy.querySelectorAll(UNWRAPPED)) each.replaceWith(...each.childNodes);
  for (const each of copy.querySelectorAll('details, summary'))
    each.replaceWith(
      element(each.matches('summary') ? 'p' : 'div', { class: each.className }, ...each.childNodes),
    );
  for (const each of copy.querySelectorAll('.addenda:empty, p:empty')) each.remove();
  for (const picture of copy.querySelectorAll<HTMLImageElement>('img[width]')) {
    const isScan = picture.matches('.plate:not([src^="data:image/svg"])');
    const ems = Number(picture.getAttribute('width')) / PIXELS_PER_EM[isScan ? 'scan' : 'drawing'];
    picture.style.setProperty('--natural', `${ems}em`);
  }
  return copy;
}

/** A rule with no title has its number run into its text. */
export function addHeading(text: HTMLElement, box: Element, isTop: boolean): void {
  const words = [...(headingOf(box)?.cloneNode(true).childNodes ?? [])];
  const first = text.querySelector(':scope > p:not([class])');
  const isRunIn =
    first &&
    box.matches('.untitled') &&
    !first.previousElementSibling?.matches(':not(.stand-in, .original)');
  const heading = element(
    isRunIn ? 'b' : 'h3',
    { class: isTop || isRunIn ? undefined : 'minor' },
    ...words,
  );
  for (const link of heading.querySelectorAll('a')) link.replaceWith(...link.childNodes);
  if (isRunIn) first.prepend(heading, ' ');
  else text.prepend(heading);
}

/** Each table and picture is a block of its own, since it may need more than a column. */
export function blocksOf(text: HTMLElement, classes: string, lang?: string): HTMLElement[] {
  const corrected = text.querySelector('.erratum') ? ' corrected' : '';
  const blocks: HTMLElement[] = [];
  let isApart = true;
  for (const node of [...text.childNodes]) {
    if (!(node instanceof Element) && !(node instanceof Text && node.data.trim())) continue;
    const isFigure =
      node instanceof Element && (node.matches(FIGURE) || !!node.querySelector(FIGURE));
    if (isApart || isFigure)
      blocks.push(element('div', { class: `block text quoted ${classes}${corrected}`, lang }));
    blocks.at(-1)?.append(node);
    isApart = isFigure;
  }
  for (const block of blocks)
    if (block.childNodes.length === 1 && block.firstElementChild?.matches('h3'))
      block.classList.add('opening');
  return blocks;
}

/** A note that several rules rest on is explained at the first, and named at the others. */
export function shortenRepeats(blocks: HTMLElement[]): void {
  const told = new Set<string | null>();
  for (const reasons of blocks.flatMap((block) => [...block.querySelectorAll('.note > p + p')])) {
    if (told.has(reasons.textContent)) reasons.remove();
    told.add(reasons.textContent);
  }
}
