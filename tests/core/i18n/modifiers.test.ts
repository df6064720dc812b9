/** No part of a modifier's rule is lost where it is listed. */
import { expect, test } from 'vitest';
import { modifierLists } from '../../../src/core/tables/sentences/modifier-lists.ts';
import { t, tableOf } from '../../support/every-modifier.ts';

test('a modifier with only a label is listed with its whole rule', () => {
  const lists = modifierLists(t, tableOf('trial'));
  expect(
    lists.flatMap(({ title, lines }) => [
      title,
      ...lines.map((line) => `${line.term} ${line.text}`),
    ]),
  ).toEqual([
    'Changes to strength',
    '×0.5 Bog (multiplies “Power”; rounded up; if “Ground” is Marsh)',
    'Modifiers (Power)',
    '+1 Salvo (for each full 3 of “Cannon”; if “Dark” does not apply)',
    'Die roll modifiers',
    '−1 Leader (for each point)',
    '+1 Flares (if “Dark” applies)',
    '−1 Rough (if “Ground” is Marsh or Hill and “Power” is from 2 to 4 or if “Month” is December 1941 or later)',
    '+2 Luck (if the unmodified roll is at least 11 and you roll doubles)',
    '−2 Dark (not added to Hill: only the strongest counts)',
    '−1 Hill (not added to Dark: only the strongest counts)',
    '+1 Each leader who charges (if “House” applies)',
    '≥−3 ≤+3 Cap (limits the total of the modifiers above)',
  ]);
});
