import type { AllowanceChart } from '../../rules/charts.ts';
import type { ChartSource } from './schema.ts';
import { findNote, type ChartScope } from './scope.ts';

export function compileAllowance(
  { of, by, rows }: ChartSource<'allowance'>,
  scope: ChartScope,
): AllowanceChart {
  if (of === by) scope.complain(['by'], `"${by}" already names the number.`, 'Use another name.');
  return {
    kind: 'allowance',
    id: scope.id,
    number: { id: of, type: 'count', min: 0, max: 99 },
    choice: { id: by, type: 'choice', options: Object.keys(rows) },
    rows: Object.entries(rows).map(([id, row]) => ({
      ...row,
      id,
      noteBelow: findNote(scope, row.noteBelow, 'rows', id, 'noteBelow'),
    })),
  };
}
