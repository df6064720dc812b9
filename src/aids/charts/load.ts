/** Charts that take no dice: an allowance, and a damaged grid that the player may complete. */
import { z } from 'zod';
import { DAGGER, type LoadedChart } from '../../core/book/aid.ts';
import { idsOf } from '../../core/book/model.ts';
import { under } from '../../core/files/faults.ts';
import { format, inputId, slug } from '../../core/files/schema.ts';
import { expectKnown } from '../../core/files/suggest.ts';
import { WEATHER } from '../../core/play/budget.ts';
import { inputStrings } from '../../core/tables/sentences/labels.ts';
import { findNote, type Aid, type FileScope } from '../../load/aid.ts';
import { chartAid, chartNotes, chartStrings, filled } from '../../load/charts.ts';
import type { AllowanceChart, GridChart } from './chart.ts';

const allowanceSchema = z.strictObject({
  format,
  kind: z.literal('allowance').describe('A number that a choice divides or limits.'),
  of: inputId.describe('The name of the number, in links and strings.'),
  by: inputId.describe('The name of the choice. Its options are the rows.'),
  follows: inputId
    .optional()
    .describe("The game's kept choice, or a budget's weather1 or weather2, that it is."),
  rows: filled(
    z.strictObject({
      divide: z.int().min(2).optional(),
      round: z.enum(['down', 'up', 'nearest']).default('down'),
      most: z.int().min(0).max(99).optional().describe('A limit. It never raises the number.'),
      noteBelow: slug.optional().describe('A note to show when the number is below the limit.'),
    }),
  ).describe('An empty row leaves the number as it is.'),
});

const gridSchema = z.strictObject({
  format,
  kind: z.literal('grid').describe('A damaged grid that the player may complete.'),
  by: inputId.describe('The input whose options name the rows in the strings.'),
  columns: z.array(slug).min(1).describe('A label for each column. Labels may repeat.'),
  columnsNote: slug.optional().describe('A note that marks each label.'),
  rows: filled(z.array(z.union([z.number(), z.literal('?')]))).describe("'?' is a lost cell."),
  notes: z.array(slug).default([]).describe('The other notes that bear on it.'),
});

function compileAllowance(
  { of, by, follows, rows: sources }: z.output<typeof allowanceSchema>,
  scope: FileScope,
): LoadedChart<AllowanceChart> {
  const { id, complain } = scope;
  if (of === by) complain(['by'], `"${by}" already names the number.`, 'Use another name.');
  const kept = idsOf(scope.game.inputs.filter(({ keep, type }) => keep && type === 'choice'));
  if (follows)
    expectKnown(under(complain, 'follows'), 'kept choice', follows, [...kept, ...WEATHER]);
  const number = { id: of, type: 'count', min: 0, max: 99 } as const;
  const choice = { id: by, type: 'choice', options: Object.keys(sources) } as const;
  const rows = Object.entries(sources).map(([name, row]) => ({
    ...row,
    id: name,
    noteBelow: findNote(scope, row.noteBelow, 'rows', name, 'noteBelow'),
  }));
  return {
    chart: { kind: 'allowance', id, number, choice, follows, rows },
    strings: [
      ...chartStrings(id, 'result'),
      ...inputStrings(of),
      ...inputStrings(by, choice.options),
    ],
    notes: chartNotes(
      rows.map(({ noteBelow }) => noteBelow),
      DAGGER,
    ),
    inputs: [number, choice],
  };
}

function compileGrid(
  source: z.output<typeof gridSchema>,
  scope: FileScope,
): LoadedChart<GridChart> {
  const { id, complain } = scope;
  const { by, columns } = source;
  const columnsNote = findNote(scope, source.columnsNote, 'columnsNote');
  const rows = Object.entries(source.rows).map(([name, cells]) => {
    if (cells.length !== columns.length)
      complain(
        ['rows', name],
        `The row "${name}" has ${cells.length} cells for ${columns.length} columns.`,
        "Give each column a cell, with '?' for one that is lost.",
      );
    return { id: name, cells: cells.map((cell) => (cell === '?' ? null : cell)) };
  });
  const notes = source.notes.flatMap((note, at) => findNote(scope, note, 'notes', at) ?? []);
  return {
    chart: { kind: 'grid', id, by, columns, columnsNote, rows, notes },
    strings: [
      ...chartStrings(id, ...columns.map((column) => `columns.${column}`)),
      ...inputStrings(by, idsOf(rows)),
    ],
    notes: [...chartNotes([columnsNote], DAGGER), ...chartNotes(notes)],
  };
}

export default {
  id: 'charts',
  kinds: { charts: [allowanceSchema, gridSchema] },
  read: ({ filesOf }) =>
    chartAid([
      ...filesOf(allowanceSchema).map((file) => compileAllowance(...file)),
      ...filesOf(gridSchema).map((file) => compileGrid(...file)),
    ]),
} satisfies Aid;
