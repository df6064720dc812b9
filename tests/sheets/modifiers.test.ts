/** No part of a modifier's rule is lost where it is listed. */
import { expect, test } from 'vitest';
import { modifierLists } from '../../src/i18n/modifier-lists.ts';
import { readContent } from '../../src/load/content.ts';
import { workedIn } from '../../src/site/sheet/needs-grid.ts';
import { ruleLines } from '../../src/site/sheet/table-key.ts';
import { catalogueOf } from '../../src/site/texts.ts';
import { starter, tabbed } from '../authoring/support.ts';

const folder = starter();
folder.write('tables/trial.tsv', tabbed('|..5|6..', '..3|1|2', '4..|3|4'));
folder.write(
  'tables/trial.yaml',
  `
dice: 2d6
inputs:
  - { id: power, type: number }
  - { id: leader, type: count }
  - { id: cannon, type: count, when: { dark: false } }
  - { id: dark, type: flag }
  - { id: flares, type: flag, when: { dark: true } }
  - { id: ground, type: choice, options: [open, marsh, hill] }
  - { id: month, type: month, years: 1941..1942 }
  - { id: house, type: flag, switch: true }
columns:
  input: power
  multiply: [{ id: bog, input: power, by: 0.5, round: up, when: { ground: marsh } }]
  add: [{ id: salvo, by: 1, per: cannon, every: 3 }]
rows:
  roll: total
  add:
    - { id: leader, by: -1, per: leader }
    - { id: flares, by: 1, when: { flares: true } }
    - { id: rough, by: -1, when: [{ ground: [marsh, hill], power: 2..4 }, { month: 1941-12.. }] }
    - { id: luck, by: 2, when: { natural: 11.., doubles: true } }
    - strongest:
        - { id: dark, by: -2, when: { dark: true } }
        - { id: hill, by: -1, when: { ground: hill } }
    - { id: elan, by: 1, per: leader, when: { house: true } }
    - { id: cap, limit: -3..3 }
specials: [{ id: jam, when: { natural: 2 }, result: '1' }]
legend: [{ code: '#' }]`,
);
folder.write('tables/shot.tsv', tabbed('|..-1|0..', '..0|1|1', '1..|2|3'));
folder.write(
  'tables/shot.yaml',
  `
dice: 2d6
inputs: [{ id: range, type: count, min: 1 }, { id: dark, type: flag }]
rows:
  roll: lowest
  add: [{ id: range, by: -1, per: range }, { id: dark, by: -1, when: { dark: true } }]
columns: { roll: total, add: [{ id: glare, by: -1, when: { dark: false } }] }
view: { needs: range, values: 1..5 }
legend: [{ code: '#' }]`,
);
const labelled = (ids) =>
  Object.fromEntries(ids.map((id) => [id, { label: id[0].toUpperCase() + id.slice(1) }]));
const words = {
  inputs: {
    ...labelled(['power', 'leader', 'cannon', 'dark', 'flares', 'month', 'house']),
    ground: { label: 'Ground', options: { open: 'Open', marsh: 'Marsh', hill: 'Hill' } },
  },
  modifiers: {
    ...labelled(['bog', 'salvo', 'leader', 'flares', 'rough', 'luck', 'dark', 'hill', 'cap']),
    elan: { label: 'Elan', rule: 'Each leader who charges' },
  },
  specials: { jam: 'A natural 2 jams.' },
};
folder.write('en/trial.yaml', JSON.stringify({ tables: { trial: words } }));

const content = readContent(folder.root);
const [game] = content.games;
const tableOf = (id) => game.tables.find((table) => table.id === id);
const t = catalogueOf(content, 'en', game, 'trial');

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
