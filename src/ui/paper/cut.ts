/** Finds where a page of laid-out text ends, and cuts it off there. */

export type Place = [parent: Node, offset: number];

/** No page ends with one of these. */
const OPENING =
  'h1, h2, h3, h4, h5, h6, .heading, .kicker, summary, caption, colgroup, thead, dt, .opening';
export const NEVER_CUT = `${OPENING}, tr, img, svg, math`;
/** These move to the next page whole, unless they would fill most of it. */
const KEPT_WHOLE = 'table, figure, details, aside, .note, .notice, dl > div';
/** The fewest lines of a paragraph on either side of a cut. */
const LINES = 2;

function boxOf(node: Node): DOMRect {
  const own = node instanceof Element && node.getBoundingClientRect();
  if (own && own.height > 0) return own;
  const range = new Range();
  range.selectNodeContents(node);
  return range.getBoundingClientRect();
}

const isInline = (node: Node): boolean =>
  !(node instanceof Element) || getComputedStyle(node).display.startsWith('inline');

/** Spaces between blocks, and what is hidden, take no room. */
function shownBefore(node: Node | null): Node | null {
  while (node && (boxOf(node).height === 0 || (node instanceof Text && !node.data.trim())))
    node = node.previousSibling;
  return node;
}

export function endsInOpening(node: Node | null): boolean {
  if (!(node instanceof Element)) return false;
  return node.matches(OPENING) || endsInOpening(shownBefore(node.lastChild));
}

/** A cell of a row above reaches into it. */
function isSpanned(row: Node): boolean {
  if (!(row instanceof HTMLTableRowElement)) return false;
  const spanning = row.parentElement?.querySelectorAll(':scope > tr > [rowspan]') ?? [];
  const { top } = boxOf(row);
  return [...spanning].map(boxOf).some((cell) => cell.top < top - 1 && cell.bottom > top + 1);
}

/** Before a child, or before the headings that lead up to it. Nothing, if that is its parent's start. */
function placeBefore(child: Node, isForced: boolean): Place | undefined {
  const before = shownBefore(child.previousSibling);
  if (!before || !child.parentNode) return undefined;
  if (!isForced && (endsInOpening(before) || isSpanned(child))) {
    const inside = before instanceof Element && !before.matches(NEVER_CUT);
    const last = inside && shownBefore(before.lastChild);
    return (last && placeBefore(last, false)) || placeBefore(before, false);
  }
  return [child.parentNode, [...child.parentNode.childNodes].indexOf(child as ChildNode)];
}

/** Before the first word on a line that passes the limit. */
export function placeInLines(block: Element, limit: number, isForced: boolean): Place | undefined {
  const { top, bottom } = boxOf(block);
  const line = parseFloat(getComputedStyle(block).lineHeight) || 20;
  const end = Math.min(limit, bottom - LINES * line + 1);
  if (!isForced && end - top < LINES * line) return undefined;
  const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  const word = new Range();
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (boxOf(text).bottom <= end || text.parentElement?.closest('svg, math')) continue;
    for (const { 0: letters, index } of (text as Text).data.matchAll(/\S{1,40}/g)) {
      word.setStart(text, index);
      word.setEnd(text, index + letters.length);
      const box = word.getBoundingClientRect();
      if (box.bottom > end) return box.top > top + line / 2 ? [text, index] : undefined;
    }
  }
  return undefined;
}

/** When it `isForced`, any place is better than none. */
function placeIn(
  parent: Element,
  limit: number,
  room: number,
  isForced: boolean,
): Place | undefined {
  for (const child of parent.childNodes) {
    const { bottom, height } = boxOf(child);
    if (bottom <= limit || height === 0) continue;
    if (isInline(child)) {
      const before = shownBefore(child.previousSibling);
      const startsLine = !before || boxOf(before).bottom <= boxOf(child).top + 1;
      const isApart = startsLine && (!child.textContent || !before || !isInline(before));
      return (
        placeInLines(parent, limit, isForced) ??
        (isApart ? placeBefore(child, isForced) : undefined)
      );
    }
    const block = child as Element;
    const isKept = block.matches(KEPT_WHOLE) || getComputedStyle(block).breakInside === 'avoid';
    const isWhole =
      block.matches(NEVER_CUT) ||
      (isKept && height <= room * (block.matches('table') ? 0.4 : 0.66));
    return (!isWhole && placeIn(block, limit, room, isForced)) || placeBefore(child, isForced);
  }
  return undefined;
}

/** What a list or table needs to go on overleaf. `front` is the part of `rest` that was cut off. */
function carryOver(front: Element, rest: Element, isItemCut: boolean): void {
  rest.removeAttribute('id');
  rest.classList.add('continued');
  // The site's scripts take a rule's box to have a heading. Its text looks the same as prose.
  rest.classList.replace('rule', 'prose');
  if (front instanceof HTMLOListElement && rest instanceof HTMLOListElement) {
    let number = front.start - 1;
    for (const item of front.querySelectorAll<HTMLLIElement>(':scope > li'))
      number = item.value || number + 1;
    rest.start = isItemCut ? number : number + 1;
  }
  if (front instanceof HTMLTableElement && front.tHead) {
    const head = front.tHead.cloneNode(true) as Element;
    for (const named of head.querySelectorAll('[id]')) named.removeAttribute('id');
    rest.prepend(head);
  }
  // Or it would be given a summary in the browser's words.
  if (front instanceof HTMLDetailsElement) rest.prepend(document.createElement('summary'));
}

/** The author's own `break-after: page` or `break-before: page`. */
function forcedEnd(text: Element, top: number): number {
  const ends = [...text.querySelectorAll<HTMLElement>('[style*="break-"]')].flatMap((each) => [
    each.style.breakBefore === 'page' ? each.getBoundingClientRect().top : [],
    each.style.breakAfter === 'page' ? each.getBoundingClientRect().bottom : [],
  ]);
  return Math.min(...ends.flat().filter((end) => end > top + 40)) + 1;
}

/** Takes from `text` what fills `room` pixels. What cannot be cut is taken whole, so it may be more. */
export function cutPage(text: HTMLElement, room: number): HTMLElement {
  const { top, bottom } = text.getBoundingClientRect();
  let limit = Math.min(top + room, forcedEnd(text, top));
  let place = placeIn(text, limit, room, false);
  // A page that is a little too full is set smaller, sooner than leave a heading behind.
  for (; !place && limit < bottom; limit += room / 20)
    place = placeIn(text, limit, room, limit > top + room * 1.3);
  return cutAt(text, place);
}

/** Takes from `text` all that comes before a place. */
export function cutAt(text: HTMLElement, place?: Place): HTMLElement {
  const range = new Range();
  range.selectNodeContents(text);
  if (place) range.setEnd(...place);
  const open: Element[] = [];
  for (let at = range.endContainer; at !== text; at = at.parentNode ?? text)
    if (at instanceof Element) open.unshift(at);
  const page = text.cloneNode() as HTMLElement;
  page.append(range.extractContents());
  let front: Element | null = page;
  open.forEach((rest, depth) => {
    front = front?.lastElementChild ?? null;
    if (front) carryOver(front, rest, depth + 1 < open.length);
  });
  return page;
}
