import { axisFor } from './header.ts';
import { netOf } from './modifiers.ts';
import type { CallStep, Grid, Step } from './steps/kinds.ts';
import { stepsOf } from './steps/list.ts';
import type { AxisTrace, StepTrace, Trace } from './trace.ts';
import type { Moment, Note, Table, TiedNote } from './types.ts';
import { holdsFor } from './values.ts';

/** Shifts pull both ways and one way alone would leave the table, so their order could matter. */
function isNetted({ shifts, at }: AxisTrace, size: number): boolean {
  const left = netOf(shifts.filter(({ by }) => by < 0));
  const right = netOf(shifts.filter(({ by }) => by > 0));
  return !!at && left < 0 && right > 0 && (at.start + left < 0 || at.start + right >= size);
}

function momentsOf(table: Table, told: StepTrace): Moment[] {
  const moments: Moment[] = [];
  for (const name of ['rows', 'columns'] as const) {
    const [axis, grid] = [told[name], stepsOf(table)[told.step] as Grid];
    if (!axis?.at) continue;
    if (axis.at.edge) moments.push(`${axis.at.edge}-${name}`);
    if (axis.at.rounded) moments.push('rounded');
    if (axis.shifts.length > 0) moments.push('shifted');
    if (isNetted(axis, axisFor(grid[name], told.values).headers.length)) moments.push('netted');
  }
  return moments;
}

/** The modifiers and multipliers that a step applied. */
const appliedIn = (told: StepTrace): { id: string }[] =>
  [told, told.rows, told.columns, ...(told.hands ?? [])].flatMap((part: Partial<AxisTrace> = {}) =>
    [part.multipliers, part.adds, part.shifts].flatMap((list): { id: string }[] => list ?? []),
  );

function bears(note: TiedNote, table: Table, trace: Trace): boolean {
  const { steps, orders, alternatives, values } = trace;
  const { cells, modifiers, at, code } = note;
  const isRead = ({ step, rows, columns }: StepTrace): unknown =>
    (stepsOf(table)[step] as Grid).name === note.grid &&
    cells?.some(([row, column]) => row === rows?.at?.index && column === columns?.at?.index);
  const followed = table.legend.find((entry) => entry.code === code)?.steps;
  return (
    holdsFor(note.when, values) &&
    (!cells || steps.some(isRead)) &&
    (!modifiers || steps.flatMap(appliedIn).some(({ id }) => modifiers.includes(id))) &&
    (!at || steps.some((told) => momentsOf(table, told).some((moment) => at.includes(moment)))) &&
    (!code ||
      orders.some((order) => order.code === code) ||
      steps.some(({ step }) => followed?.includes(stepsOf(table)[step] as Step))) &&
    (!note.switch || alternatives.some(({ input }) => input === note.switch))
  );
}

/** The doubts and rulings that any of these readings rests on, each once. */
export function notesOn(table: Table, traces: Trace[]): Note[] {
  const found = [
    ...table.notes.filter((note) => traces.some((trace) => bears(note, table, trace))),
    ...traces.flatMap(({ steps, alternatives }) =>
      steps.flatMap(({ step, trace }) =>
        trace
          ? notesOn((stepsOf(table)[step] as CallStep).table, [{ ...trace, alternatives }])
          : [],
      ),
    ),
  ];
  return [...new Map(found.map(({ id, standing }) => [id, { id, standing }])).values()];
}
