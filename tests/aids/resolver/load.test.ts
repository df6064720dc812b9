import { expect, test } from 'vitest';
import { faultsAfterEdit } from '../../support/workspace.ts';

test.each([
  ['es/opportunity.mdx', 'moving=true', 'movin=true', /cannot start with movin=true/],
  ['es/opportunity.mdx', 'moving=true', 'range=0', /cannot start with range=0/],
  ['game.yaml', 'spent, pinned]', 'spent]', /"pinned", which no step carries/],
  ['game.yaml', 'forget: [defence]', 'forget: [defense]', /no input "defense".*defence/],
  ['game.yaml', 'min: 1,', 'min: 1, turnMonths: 2,', /A count has no months/],
])('%s with "%s" written as "%s" is reported at its line', (file, from, to, message) => {
  const faults = faultsAfterEdit('direct-fire', file, from, to);
  const fault = faults.find(({ found, mend }) => message.test(`${found} ${mend}`));
  expect(fault).toMatchObject({ file: `games/direct-fire/${file}`, line: expect.any(Number) });
});
