/** Finds the type, the columns and the way up in which a sheet fits its sides. */
import type { Setting, Sheet } from './blocks.ts';
import { deal, resumes, type Side, type Wishes } from './deal.ts';
import type { Measured } from './measure.ts';

/** In points. */
export const TYPE = { smallest: 7, usual: 9, large: 12 };
const SMALLER = [8.5, 8, 7.5, TYPE.smallest];
const LARGER = [11, 10.5, 10, 9.5];
/** One sheet of paper. */
const SIDES = 2;

type Layout = Omit<Setting, 'size'>;

/** The plainest first. The last has columns too narrow for large print. */
const LAYOUTS: Layout[] = [
  { landscape: false, columns: 2, packed: false },
  { landscape: false, columns: 2, packed: true },
  { landscape: true, columns: 3, packed: false },
  { landscape: true, columns: 3, packed: true },
  { landscape: true, columns: 2, packed: true },
  { landscape: false, columns: 3, packed: true },
];

export interface Choice {
  setting: Setting;
  wishes: Wishes;
  /** The sides that it was to fit, and the sections without which it would. */
  wanted: number;
  leftOver: string[];
}

interface Attempt extends Pick<Choice, 'setting' | 'wishes'> {
  sides: number;
  /** 0 if it fits well, 1 if only with a short table cut, a side too full or a new one not begun, and 2 if not at all. */
  flaw: number;
  excess: number;
  /** A section goes on overleaf. */
  isCut: boolean;
}

/** Where nothing fits, fewer sides are better. Of equals, the first. */
const best = (attempts: Attempt[]): Attempt =>
  [...attempts].sort(
    (a, b) => a.flaw - b.flaw || a.excess - b.excess || (a.flaw > 1 ? a.sides - b.sides : 0),
  )[0] as Attempt;

const isPerfect = ({ flaw, excess }: Attempt): boolean => flaw === 0 && excess === 1;

const cutsShortTable = ({ slices }: Measured, sides: Side[]): boolean =>
  sides.some(({ bands }) => bands.flat().some(([from]) => slices[from]?.seam === 'last-resort'));

/** Takes the sections in order, and passes over each that there is no room left for. */
function leftOverIn({ slices, frame }: Measured, { parts }: Sheet, wanted: number): string[] {
  const left = new Set<number>();
  for (let last = 0; last < parts.length; last++) {
    const taken = slices.filter(({ section }) => section <= last && !left.has(section));
    if (deal(taken, frame).length > wanted) left.add(last);
  }
  return [...left].map((at) => parts[at]?.name ?? '');
}

export async function choose(
  sheet: Sheet,
  measure: (setting: Setting) => Promise<Measured>,
): Promise<Choice> {
  const newSides = sheet.parts.flatMap(({ newSide }, at) => (newSide && at > 1 ? at : []));
  const wanted = Math.max(SIDES, newSides.length + 1);
  const allWishes: Wishes[] = [{ whole: true, newSides }, { newSides }, {}];
  const chosen = ({ setting, wishes }: Attempt, leftOver: string[] = []): Choice => ({
    setting,
    wishes,
    wanted,
    leftOver,
  });

  async function attempt(setting: Setting, most: number, tried = allWishes): Promise<Attempt> {
    const laid = await measure(setting);
    return best(
      tried.map((wishes) => {
        const sides = deal(laid.slices, laid.frame, wishes);
        const isFlawed =
          !wishes.newSides || cutsShortTable(laid, sides) || sides.some((side) => side.isOverfull);
        const flaw = sides.length > most ? 2 : Number(isFlawed);
        const isCut = sides.some(({ run: [from] }) => resumes(laid.slices, from));
        return { setting, wishes, sides: sides.length, flaw, excess: laid.excess, isCut };
      }),
    );
  }

  async function bestAt(size: number, layouts: Layout[], most = wanted): Promise<Attempt> {
    const attempts: Attempt[] = [];
    for (const layout of layouts)
      if (!attempts.some(isPerfect)) attempts.push(await attempt({ ...layout, size }, most));
    return best(attempts);
  }

  if (sheet.isLarge) return chosen(await bestAt(TYPE.large, LAYOUTS.slice(0, -1), Infinity));
  const usual = await bestAt(TYPE.usual, LAYOUTS);
  for (const size of isPerfect(usual) ? LARGER : []) {
    const grown = await attempt({ ...usual.setting, size }, usual.sides, [usual.wishes]);
    // Larger type must not send more of a section, such as a table's modifiers, overleaf.
    if (isPerfect(grown) && !grown.isCut) return chosen(grown);
  }
  if (usual.flaw === 0) return chosen(usual);

  const [hopeful, leftOver]: [Layout[], string[][]] = [[], []];
  for (const layout of LAYOUTS) {
    const laid = await measure({ ...layout, size: TYPE.smallest });
    if (deal(laid.slices, laid.frame).length <= wanted) hopeful.push(layout);
    else leftOver.push(leftOverIn(laid, sheet, wanted));
  }
  let fittest = usual;
  for (const size of hopeful[0] ? SMALLER : []) {
    const next = await bestAt(size, hopeful);
    if (next.flaw < fittest.flaw) fittest = next;
    if (fittest.flaw === 0) break;
  }
  return chosen(fittest, fittest.flaw > 1 ? leftOver.sort((a, b) => a.length - b.length)[0] : []);
}
