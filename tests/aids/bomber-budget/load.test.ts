import { expect, test } from 'vitest';
import { faultsAfterEdit } from '../../support/workspace.ts';

test.each([
  ['bombers', 'date: date', 'date: attack', /"attack" is a number.*month/],
  ['bombers', 'spentBy: air', 'spentBy: river', /"river" is a flag.*count/],
  ['bombers', 'phase: impulse', 'phase: terrain', /does not have two options/],
  ['bombers', '[1, 2, 3, 4]', '[1, 2, 3]', /Month 4 is in 0 seasons/],
  ['bombers', 'soviet: {', 'russian: {', /no side "russian"/],
  ['bombers', '[clear, clear]', '[clear, fog]', /no weather "fog"/],
  ['bombers', 'german: [1941]', 'german: [1940]', /no boxes for 1940/],
  ['bomber-scraps', 'of: bombers', 'of: bomber', /no budget chart "bomber"/],
])('%s with "%s" written as "%s" is reported at its line', (id, from, to, message) => {
  const [fault] = faultsAfterEdit('east-front', `charts/${id}.yaml`, from, to);
  expect(fault).toMatchObject({
    file: `games/east-front/charts/${id}.yaml`,
    line: expect.any(Number),
  });
  expect(`${fault!.found} ${fault!.mend}`).toMatch(message);
});
