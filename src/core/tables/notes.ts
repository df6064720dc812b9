import { axisFor } from './header.ts';
import { netOf } from './modifiers.ts';
import type { AxisTrace, Trace } from './trace.ts';
import type { Moment, Note, Table, TiedNote } from './types.ts';
import { holdsFor } from './values.ts';

/** Shifts pull both ways and one way alone would leave the table, so their order could matter. */
function isNetted({ shifts, at }: AxisTrace, size: number): boolean {
  const left = netOf(shifts.filter(({ by }) => by < 0));
  const right = netOf(shifts.filter(({ by }) => by > 0));
  return !!at && left < 0 && right > 0 && (at.start + left < 0 || at.start + right >= size);
}

function momentsOf(table: Table, trace: Trace): Moment[] {
  const moments: Moment[] = [];
  for (const name of ['rows', 'columns'] as const) {
    const axis = trace[name];
    if (!axis?.at) continue;
    if (axis.at.edge) moments.push(`${axis.at.edge}-${name}`);
    if (axis.at.rounded) moments.push('rounded');
    if (axis.shifts.length > 0) moments.push('shifted');
    if (isNetted(axis, axisFor(table[name], trace.values).headers.length)) moments.push('netted');
  }
  return moments;
}

function bears(note: TiedNote, table: Table, trace: Trace): boolean {
  const { rows, columns, further, orders, alternatives, values } = trace;
  const applied = [rows, columns]
    .flatMap((axis) => [axis?.multipliers, axis?.adds, axis?.shifts])
    .concat([further?.adds])
    .flatMap((list): { id: string }[] => list ?? []);
  return (
    holdsFor(note.when, values) &&
    (note.cells?.some(
      ([row, column]) => row === rows?.at?.index && column === columns?.at?.index,
    ) ??
      true) &&
    (note.modifiers?.some((id) => applied.some((modifier) => modifier.id === id)) ?? true) &&
    (note.at?.some((moment) => momentsOf(table, trace).includes(moment)) ?? true) &&
    (!note.code || further?.code === note.code || orders.some(({ code }) => code === note.code)) &&
    (!note.switch || alternatives.some(({ input }) => input === note.switch))
  );
}

/** The doubts and rulings that any of these readings rests on, each once. */
export function notesOn(table: Table, traces: Trace[]): Note[] {
  const found = table.notes.filter((note) => traces.some((trace) => bears(note, table, trace)));
  return [...new Map(found.map(({ id, standing }) => [id, { id, standing }])).values()];
}

type Tie = 'code' | 'modifiers' | 'at';

/** The notes with a tie of this kind, or with this very one. A note on cells is marked in the grid. */
export const tiedTo = (table: Table | undefined, tie: Tie, name?: string): Note[] =>
  (table?.notes ?? []).filter(
    (note) => !note.cells && note[tie] && (!name || [note[tie]].flat().includes(name)),
  );
