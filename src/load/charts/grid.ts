import type { GridChart } from '../../rules/charts.ts';
import type { ChartSource } from './schema.ts';
import { findNote, type ChartScope } from './scope.ts';

export function compileGrid(
  { by, columns, columnsNote, rows, notes }: ChartSource<'grid'>,
  scope: ChartScope,
): GridChart {
  return {
    kind: 'grid',
    id: scope.id,
    by,
    columns,
    columnsNote: findNote(scope, columnsNote, 'columnsNote'),
    rows: Object.entries(rows).map(([id, cells]) => {
      if (cells.length !== columns.length) {
        scope.complain(
          ['rows', id],
          `The row "${id}" has ${cells.length} cells for ${columns.length} columns.`,
          "Give each column a cell, with '?' for one that is lost.",
        );
      }
      return { id, cells: cells.map((cell) => (cell === '?' ? null : cell)) };
    }),
    notes: notes.flatMap((id, at) => findNote(scope, id, 'notes', at) ?? []),
  };
}
