/** Two tables that hold every form of modifier, with no words but their labels. */
import { catalogueOf } from '../../src/core/book/catalogue.ts';
import { loadContent } from './content.ts';
import { starter, tabbed } from './workspace.ts';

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

const content = loadContent(folder.root);
const [game] = content.games;
export const tableOf = (id) => game.tables.find((table) => table.id === id);
export const t = catalogueOf(content, 'en', game, 'trial');
