/** Deals measured slices onto sides and into columns. It is arithmetic alone, in any one unit. */

/** What may end just before a slice: anything, a column but not a side, either if all else fails, or nothing. */
export type Seam = 'free' | 'column' | 'last-resort' | 'none';

export interface Slice {
  height: number;
  /** What it adds at the top of a column, such as its table's header. */
  repeat: number;
  seam: Seam;
  section: number;
  /** Neighbours of one band share columns. A slice with none runs across the side. */
  band?: number;
  /** The notes that it points to. */
  notes: number[];
}

export interface Frame {
  room: number;
  columns: number;
  /** The line that names a section which goes on from the side before. */
  resumed: number;
  heightOfNotes: (notes: number[]) => number;
}

export type Run = [from: number, to: number];

export interface Side {
  run: Run;
  /** From top to bottom, each with its columns. */
  bands: Run[][];
  notes: number[];
  isOverfull?: boolean;
}

export interface Wishes {
  /** A section stays on one side if any side can hold it, and a short one in one column. */
  whole?: boolean;
  /** The sections that start a side. */
  newSides?: number[];
}

/** The share of a column under which a section is short. */
const SHORT = 0.4;

type Test = (at: number) => boolean;

interface Job extends Frame {
  slices: Slice[];
}

const heightOf = ({ slices }: Job, [from, to]: Run): number =>
  slices.slice(from, to).reduce((sum, { height }) => sum + height, slices[from]?.repeat ?? 0);

/** As much of a run as `count` columns hold. */
function fillColumns(job: Job, [from, to]: Run, count: number, room: number, mayEnd: Test): Run[] {
  const columns: Run[] = [];
  while (from < to && columns.length < count) {
    let [height, end] = [job.slices[from]?.repeat ?? 0, from];
    for (let at = from; at < to; at++) {
      height += job.slices[at]?.height ?? 0;
      if (height > room) break;
      if (at + 1 === to || mayEnd(at + 1)) end = at + 1;
    }
    if (end === from) break;
    columns.push([from, end]);
    from = end;
  }
  return columns;
}

/** Columns as even as they can be, if the room holds the whole run. */
function balanced(job: Job, run: Run, count: number, room: number, mayEnd: Test): Run[] {
  const fill = (height: number): Run[] => fillColumns(job, run, count, height, mayEnd);
  const holdsAll = (height: number): boolean => fill(height).at(-1)?.[1] === run[1];
  let [low, high] = [0, Math.min(room, heightOf(job, run) + 1)];
  while (count > 1 && high - low > 0.5 && holdsAll(high)) {
    const middle = (low + high) / 2;
    if (holdsAll(middle)) high = middle;
    else low = middle;
  }
  return fill(high);
}

function fillSide(job: Job, [from, to]: Run, room: number, mayEnd: Test): Run[][] {
  const bands: Run[][] = [];
  while (from < to) {
    const band = job.slices[from]?.band;
    let end = from + 1;
    while (end < to && job.slices[end]?.band === band) end++;
    const columns = balanced(job, [from, end], band === undefined ? 1 : job.columns, room, mayEnd);
    if (columns.length > 0) bands.push(columns);
    if (columns.at(-1)?.[1] !== end) break;
    room -= Math.max(...columns.map((column) => heightOf(job, column)));
    from = end;
  }
  return bands;
}

const endOf = (bands: Run[][]): number => bands.at(-1)?.at(-1)?.[1] ?? 0;

const notesIn = ({ slices }: Job, [from, to]: Run): number[] => [
  ...new Set(slices.slice(from, to).flatMap(({ notes }) => notes)),
];

export const resumes = (slices: Slice[], at: number): boolean =>
  slices[at - 1]?.section === slices[at]?.section;

/** Section 0 is the masthead and any words under it. Unless they are many, they get no side to themselves. */
export function bindOpening(slices: Slice[], room: number): void {
  const opening = slices.filter(({ section }) => section === 0);
  if (opening.reduce((sum, { height }) => sum + height, 0) > room * SHORT) return;
  for (const slice of slices.slice(1, opening.length + 1))
    if (slice.seam === 'free') slice.seam = 'column';
}

/** The fullest side that has room for its notes too. */
function sideOf(job: Job, [from, to]: Run, endsSide: Test, endsColumn: Test): Side | undefined {
  const room = job.room - (resumes(job.slices, from) ? job.resumed : 0);
  for (let end = endOf(fillSide(job, [from, to], room, endsColumn)); end > from; end--) {
    if (end < to && !endsSide(end)) continue;
    const run: Run = [from, end];
    const notes = notesIn(job, run);
    const bands = fillSide(job, run, room - job.heightOfNotes(notes), endsColumn);
    if (endOf(bands) === end) return { run, bands, notes };
  }
  return undefined;
}

/** What no side can hold, and cannot be cut, gets a side that is too full. */
export function deal(slices: Slice[], frame: Frame, { whole, newSides = [] }: Wishes = {}): Side[] {
  const job = { ...frame, slices };
  const has =
    (...seams: Seam[]): Test =>
    (at) =>
      seams.includes(slices[at]?.seam ?? 'free');
  const [isFree, endsColumn] = [has('free'), has('free', 'column')];
  const isSeam = has('free', 'column', 'last-resort');
  const starts = [...slices.keys()].filter((at) => !resumes(slices, at));
  const sections = (whole ? starts : []).map((from, at): Run => [
    from,
    starts[at + 1] ?? slices.length,
  ]);
  const kept = sections.filter((run) => sideOf(job, run, () => false, endsColumn));
  const sharesColumns = ([from, to]: Run): boolean =>
    slices[from]?.band !== undefined &&
    [from - 1, to].some((at) => slices[at]?.band === slices[from]?.band);
  const short = kept.filter((run) => sharesColumns(run) && heightOf(job, run) < frame.room * SHORT);
  const outside =
    (runs: Run[], test: Test): Test =>
    (at) =>
      test(at) && !runs.some(([from, to]) => from < at && at < to);
  const breaks = starts.filter((at) => isFree(at) && newSides.includes(slices[at]?.section ?? -1));

  function overfull(from: number): Side {
    let end = from + 1;
    while (!isSeam(end)) end++;
    const run: Run = [from, end];
    return {
      run,
      bands: fillSide(job, run, Infinity, isSeam),
      notes: notesIn(job, run),
      isOverfull: true,
    };
  }

  const sides: Side[] = [];
  for (let from = 0; from < slices.length;) {
    const run: Run = [from, breaks.find((at) => at > from) ?? slices.length];
    const side =
      sideOf(job, run, outside(kept, isFree), outside(short, endsColumn)) ??
      sideOf(job, run, isFree, endsColumn) ??
      sideOf(job, run, isSeam, isSeam) ??
      overfull(from);
    sides.push(side);
    from = side.run[1];
  }
  return sides;
}
