import { describe, expect, it } from 'vitest';
import { resolve } from '../../../src/core/index.ts';
import { BLITZ, TABLES } from '../../support/tables.ts';

const { combat, blitzkrieg, assault, bombardment, fire } = TABLES;

describe('combats worked on paper', () => {
  // prettier-ignore
  it.each([
    ["one low die misses, whatever the total", "fire", { range: 3, defence: 5 }, [6, 3], "miss"],
    ["a total equal to defence plus range is a loss", "fire", { range: 3, defence: 5 }, [4, 4], "loss"],
    ["a total one below that only hits", "fire", { range: 3, defence: 6 }, [4, 4], "hit"],
    ["odds round down in the defender's favour", "combat", { attack: 5, defence: 11 }, [7], "A1"],
    ["the first column is still rolled", "combat", { attack: 2, defence: 10 }, [10], "A2"],
    ["anything lower surrenders without a die", "combat", { attack: 2, defence: 11 }, [], "surrender"],
    ["counting on lets air support reach the table", "combat", { attack: 2, defence: 11, air: 1 }, [10], "A2"],
    ["stopping at the edge does not", "combat", { attack: 2, defence: 11, air: 1, offTable: "stop" }, [], "surrender"],
    ["a shift and two modifiers that cancel", "combat", { attack: 13, defence: 4, air: 1, armourVsInfantry: true, terrain: "forest" }, [6], "D3"],
    ["Soviet air shifts twice as far", "combat", { attack: 13, defence: 4, air: 1, side: "soviet" }, [6], "DE"],
    ["a very low roll reads the top row", "combat", { attack: 4, defence: 1, terrain: "mountain", defenderMountain: true, river: true, defenderMarshal: true }, [1], "BR"],
    ["mountain troops do nothing on other ground", "combat", { attack: 3, defence: 1, attackerMountain: true }, [4], "D1"],
    ["August 1943 is allowed to the Germans", "blitzkrieg", { attack: 12, defence: 2, armourOnly: true, date: "1943-08" }, [5], "D1+2"],
    ["September 1943 is not", "blitzkrieg", { attack: 12, defence: 2, armourOnly: true, date: "1943-09" }, [5], "unavailable"],
    ["air support reaches 3:1 from below", "blitzkrieg", { attack: 5, defence: 2, armourOnly: true, date: "1944-03", side: "soviet", air: 1 }, [10], "DE+2"],
    ["a marshal is ignored by default", "blitzkrieg", { attack: 9, defence: 3, armourOnly: true, date: "1941-07", attackerMarshal: true }, [3], "BR"],
    ["and counts with the switch on", "blitzkrieg", { attack: 9, defence: 3, armourOnly: true, date: "1941-07", attackerMarshal: true, blitzModifiers: true }, [3], "X2"],
    ["several shifts are netted", "assault", { attack: 13, defence: 5, trench: 2, climb: 1, cover: "wood", attackerMorale: 3, defenderMorale: 2 }, [4], "1D1/1D1R"],
    ["a ratio that equals a fractional column", "assault", { attack: 4, defence: 7 }, [2], "1D2R/D1"],
    ["cover and high mountain do not add up", "assault", { attack: 8, defence: 4, cover: "wood", highMountain: true }, [5], "D1/D1R"],
    ["a shift off the left end needs no die", "assault", { attack: 4, defence: 6, cliff: true }, [], "1D2R/-"],
    ["high odds count on before shifts", "assault", { attack: 16, defence: 2, cliff: true }, [6], "-/2D3R"],
    ["or start at the last column", "assault", { attack: 16, defence: 2, cliff: true, offTable: "stop" }, [6], "-/1D2R"],
    ["low odds count on too", "assault", { attack: 4, defence: 9, attackerMorale: 1 }, [6], "D1R/D1"],
    ["an asterisk waits for its die", "bombardment", { firepower: 14, trench: 1, cover: "wood" }, [4], "needs-roll"],
    ["a low second die disorganises", "bombardment", { firepower: 14, trench: 1, cover: "wood" }, [4, 2], "D1"],
    ["a high one does nothing", "bombardment", { firepower: 14, trench: 1, cover: "wood" }, [4, 4], "-"],
    ["the target's trench and height do not hinder defensive fire", "bombardment", { firepower: 7, fire: "defensive", trench: 2, highMountain: true }, [1], "1D1"],
    ["adjacent infantry gains from height and trench", "bombardment", { firepower: 7, fire: "defensive", adjacentInfantry: true, higher: true, firerTrench: 1 }, [1], "1D2T"],
    ["a doubtful cell is read as printed", "bombardment", { firepower: 50 }, [1], "2D2"],
    ["decimals are exact: 0.3 against 0.1 is 3:1", "combat", { attack: 0.3, defence: 0.1 }, [1], "BR"],
    ["and so are sums of them", "combat", { attack: "0,1+0.7", defence: "0.4" }, [1], "A1"],
    ["11 against 4 is 2:1", "combat", { attack: 11, defence: 4 }, [4], "BR"],
    ["10 against 11 is 1:1.25", "assault", { attack: 10, defence: 11 }, [1], "D2R/D1"],
    ["a face marked 0 is 10", "combat", { attack: 1, defence: 1 }, [0], "X2"],
    ["spare dice are ignored", "combat", { attack: 13, defence: 4 }, [6, 99], "X2"],
    ["huge odds use the last column", "combat", { attack: 1e9, defence: 1e-9 }, [1], "D2"],
    ["the edge applies once, after the net shift", "assault", { attack: 1, defence: 2, trench: 2, attackerMorale: 2 }, [6], "D1R/D1"],
    ["shifts start from 36+ however large the total", "bombardment", { firepower: 90, trench: 1 }, [1], "2D2T"],
    ["shifts stop at 0", "bombardment", { firepower: 1, trench: 3 }, [2], "-"],
    ["height needs adjacent infantry", "bombardment", { firepower: 7, fire: "defensive", higher: true }, [1], "1D1"],
    ["Blitzkrieg counts on below 1:1", "blitzkrieg", { attack: 1, defence: 2, air: 3, armourOnly: true, date: "1941-01", offTable: "stop" }, [1], "BR"],
    ["but not from too far down", "blitzkrieg", { attack: 1, defence: 3, air: 3, armourOnly: true, date: "1941-01" }, [1], "unavailable"],
  ])('%s', (_, table, inputs, dice, expected) => {
    const { result, status } = resolve(TABLES[table], inputs, dice);
    expect(result ?? status).toBe(expected);
  });
});

it.each([
  [{ side: 'german', date: '1940-12', armourOnly: true }, ['german-dates']],
  [{ side: 'soviet', date: '1944-02', armourOnly: true }, ['soviet-dates']],
  [{ side: 'soviet', date: '1945-06', armourOnly: true }, []],
  [{ side: 'soviet', date: '1945-07' }, ['armour-only', 'soviet-dates']],
])('Blitzkrieg for %o fails on %o', (inputs, unmet) => {
  expect(resolve(blitzkrieg, { attack: 9, defence: 3, ...inputs }).trace.unmet).toEqual(unmet);
});

it.each([
  [combat, {}, [], ['attack required', 'defence required']],
  [combat, { attack: 0, defence: 'abc' }, [], ['attack not-above', 'defence not-a-number']],
  [
    combat,
    { attack: '1e999', defence: Infinity },
    [],
    ['attack not-a-number', 'defence too-large'],
  ],
  [combat, { attack: 1, defence: NaN, air: 1.5 }, [], ['defence not-a-number', 'air not-whole']],
  [
    combat,
    { attack: 1, defence: 1, terrain: 'sea', river: 'maybe' },
    [],
    ['terrain not-an-option', 'river not-a-flag'],
  ],
  [combat, { attack: 1, defence: 1 }, [11], ['dice not-a-face']],
  [bombardment, { firepower: 0 }, [1, 7], ['dice not-a-face']],
  [bombardment, { firepower: -1 }, [], ['firepower too-small']],
  [blitzkrieg, { attack: 3, defence: 1, date: '1943-13' }, [], ['date not-a-month']],
  [fire, { range: 0, defence: 5 }, [], ['range too-small']],
])('bad input %# is named', (table, inputs, dice, problems) => {
  const { status, result, trace } = resolve(table, inputs, dice);
  expect([status, result]).toEqual(['invalid', undefined]);
  expect(trace.problems.map(({ input, kind }) => `${input} ${kind}`)).toEqual(problems);
});

it.each([
  [combat, { attack: 6, defence: 1, river: true }, [1], ['row-0-at-6-to-1']],
  [combat, { attack: 6, defence: 1, river: true }, [], ['row-0-at-6-to-1', 'd10']],
  [combat, { attack: 6, defence: 1, river: true }, [2], []],
  [combat, { attack: 6, defence: 1 }, [], ['d10']],
  [combat, { attack: 8, defence: 1 }, [5], ['above-7-to-1']],
  [combat, { attack: 2, defence: 1, air: 2 }, [5], ['air-adds-up']],
  [combat, { attack: 1, defence: 9 }, [], []],
  [assault, { attack: 5, defence: 2 }, [1], ['row-1-at-2-5-to-1']],
  [assault, { attack: 5, defence: 1 }, [1], ['row-1-at-5-to-1']],
  [assault, { attack: 8, defence: 1, cliff: true }, [6], ['off-table']],
  [assault, { attack: 1, defence: 2, trench: 1, attackerMorale: 1 }, [6], ['shifts-netted']],
  [bombardment, { firepower: 36 }, [5], []],
  [bombardment, { firepower: 10 }, [6], ['row-6-at-9-11']],
  [bombardment, { firepower: 7.5 }, [1], ['firepower-rounds-down']],
])('notes %# reach the trace only when they bear on the answer', (table, inputs, dice, notes) => {
  expect(resolve(table, inputs, dice).trace.notes.map(({ id }) => id)).toEqual(notes);
});

it.each([
  [fire, { range: 3, defence: 5, moving: true }, [4, 4], 'flip pinned'],
  [fire, { range: 3, defence: 5, spent: true }, [6, 6], 'eliminated'],
  [fire, { range: 3, defence: 6 }, [4, 4], 'no-loss pin-ignored'],
  [
    combat,
    { attack: 1, defence: 1 },
    [7],
    'attacker:lose-one-and-stay defender:lose-one-and-stay locked',
  ],
  [
    combat,
    { attack: 1, defence: 1, impulse: 2 },
    [7],
    'attacker:lose-one-and-stay defender:lose-one-and-stay',
  ],
  [
    combat,
    { attack: 7, defence: 1, surrounded: true },
    [9],
    'defender:eliminated defender:surrounded-surrender',
  ],
  [blitzkrieg, { attack: 5, defence: 1, ...BLITZ }, [10], 'defender:eliminated attacker:advance'],
  [bombardment, { firepower: 12, trench: 1 }, [1], 'lose-steps disorganise trench-down'],
  [
    bombardment,
    { firepower: 9, mountainArtillery: true },
    [1],
    'lose-steps disorganise trench-ignored',
  ],
])('orders %# follow the situation', (table, inputs, dice, orders) => {
  const found = resolve(table, inputs, dice).trace.orders.map(({ side, say }) =>
    side ? `${side}:${say}` : say,
  );
  expect(found.join(' ')).toBe(orders);
});

it('gives the other reading where a switch matters, and only there', () => {
  const alternatives = (attack) =>
    resolve(assault, { attack, defence: 2, cliff: true }, [6]).trace.alternatives;
  expect(alternatives(16)).toMatchObject([{ input: 'offTable', value: 'stop', result: '-/1D2R' }]);
  expect(alternatives(10)).toEqual([]);
});
