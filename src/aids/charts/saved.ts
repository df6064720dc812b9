import { savedCharts } from '../../ui/store/saved-aid.ts';
import { LONGEST_OWN, type Chart } from './chart.ts';

export default savedCharts<Chart>(
  ({ kind }, key, { length }) =>
    kind !== 'grid' || length <= LONGEST_OWN[key.startsWith(':') ? 'name' : 'cell'],
);
