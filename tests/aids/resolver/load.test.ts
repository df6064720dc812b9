import { expect, test } from 'vitest';
import { faultsAfterEdit } from '../../support/workspace.ts';

test.each([
  ['es/opportunity.mdx', 'moving=true', 'movin=true', /"movin", which is no input.*moving/],
  ['es/opportunity.mdx', 'moving=true', 'range=0', /"range" the value "0"/],
  ['es/opportunity.mdx', 'moving=true', 'spent=true', /belongs to the game or the target/],
  ['game.yaml', 'spent, pinned]', 'spent]', /"pinned", which no step on the table "fire" carries/],
  ['game.yaml', 'forget: [defence]', 'forget: [defense]', /no input "defense".*defence/],
  ['game.yaml', 'min: 1,', 'min: 1, turnMonths: 2,', /A count has no months/],
])('%s with "%s" written as "%s" is reported at its line', (file, from, to, message) => {
  const faults = faultsAfterEdit('direct-fire', file, from, to);
  const fault = faults.find(({ found, mend }) => message.test(`${found} ${mend}`));
  expect(fault).toMatchObject({ file: `games/direct-fire/${file}`, line: expect.any(Number) });
});
