/** Finds where a laid-out block may be cut: between paragraphs, items and rows, and between the lines of a long paragraph. */
import { endsInOpening, NEVER_CUT, placeInLines, type Place } from '../../../ui/paper/cut.ts';
import type { Seam } from './deal.ts';

export interface Cut {
  /** From the top of the window. */
  y: number;
  /** The height of the heading that is given again after it. */
  repeat: number;
  seam: Seam;
  /** It costs a search, so only those that are used are asked. */
  place: () => Place | undefined;
}

/** The fewest lines or rows on either side of a cut. */
const FEWEST = 2;
/** A table that takes more of a side than this is cut wherever it suits. */
const TALL = 0.92;

const boxOf = (element: Element): DOMRect => element.getBoundingClientRect();
const isBlock = (element: Element): boolean =>
  !getComputedStyle(element).display.startsWith('inline');

function isBoxed(element: Element): boolean {
  const { breakInside, borderLeftWidth } = getComputedStyle(element);
  return (
    !element.matches('.block, table *') &&
    (breakInside === 'avoid' || parseFloat(borderLeftWidth) > 0)
  );
}

function betweenLines(block: Element, repeat: number, seam: Seam): Cut[] {
  const { top, height } = boxOf(block);
  const line = parseFloat(getComputedStyle(block).lineHeight);
  const count = Math.floor(height / line + 0.1) - 2 * FEWEST + 1;
  if (count < 2 || block.querySelector('img, svg')) return [];
  return Array.from({ length: count }, (_, at) => {
    const y = top + (at + FEWEST) * line;
    return { y, repeat, seam, place: () => placeInLines(block, y + line / 3, true) };
  });
}

export function cutsIn(block: Element, room: number, repeat = 0, seam: Seam = 'free'): Cut[] {
  if (block.matches(`${NEVER_CUT}, figure, .key-lists`)) return [];
  const children = [...block.children].filter(isBlock);
  if (children.length === 0) return betweenLines(block, repeat, seam);
  if (block instanceof HTMLTableElement) {
    repeat += block.tHead ? boxOf(block.tHead).height + 3 : 0;
    if (boxOf(block).height < room * TALL) seam = 'last-resort';
  } else if (block.matches('.lines')) repeat += boxOf(children[0] as Element).height + 2;
  else if (isBoxed(block) && boxOf(block).height < room / 4) return [];

  const shown = children
    .map((child) => ({ child, box: boxOf(child) }))
    .filter(({ box }) => box.height > 0);
  const isBeside = shown.some(
    ({ box }, at) => box.top < (shown[at - 1]?.box.bottom ?? box.top) - 2,
  );
  if (isBeside) return [];
  const margin = block.matches('tbody') ? FEWEST : 1;
  /** A cell of a row above may reach further down. */
  let reach = -Infinity;
  return shown.flatMap(({ child, box }, at) => {
    const isAtEdge = at < margin || at > shown.length - margin;
    const before = shown[at - 1]?.child ?? null;
    const isOpen = at > 0 && reach < box.top + 2 && !endsInOpening(before);
    for (const cell of child.querySelectorAll(':scope > [rowspan]'))
      reach = Math.max(reach, boxOf(cell).bottom);
    const own: Cut = {
      y: box.top,
      repeat,
      seam: isAtEdge && boxOf(block).height < room * TALL ? 'last-resort' : seam,
      place: () => [block, [...block.childNodes].indexOf(child)],
    };
    return [...(isOpen ? [own] : []), ...cutsIn(child, room, repeat, seam)];
  });
}
