/** Sets a sheet's blocks on sides of paper, so that the screen shows what will print. */
import { element } from '../../../ui/dom.ts';
import { fontSizeOf, paperOf, type Setting, type Sheet } from './blocks.ts';
import { choose, TYPE, type Choice } from './choose.ts';
import { deal } from './deal.ts';
import { drawSides } from './draw.ts';
import { measure, setPaper, type Measured } from './measure.ts';

/** The longest that the page goes without answering, but for one measuring. */
const SLICE_MS = 150;

export interface Fitted extends Pick<Choice, 'wanted' | 'leftOver'> {
  sides: number;
  /** Such as `a4-landscape`. */
  paper: string;
  landscape: boolean;
  /** The smallest type of the text, tables and notes, in points. */
  smallest: number;
}

/** What cannot be cut is better small than lost, or on a side that was not counted. Gives its type. */
function shrinkToFit(leaf: HTMLElement, size: number): number {
  const bands = leaf.firstElementChild as HTMLElement;
  const isOver = (): boolean =>
    leaf.offsetHeight > parseFloat(getComputedStyle(leaf).minHeight) + 2 ||
    bands.scrollWidth > bands.clientWidth + 2;
  // In large print the notes give way first.
  const foot = leaf.querySelector<HTMLElement>('.large .foot:not(:empty)');
  let notes = size;
  while (foot && notes > TYPE.usual && isOver()) foot.style.fontSize = fontSizeOf((notes -= 0.5));
  while (size > 1 && isOver()) {
    leaf.style.fontSize = fontSizeOf((size -= 0.25));
    if (size < notes) foot?.style.removeProperty('font-size');
  }
  return Math.min(size, notes);
}

/** Once `signal` is aborted it throws, and leaves the paper as it was. */
export async function fitSheet(
  paper: HTMLElement,
  sheet: Sheet,
  signal?: AbortSignal,
): Promise<Fitted> {
  // The paper may be scaled to the screen, so it cannot be measured on.
  const bench = element('div', {});
  const stand = element('div', { class: 'sheet-bench' }, bench);
  let rested = performance.now();
  async function measured(setting: Setting): Promise<Measured> {
    stand.remove();
    if (performance.now() - rested > SLICE_MS) {
      await new Promise((resume) => setTimeout(resume));
      rested = performance.now();
    }
    signal?.throwIfAborted();
    bench.replaceChildren();
    document.body.append(stand);
    return measure(bench, sheet, setting, sheet.isLarge ? TYPE.usual : TYPE.smallest);
  }

  const { setting, wishes, wanted, leftOver } = await choose(sheet, measured);
  const laid = await measured(setting);
  const sides = deal(laid.slices, laid.frame, wishes);
  const leaves = drawSides(sheet, laid, sides);
  stand.remove();
  setPaper(paper, sheet, setting);
  paper.replaceChildren(...leaves);
  const sizes = leaves.map((leaf) => shrinkToFit(leaf, setting.size));
  const tooSmall = sides
    .filter((_, at) => (sizes[at] ?? 0) < TYPE.smallest)
    .map(({ run: [, to] }) => sheet.parts[laid.slices[to - 1]?.section ?? 0]?.name ?? '');
  const least = Math.floor((4 * Math.min(...sizes) * laid.smallest) / setting.size) / 4;
  return {
    sides: leaves.length,
    paper: paperOf(sheet, setting),
    landscape: setting.landscape,
    // Notes keep the usual type when the rest grows.
    smallest: sheet.isLarge ? least : Math.min(least, TYPE.usual),
    wanted,
    leftOver: [...new Set([...leftOver, ...tooSmall])],
  };
}
