import { expect, test } from 'vitest';
import { faultsAfterEdit } from '../../support/workspace.ts';

test.each([
  ['movement', 'kind: allowance', 'kind: abacus', /allowance, grid, budget or scraps/],
  ['movement', 'slower-units', 'slow-units', /no note "slow-units".*slower-units/],
  ['movement', 'weather1', 'wether1', /no kept choice "wether1".*weather1/],
  ['impulse-2', "'?', ", '', /"snow" has 7 cells for 8 columns/],
])('%s with "%s" written as "%s" is reported at its line', (id, from, to, message) => {
  const [fault] = faultsAfterEdit('east-front', `charts/${id}.yaml`, from, to);
  expect(fault).toMatchObject({
    file: `games/east-front/charts/${id}.yaml`,
    line: expect.any(Number),
  });
  expect(`${fault!.found} ${fault!.mend}`).toMatch(message);
});
