// The chances never list the throws. Here, small random procedures are checked by listing them.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { drawFrom } from '../../../src/aids/practice/random.ts';
import { chances } from '../../../src/core/index.ts';
import { outcomesFor, sumBy } from '../../../src/core/tables/chances.ts';
import { asCounts, everyThrow, listedChances, tablesFrom } from '../../support/procedures.ts';

const ASPECTS = ['', '.natural', '.lowest', '.highest'];

/** Each step may name any value before it. `pick` is the only source of chance. */
function procedureFrom(pick: <Item>(...items: Item[]) => Item) {
  const numbers = ['size'];
  const tests: object[] = [{ flag: true }, { flag: false }];
  const number = () => pick(...numbers);
  const when = () => pick(...tests, { [number()]: pick('..1', '2..', '1..3') });
  const die = () => pick('d2', 'd3', '1d3 0..2');
  const add = () => pick([], [{ id: 'more', by: pick(1, -1), when: when() }]);
  const code = () => pick('A', 'B', '-', 'again', '2C', 'AB', 'again 1C', '?', 'lead');
  const per = () => pick('size', ...numbers.filter((name) => name.startsWith('small')));
  const kinds = {
    throw(id) {
      const step = { id, dice: pick('2d3', '3d2', '2d2'), add: add() };
      numbers.push(...[...ASPECTS, '.first', '.second'].map((aspect) => id + aspect));
      tests.push({ [`${id}.doubles`]: true });
      return step;
    },
    sum(id) {
      const step = { id, dice: die(), per: per() };
      numbers.push(...ASPECTS.map((aspect) => id + aspect));
      return step;
    },
    pool() {
      const hits = pick(
        '2..',
        { needs: pick('at-least', 'at-most'), against: number(), never: 1 },
        [{ on: '2..' }, { on: '..2', when: when() }],
      );
      const step = {
        dice: die(),
        per: per(),
        add: add(),
        count: { hits, ...pick({}, { flags: '..1' }) },
      };
      numbers.push(...Object.keys(step.count));
      return step;
    },
    pair(id) {
      const hand = () => ({
        dice: pick('d2', 'd3', '2d2'),
        ...pick({}, { per: per() }),
        add: add(),
        highest: add(),
      });
      const step = {
        id,
        pair: { red: hand(), blue: hand() },
        ...pick({}, { ties: 'red' }, { ties: 'blue' }),
        ...pick({}, { most: 1 }),
      };
      numbers.push(`${id}.red`, `${id}.blue`, ...(step.ties ? [] : [`${id}.ties`]));
      return step;
    },
    value(id) {
      const how = pick('sum', 'difference', 'product', 'ratio', 'least', 'greatest');
      const step = {
        id: `small-${id}`,
        [how]: [number(), pick(2, number())],
        round: pick('up', 'down'),
        limit: '0..2',
      };
      numbers.push(step.id);
      return step;
    },
    lookup(id) {
      const step = {
        id,
        dice: '1d3',
        add: add(),
        results: { '..1': 0, 2: pick(2, '?'), '3..': 5 },
      };
      numbers.push(id);
      return step;
    },
    check(id) {
      const step = {
        id,
        dice: '2d2',
        needs: pick('at-least', 'at-most'),
        against: number(),
        add: add(),
        ...pick({}, { fail: code() }),
      };
      tests.push({ [id]: true });
      return step;
    },
    read() {
      const step = { dice: '2d2', results: { 2: code(), 3: code(), 4: code() } };
      numbers.push('roll.highest', 'roll.modified');
      tests.push({ doubles: true });
      return step;
    },
    call: () => ({ table: 'other', with: { size: per() } }),
    also: () => ({ also: code(), when: when() }),
    result: () => ({ result: code(), when: when() }),
  };
  const steps = ['a', 'b', 'c', 'd'].slice(pick(0, 1, 2)).map((id) => {
    const condition = pick({}, {}, { when: when() });
    return { ...condition, ...kinds[pick(...Object.keys(kinds))](id) };
  });
  return {
    inputs: [
      { id: 'size', type: 'count', max: 2 },
      { id: 'flag', type: 'flag' },
    ],
    steps: [
      ...steps,
      { id: 'last', sum: [number(), number()], limit: '0..9' },
      { also: '{last}N' },
    ],
    legend: [
      { code: 'A', orders: [{ say: 'a', when: when() }] },
      { code: 'B' },
      { code: '#N' },
      { code: 'again', roll: { dice: 'd2', results: { 1: pick('A', '1C'), 2: '-' } } },
      { code: '#C', roll: { dice: 'd3', needs: 'at-least', add: add(), pass: 'B', fail: '-' } },
      { code: 'lead', table: 'other', with: { size: 'size' } },
    ],
  };
}

const OTHER = {
  'other.yaml': `dice: d2
inputs: [{ id: size, type: count, max: 2 }]
rows: { roll: total }
columns: { input: size, above: unavailable }
legend: [{ code: X }, { code: Y }]`,
  'other.tsv': '|0|1\n1|X|Y\n2|-|X',
};

test('the chances of a procedure, and of its orders, are those of listing every throw', async () => {
  let compared = 0;
  await fc.assert(
    fc.property(fc.nat(), fc.nat(2), fc.boolean(), (seed, size, flag) => {
      const draw = drawFrom(String(seed));
      const yaml = stringify(procedureFrom((...items) => draw.among(items)));
      const { tables, faults } = tablesFrom({ 'one.yaml': yaml, ...OTHER });
      expect(
        faults.filter((fault) => fault.includes('error')),
        yaml,
      ).toEqual([]);
      const found = chances(tables.one, { size, flag });
      fc.pre(found.length > 0 && found[0].outOf <= 3000);
      expect(asCounts(found), yaml).toEqual(listedChances(tables.one, { size, flag }));

      const says = (orders) => orders.some(({ say }) => say === 'a');
      const [{ count = 0 } = {}] = sumBy(outcomesFor(tables.one, { size, flag }), ({ orders }) =>
        says(orders) ? ['a'] : [],
      );
      const listed = [...everyThrow(tables.one, { size, flag })].filter(({ answer }) =>
        says(answer.trace.orders),
      );
      expect(count, yaml).toBe(listed.reduce((sum, { oneIn }) => sum + found[0].outOf / oneIn, 0));
      compared += Number(found.length > 2);
    }),
    { seed: 1866, numRuns: 150 },
  );
  expect(compared).toBeGreaterThan(60);
});

test.each([
  ['lowest', 'total'],
  ['first', 'third'],
  ['highest', 'second'],
])('a grid that reads the %s and the %s of 3d4, with doubles, agrees too', (down, across) => {
  const { tables } = tablesFrom({
    'one.yaml': `dice: 3d4
rows: { roll: ${down} }
columns: { roll: ${across} }
specials: [{ id: twins, when: { doubles: true }, also: T }]
legend: [{ code: '#' }, { code: T }]`,
    'one.tsv': '|..2|3..6|7..\n1|1|2|3\n2..3|4|5|6\n4|7|8|9',
  });
  expect(asCounts(chances(tables.one, {}))).toEqual(listedChances(tables.one, {}));
});
