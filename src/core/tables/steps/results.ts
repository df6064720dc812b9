/** The results that a step can give, as they are written. */
import type { Grid, Step } from './kinds.ts';

/** Every answer of a grid, those past its edges included. */
export const answersOf = ({
  rows,
  columns,
  cells,
}: Pick<Grid, 'rows' | 'columns' | 'cells'>): string[] => [
  ...(columns.source.kind === 'all' ? cells.map((row) => row.join('/')) : cells.flat()),
  ...[rows.below, rows.above, columns.below, columns.above].flatMap((edge) =>
    typeof edge === 'object' ? edge.result : [],
  ),
];

/** Less those that are put together from values, or that another table gives. */
export function resultsOf(step: Step): string[] {
  if (step.kind === 'read') return answersOf(step);
  if (step.kind === 'check') return [step.pass, step.fail].filter((each) => each !== undefined);
  return 'result' in step && !/{.+}/.test(step.result) ? [step.result] : [];
}
