/** A procedure at the table: corrections, the log and backups. */
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { describe } from '../../../src/aids/log/describe.ts';
import '../../../src/aids/log/procedures.ts';
import { catalogueOf } from '../../../src/core/book/catalogue.ts';
import { answerTo } from '../../../src/core/play/combat.ts';
import { rollOn } from '../../../src/core/play/refit.ts';
import { rulesOf } from '../../../src/core/play/rules.ts';
import { awaited } from '../../../src/core/tables/settle.ts';
import { withMarks, parseUnits } from '../../../src/core/tables/unit-lists.ts';
import { countDiffering, firstMisfit, playedGame } from '../../../src/site/saved/check.ts';
import { holds } from '../../support/arbitrary.ts';
import { loadContent, PROCEDURES } from '../../support/content.ts';
import { tableFrom } from '../../support/procedures.ts';
import { tableTop } from '../../support/table-top.ts';

const content = loadContent(PROCEDURES);
const [drills, march] = content.games;

function fought(game, table: string, fields: object, ...throws: number[][]) {
  const top = tableTop(game);
  const screen = top.open(table);
  screen.set(fields);
  let at = 0;
  for (const faces of throws) {
    screen.act({ kind: 'throw', at, faces, rolled: false });
    at += faces.length;
  }
  return { ...top, screen, dice: () => screen.view().fields.dice ?? '' };
}

test('a die never slips into another throw when a pool changes its size', () => {
  const { screen, dice, results } = fought(
    drills,
    'pool',
    { militia: 2, guards: 2 },
    [1, 2],
    [3, 4],
  );
  expect(results()).toEqual(['2']);
  screen.set({ guards: 3 });
  expect(dice()).toBe('1,2');
  screen.set({ militia: 1 });
  expect(dice()).toBe('');
  // It may have been the start of another combat.
  expect(results()).toEqual(['2']);
  screen.set({ guards: 2, militia: 2 });
  expect([dice(), results()]).toEqual(['1,2,3,4', ['2']]);
});

test('no old die joins a throw that was made for new figures', () => {
  const { screen, dice } = fought(drills, 'pool', { militia: 2, guards: 2 }, [1, 2], [3, 4]);
  screen.set({ militia: 1 });
  screen.tap(5);
  expect(dice()).toBe('5');
});

test('an entry stands while its correction waits for dice, and after Next too', () => {
  const { screen, results } = fought(march, 'salvo', { guns: 2 }, [1056, 1007], [2]);
  screen.set({ smoke: true });
  expect(results()).toEqual(['1']);
  screen.next();
  expect(results()).toEqual(['1']);
});

test('a combat that is left between two throws is logged as not finished', () => {
  const { screen, log, slots } = fought(drills, 'exchange', {}, [4]);
  screen.next();
  expect(log().map((entry) => described(drills, entry).result)).toEqual(['Not finished']);
  expect(firstMisfit({ drills: slots() }, [playedGame(drills)], {})).toBeUndefined();
});

test('the site rolls all that is left, a total as its dice would', () => {
  const table = tableFrom(`steps:
  - { id: shots, dice: d3 }
  - { dice: 2d6, each: total, per: shots, count: { hits: 8.. } }
  - result: '{hits}'
legend: [{ code: '#' }]`);
  expect(rollOn(table, {}, 0, ({ max }) => max)).toEqual([3, 12, 12, 12]);
  expect(rollOn(table, { dice: '2,7' }, 2, ({ min }) => min)).toEqual([2]);
});

test('a forgotten modifier keeps real faces, and asks again for dice that were only counted', () => {
  const real = fought(march, 'salvo', { guns: 2 }, [5, 1], [2]);
  real.screen.set({ smoke: true });
  expect([real.dice(), real.results()]).toEqual(['5,1,2', ['1']]);

  const fewer = fought(march, 'salvo', { guns: 2 }, [5, 4], [2, 2]);
  fewer.screen.set({ smoke: true });
  expect(fewer.dice()).toBe('5,4');

  const counted = fought(march, 'salvo', { guns: 2 }, [1056, 1007], [2]);
  counted.screen.set({ smoke: true });
  expect(counted.dice()).toBe('');
});

test('a strength that is typed anew keeps the die, though it is blank on the way', () => {
  const { screen, results } = fought(drills, 'factor', { strength: 7 }, [6]);
  screen.set({ strength: '' });
  screen.set({ strength: 2 });
  expect(results()).toEqual(['3']);
});

test('a corrected throw keeps the later ones that still apply, and a die can be taken back', () => {
  const { screen, dice } = fought(
    drills,
    'opposed',
    { attackers: 2, defenders: 2 },
    [6, 5],
    [4, 3],
  );
  screen.act({ kind: 'throw', at: 3, faces: [], rolled: false });
  expect(dice()).toBe('6,5,4');
  screen.tap(1, 1);
  expect(dice()).toBe('6,1,4');
  screen.act({ kind: 'throw', at: 2, faces: [], rolled: false });
  screen.tap(2, 1);
  expect(dice()).toBe('6,2');

  const saves = fought(march, 'salvo', { guns: 2 }, [6, 5], [1, 2]);
  saves.screen.tap(1);
  expect(saves.dice()).toBe('1,5');
  saves.screen.tap(4);
  expect(saves.dice()).toBe('4,5,1,2');
});

const from = (min: number, max: number) => fc.integer({ min, max });

test.each([
  [drills, 'pool', { militia: from(1, 3), guards: from(0, 3) }],
  [drills, 'opposed', { attackers: from(1, 3), defenders: from(1, 2) }],
  [drills, 'two-stage', { range: fc.constantFrom('long', 'short') }],
  [march, 'salvo', { guns: from(1, 3), skill: from(2, 6), smoke: fc.boolean() }],
])('a slip that is put right leaves the dice and the log as they were: %#', (game, id, shape) => {
  const table = game.tables.find((each) => each.id === id);
  const [fields, faces] = [
    fc.record(shape),
    fc.array(from(1, 6), { minLength: 1, maxLength: 8, size: 'max' }),
  ];
  return holds(
    fc.property(fields, faces, fc.array(fields, { maxLength: 3 }), (right, thrown, slips) => {
      const { screen, dice, results, slots } = fought(game, id, right);
      const answer = () => answerTo(table, screen.view().fields);
      for (const [at, face] of thrown.entries()) if (awaited(answer())) screen.tap(face, at);
      const [entered, logged] = [dice(), results()];
      for (const slip of slips) {
        screen.set(slip);
        expect(answer().status).not.toBe('invalid');
        expect(firstMisfit({ [game.id]: slots() }, [playedGame(game)], {})).toBeUndefined();
      }
      screen.set(right);
      expect(dice()).toBe(entered);
      // A slip can finish a combat that was waiting, whose entry then stands until it has its dice.
      if (!awaited(answer())) expect(results()).toEqual(logged);
    }),
    60,
  );
});

function described(game, entry) {
  const tables = game.tables.map((table) => ({
    ...table,
    words: catalogueOf(content, 'en', game, table.id).pick([
      'table',
      'inputs',
      'values',
      'modifiers',
      'grid',
      'explain',
    ]),
  }));
  return describe({ rules: rulesOf(game), tables, t: catalogueOf(content, 'en', game) }, entry);
}

test('the log invents no face for a die that was counted, and a backup of it fits', () => {
  const { log, slots } = fought(drills, 'pool', { militia: 1, guards: 3 }, [1], [1007, 1007, 1056]);
  expect(described(drills, log()[0])).toMatchObject({
    result: '3',
    throws: [{ text: 'Militia (1d6): 1 → Hits\u00a01' }, { text: 'Guards (3d6): Hits\u00a02' }],
  });
  const known = [playedGame(drills)];
  expect(firstMisfit({ drills: slots() }, known, {})).toBeUndefined();
  expect(countDiffering({ drills: slots() }, known)).toBe(0);
  const forged = { drills: { log: [{ ...log()[0], dice: [7, 1, 1, 1] }] } };
  expect(firstMisfit(forged, known, {})).toMatchObject({ kind: 'dice' });
});

test('the log keeps a list of units', () => {
  const { log } = fought(march, 'assault', { attack: '4+3:river', defence: 2 }, [5]);
  expect(described(march, log()[0]).inputs).toEqual([
    'Attack: 4 + 3 (Across a river)',
    'Defence: 2',
  ]);
});

test.each([
  ['4+3+6+', '4+3:a+6:b+'],
  ['4+3+6+2', '4+3:a+6:b+2'],
  ['4+5+6', '4+5:a+6:b'],
  ['4+6', '4+6:b'],
  ['4++6', '4++6:b'],
  ['1+4+3+6', '1+4+3:a+6:b'],
  ['9', '9'],
])('typing %s over 4+3:a+6:b gives %s', (typed, list) =>
  expect(withMarks(typed, parseUnits('4+3:a+6:b'))).toBe(list),
);
