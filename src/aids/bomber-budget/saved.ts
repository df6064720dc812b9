import { savedCharts } from '../../ui/store/saved-aid.ts';
import type { Chart } from './chart.ts';
import { isBudgetQuery } from './turn.ts';

export default savedCharts<Chart>(
  (chart, _, text) => chart.kind !== 'budget' || isBudgetQuery(chart, text),
);
