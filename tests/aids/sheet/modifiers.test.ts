import { expect, test } from 'vitest';
import { ruleLines } from '../../../src/aids/sheet/table-rules.ts';
import { workedIn } from '../../../src/core/tables/sentences/key.ts';
import { modifierLists } from '../../../src/core/tables/sentences/modifier-lists.ts';
import { t, tableOf } from '../../support/every-modifier.ts';

test('a grid of rolls needed leaves out only the modifiers that it has worked in', () => {
  expect(workedIn(tableOf('shot'), ['range'])).toEqual(['range']);
  const lines = modifierLists(t, tableOf('shot')).flatMap((list) => list.lines);
  const isCounted = (id) => lines.find((line) => line.id === id).text.includes('already counted');
  expect(['dark', 'glare'].map(isCounted)).toEqual([false, true]);
});

test('a special result is printed unless the rules in brief say that they cover it', () => {
  const texts = (covers) => ruleLines(t, tableOf('trial'), covers).map(({ text }) => text);
  expect(texts(['edges'])).toEqual(['A natural 2 jams.']);
  expect(texts(['specials'])).toEqual([]);
});
