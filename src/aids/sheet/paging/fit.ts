/** Finds the type, the columns and the way up in which a sheet fits its sides, and sets it so. */
import { element } from '../../../ui/dom.ts';
import { fontSizeOf, paperOf, type Setting, type Sheet } from './blocks.ts';
import { deal, type Side, type Wishes } from './deal.ts';
import { drawSides } from './draw.ts';
import { measure, setPaper, type Measured } from './measure.ts';

/** In points. */
export const TYPE = { smallest: 7, usual: 9, large: 12 };
const SMALLER = [8.5, 8, 7.5, TYPE.smallest];
const LARGER = [11, 10.5, 10, 9.5];
/** One sheet of paper. */
const SIDES = 2;

/** The plainest first. */
const LAYOUTS: Omit<Setting, 'size'>[] = [
  { landscape: false, columns: 2, packed: false },
  { landscape: false, columns: 2, packed: true },
  { landscape: true, columns: 3, packed: false },
  { landscape: true, columns: 3, packed: true },
  { landscape: true, columns: 2, packed: true },
  { landscape: false, columns: 3, packed: true },
];

export interface Fitted {
  sides: number;
  /** Such as `a4-landscape`. */
  paper: string;
  landscape: boolean;
  /** The smallest type of the text, tables and notes, in points. */
  smallest: number;
  /** The sides that it was to fit, and the sections without which it would. */
  wanted: number;
  leftOver: string[];
}

interface Attempt {
  setting: Setting;
  wishes: Wishes;
  sides: number;
  /** 0 if it fits well, 1 if only with a short table cut or a new side not begun, and 2 if not at all. */
  flaw: number;
  excess: number;
}

const best = (attempts: Attempt[]): Attempt =>
  [...attempts].sort(
    (a, b) => a.flaw - b.flaw || a.excess - b.excess || (a.flaw > 1 ? a.sides - b.sides : 0),
  )[0] as Attempt;

const cutsShortTable = ({ slices }: Measured, sides: Side[]): boolean =>
  sides.some(({ bands }) => bands.flat().some(([from]) => slices[from]?.seam === 'last-resort'));

/** Takes the sections in order, and passes over each that there is no room left for. */
function leftOverIn({ slices, frame }: Measured, { parts }: Sheet, wanted: number): string[] {
  const left = new Set<number>();
  for (let last = 1; last < parts.length; last++) {
    const taken = slices.filter(({ section }) => section <= last && !left.has(section));
    if (deal(taken, frame).length > wanted) left.add(last);
  }
  return [...left].map((at) => parts[at]?.name ?? '');
}

/** What cannot be cut is better small than lost, or on a side that was not counted. Gives its type. */
function shrinkToFit(leaf: HTMLElement, size: number): number {
  const bands = leaf.firstElementChild as HTMLElement;
  const isOver = (): boolean =>
    leaf.offsetHeight > parseFloat(getComputedStyle(leaf).minHeight) + 2 ||
    bands.scrollWidth > bands.clientWidth + 2;
  while (size > 1 && isOver()) leaf.style.fontSize = fontSizeOf((size -= 0.25));
  return size;
}

export function fitSheet(paper: HTMLElement, sheet: Sheet): Fitted {
  // The paper may be scaled to the screen, so it cannot be measured on.
  const bench = element('div', {});
  const stand = document.body.appendChild(element('div', { class: 'sheet-bench' }, bench));
  const isLarge = sheet.classes.includes('large');
  const newSides = sheet.parts.flatMap(({ newSide }, at) => (newSide && at > 1 ? at : []));
  const wanted = isLarge ? Infinity : Math.max(SIDES, newSides.length + 1);
  const measured = (setting: Setting): Measured =>
    measure(bench, sheet, setting, isLarge ? TYPE.usual : TYPE.smallest);

  function attempt(
    setting: Setting,
    most = wanted,
    all: Wishes[] = [{ whole: true, newSides }, { newSides }, {}],
  ): Attempt {
    const laid = measured(setting);
    const tried = all.map((wishes) => {
      const sides = deal(laid.slices, laid.frame, wishes);
      const isFlawed = !wishes.newSides || cutsShortTable(laid, sides);
      const flaw = sides.length > most ? 2 : Number(isFlawed);
      return { setting, wishes, sides: sides.length, flaw, excess: laid.excess };
    });
    // With no hope of fitting, it may as well be tidy.
    return tried.some(({ flaw }) => flaw < 2) ? best(tried) : (tried[0] as Attempt);
  }

  function attemptsAt(size: number, layouts: typeof LAYOUTS): Attempt[] {
    const attempts: Attempt[] = [];
    for (const layout of layouts) {
      const next = attempt({ ...layout, size });
      attempts.push(next);
      if (next.flaw === 0 && next.excess === 1) break;
    }
    return attempts;
  }

  function grown(usual: Attempt): Attempt {
    for (const size of usual.excess === 1 ? LARGER : []) {
      const next = attempt({ ...usual.setting, size }, usual.sides, [usual.wishes]);
      if (next.flaw === 0 && next.excess === 1) return next;
    }
    return usual;
  }

  function choose(): [Attempt, leftOver: string[]] {
    // Three columns of an upright side are too narrow for large print.
    if (isLarge) return [best(attemptsAt(TYPE.large, LAYOUTS.slice(0, -1))), []];
    const usual = best(attemptsAt(TYPE.usual, LAYOUTS));
    if (usual.flaw === 0) return [grown(usual), []];
    const smallest = LAYOUTS.map((layout) => attempt({ ...layout, size: TYPE.smallest }));
    const hopeful = smallest.filter(({ flaw }) => flaw < 2).map(({ setting }) => setting);
    if (hopeful.length === 0 && usual.flaw > 1) {
      const lists = smallest.map(({ setting }) => leftOverIn(measured(setting), sheet, wanted));
      return [usual, lists.sort((a, b) => a.length - b.length)[0] ?? []];
    }
    let chosen = usual;
    for (const size of hopeful[0] ? SMALLER : []) {
      const next = best(attemptsAt(size, hopeful));
      if (next.flaw < chosen.flaw) chosen = next;
      if (chosen.flaw === 0) break;
    }
    return [chosen, []];
  }

  const [{ setting, wishes }, leftOver] = choose();
  const laid = measured(setting);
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
    smallest: isLarge ? least : Math.min(least, TYPE.usual),
    wanted: isLarge ? SIDES : wanted,
    leftOver: [...new Set([...leftOver, ...tooSmall])].filter(Boolean),
  };
}
