/** Slips met at a real table, each with the outcome that the sheets give. */
import { describe, expect, test } from 'vitest';
import { readBudget } from '../../../src/aids/bomber-budget/turn.ts';
import { turnKey } from '../../../src/aids/log/turns.ts';
import { leftNow } from '../../../src/core/play/budget.ts';
import { answerTo, followUpFields } from '../../../src/core/play/combat.ts';
import { rulesOf } from '../../../src/core/play/rules.ts';
import { countDiffering, firstMisfit, playedGame } from '../../../src/site/saved/check.ts';
import { readBackup } from '../../../src/ui/store/backup.ts';
import { bundledContent, bundledGame, loadContent } from '../../support/content.ts';
import { sample } from '../../support/store.ts';
import { tableTop } from '../../support/table-top.ts';
import { TABLES } from '../../support/tables.ts';
import { starter } from '../../support/workspace.ts';

const { budget } = rulesOf(bundledGame('east-front'));

describe('the pages of East Front agree', () => {
  function withAttacks(...stukas: number[]) {
    const top = tableTop('east-front');
    top.open('bombers').set({ date: '1941-09' });
    const combat = top.open('combat');
    for (const air of stukas) {
      combat.next();
      combat.set({ attack: 12, defence: 4, air });
      combat.tap(7);
    }
    const flown = () => top.newTab()('bombers').view().fields.flown;
    return { ...top, combat, flown };
  }

  test('attacks spend their bombers, and stay in the impulse that they were fought in', () => {
    const { open } = withAttacks(3, 2, 2);
    const bombers = open('bombers');
    bombers.set({ impulse: 2 });
    expect(readBudget(budget, bombers.view().fields)).toMatchObject({
      spent: [7, 0],
      budget: { left: [2, 2] },
    });
    expect(open('combat').view().fields).toMatchObject({ impulse: '2' });
  });

  test('a correction and an undo give them back, beside those counted by hand', () => {
    const { combat, newTab, flown } = withAttacks(3);
    newTab()('bombers').set({ flown: 4 });
    combat.set({ air: 1 });
    expect(flown()).toBe('2');
    combat.undo();
    expect(flown()).toBe('4');
  });

  test('a count typed below the combats’ stands, and later attacks add to it', () => {
    const { combat, newTab, flown } = withAttacks(3, 2);
    newTab()('bombers').set({ flown: 1 });
    combat.next();
    combat.set({ attack: 8, defence: 4, air: 2 });
    combat.tap(1);
    expect(flown()).toBe('3');
  });

  test('too many bombers may be flown, and leave none', () => {
    const { combat, results } = withAttacks(6, 20);
    expect(results()).toEqual(['DE*', 'DE*']);
    expect(leftNow(budget, combat.view().fields)).toBe(-17);
    expect(readBudget(budget, combat.view().fields, [3, 0]).budget.left).toEqual([0, 0]);
  });

  test('October is September’s turn, and November starts afresh in impulse 1', () => {
    const bombers = withAttacks(7).open('bombers');
    bombers.set({ impulse: 2, date: '1941-10' });
    expect(bombers.view().fields).toMatchObject({ flown: '7', impulse: '2' });
    bombers.act({ kind: 'newTurn' });
    expect(bombers.view().fields).toMatchObject({ date: '1941-11', flown: '', impulse: '' });
  });

  test('what was flown before there was a date goes to the date that is chosen, once', () => {
    const top = tableTop('east-front');
    top.open('bombers').set({ weather2: 'mud', box1: 9, box2: 4, flown: 3 });
    const combat = top.open('combat');
    for (const air of [1, 2]) {
      combat.next();
      combat.set({ attack: 12, defence: 4, air });
      combat.tap(7);
    }
    combat.set({ date: '1941-09' });
    expect(combat.view().fields).toMatchObject({ flown: '6', box1: '9', weather2: 'mud' });
    combat.set({ air: 1 });
    expect(combat.view().fields.flown).toBe('5');
    expect(top.log()).toHaveLength(2);
  });

  test('the player’s boxes hold for the same side, year and weather, and no other', () => {
    const bombers = tableTop('east-front').open('bombers');
    bombers.set({ date: '1943-07', weather2: 'mud', box1: 3, box2: 2, flown: 1 });
    bombers.set({ date: '1943-09', weather2: 'mud' });
    expect(bombers.view().fields).toMatchObject({ box1: '3', flown: '' });
    for (const change of [{ side: 'soviet' }, { date: '1944-07' }, { weather2: 'snow' }]) {
      bombers.set(change);
      expect(bombers.view().fields).toMatchObject({ box1: '', box2: '' });
      bombers.undo();
    }
    bombers.set({ box1: 'abc' });
    bombers.undo();
    expect(bombers.view().fields.box1).toBe('3');
  });

  test('Bombers and Movement have one weather', () => {
    const { open } = tableTop('east-front');
    open('movement').set({ weather: 'snow' });
    expect(open('bombers').view().fields.weather1).toBe('snow');
    open('bombers').set({ date: '1942-01' });
    expect(open('movement').view().fields.weather).toBe('snow');
    open('bombers').act({ kind: 'newTurn' });
    expect(open('movement').view().fields.weather).toBe('light-mud');
    open('movement').set({ weather: 'clear' });
    expect(open('bombers').view().fields.weather1).toBe('clear');
  });

  test('a link to Bombers changes nothing until it is used', () => {
    const { open, slots } = withAttacks(2);
    const before = slots();
    const link = open('bombers', '?months=jan-apr&box1=3&box2=4&flown=2');
    link.set({ flown: 3 });
    expect(readBudget(budget, link.view().fields).budget.left).toEqual([0, 1]);
    expect(slots()).toEqual(before);
    link.leave(true);
    expect(readBudget(budget, link.view().fields).budget.left).toEqual([0, 1]);
    link.undo();
    expect(link.view().fields).toMatchObject({ date: '1941-09', flown: '2' });
  });

  test('Undo does not reach past a change made on another page', () => {
    const { open, results } = withAttacks(0);
    open('bombers').set({ date: '1943-09' });
    const combat = open('combat');
    combat.set({ attack: 1 });
    for (let times = 0; times < 3; times++) combat.undo();
    expect(combat.view()).toMatchObject({ canUndo: false, fields: { date: '1943-09' } });
    expect(results()).toEqual(['D2']);
  });

  test('a game saved in format 1 goes on where it was, and its old combats spend nothing', () => {
    const saved = sample('store')
      .replaceAll('1944-07', '1944-08')
      .replace('"attack": "8"', '"air": "2", "attack": "8"');
    const bombers = tableTop('east-front', saved).open('bombers');
    const turn = { side: 'soviet', weather2: 'mud', box1: '3', box2: '2' };
    expect(bombers.view().fields).toMatchObject({ ...turn, flown: '2' });
    bombers.set({ flown: 3, date: '1944-07' });
    expect(bombers.view().fields).toMatchObject({ ...turn, flown: '3' });
  });
});

describe('one real combat is one entry', () => {
  function fought() {
    const top = tableTop('east-front');
    const combat = top.open('combat');
    combat.set({ attack: 12, defence: 4 });
    combat.tap(7);
    return { ...top, combat };
  }

  test('the next combat typed over it can be kept beside it, before or after its die', () => {
    for (const faces of [[], [2]]) {
      const { combat, results } = fought();
      combat.set({ attack: 5, defence: 5 });
      expect(results()).toEqual(['D2']);
      faces.forEach((face) => combat.tap(face));
      combat.act({ kind: 'split' });
      expect(results()).toEqual(['D2', ...faces.map(() => 'A1')]);
    }
  });

  test('a second roll with the same figures can be kept beside the first', () => {
    const { combat, results } = fought();
    combat.tap(9);
    combat.act({ kind: 'split' });
    expect(results()).toEqual(['D2', 'DE']);
  });

  test('a half-typed figure is never logged, and a surrender is logged in its own turn', () => {
    const { combat, log } = fought();
    combat.set({ attack: '2+' });
    combat.next();
    combat.set({ date: '1941-09', attack: '2+', defence: 13 });
    combat.next();
    combat.set({ attack: 1, defence: 6 });
    combat.act({ kind: 'newTurn' });
    expect(log()).toMatchObject([
      { result: 'D2' },
      { result: 'surrender', moment: { date: '1941-09' } },
    ]);
  });

  test('an old entry is corrected in its place, and the game stays where it is', () => {
    const { combat, open, log, results } = fought();
    combat.next();
    combat.set({ impulse: 2, attack: 4, defence: 4 });
    combat.tap(1);
    const old = open('combat', `?attack=12&defence=4&dice=7&log.id=${log()[0].id}`);
    old.tap(9);
    expect(results()).toEqual(['D2', 'A2']);
    old.leave(true);
    expect(results()).toEqual(['DE', 'A2']);
    expect(old.view().fields.impulse).toBe('2');
  });

  test('rolled again on Blitzkrieg, it is still one', () => {
    const { combat, open, log } = fought();
    combat.set({ date: '1942-05', armourOnly: true });
    combat.act({ kind: 'move', place: 'blitzkrieg' });
    const blitzkrieg = open('blitzkrieg');
    blitzkrieg.next();
    expect(log()).toMatchObject([{ table: 'combat', result: 'D2' }]);
    blitzkrieg.undo();
    blitzkrieg.tap(7);
    expect(log()).toMatchObject([{ table: 'blitzkrieg', result: 'D1+1' }]);
  });

  test('each die knows who rolled it, and a die corrected onto * takes the old result away', () => {
    const { open, log } = tableTop('alpine-front');
    const fire = open('bombardment');
    fire.set({ firepower: 9 });
    fire.tap(1, 0, true);
    fire.tap(5);
    expect(log()).toEqual([]);
    open('bombardment').tap(2, 1, true);
    expect(log()).toMatchObject([{ dice: [5, 2], rolledEach: [false, true], result: 'D1' }]);
    const again = open('bombardment');
    again.tap(4);
    again.tap(5);
    again.next();
    expect(log()).toMatchObject([{ dice: [5], result: '*' }]);
    const known = bundledContent().games.map(playedGame);
    expect(countDiffering({ 'alpine-front': { log: log() } }, known)).toBe(0);
  });

  test('the same fire three times is three entries, each against the trench as it then is', () => {
    const { open, results } = tableTop('alpine-front');
    const fire = open('bombardment');
    fire.set({ firepower: 22, trench: 2 });
    for (let times = 0; times < 3; times++) {
      fire.tap(1);
      fire.next('again');
    }
    expect(results()).toEqual(['1D2T', 'D3', 'D3']);
  });
});

describe('a target is remembered', () => {
  test('the assault waits as declared, and meets the trench that the guns have left', () => {
    const { open, results } = tableTop('alpine-front');
    const assault = open('assault');
    assault.set({ attack: 8, defence: 4, trench: 2, attackerMorale: 0 });
    assault.act({ kind: 'step', id: 'bombardment' });
    const fire = open('bombardment');
    fire.set({ firepower: 22 });
    fire.tap(1);
    fire.act({ kind: 'step', id: 'defensive-fire' });
    expect(fire.view().fields).toMatchObject({ firerTrench: '1', adjacentInfantry: 'true' });
    expect(answerTo(TABLES.bombardment, fire.view().fields).result).toBeUndefined();
    fire.set({ firerTrench: 0, cover: 'village' });
    open('assault').tap(3);
    expect(results()).toEqual(['1D2T', '1D1/1D1R']);
  });

  test('a unit that is hit on the move stays pinned and spent, until it is gone', () => {
    const { open, log } = tableTop('direct-fire');
    const shot = open('fire');
    const screen = { ...rulesOf(bundledGame('direct-fire')), table: TABLES.fire };
    const closer = () => followUpFields(screen, TABLES.fire.followUps[0], shot.view().fields);
    shot.set({ range: 3, defence: 5, moving: true });
    shot.tap(6);
    shot.tap(2, 1);
    expect(closer()).toEqual({ range: '2', moving: 'true' });
    shot.tap(5, 1);
    expect(closer()).toBeUndefined();
    shot.next();
    expect(shot.view().fields).toMatchObject({ spent: 'true', pinned: 'true', defence: '' });
    shot.set({ range: 3, defence: 4 });
    shot.tap(6);
    shot.tap(6, 1);
    expect(closer()).toBeUndefined();
    shot.next();
    expect(shot.view().fields).toMatchObject({ spent: '', pinned: '', defence: '' });
    expect(log().map(({ inputs }) => inputs.spent)).toEqual([undefined, 'true']);
  });

  test('a new hex keeps only the figures, and the defenders do not get the attacker’s guns', () => {
    const { open } = tableTop('alpine-front');
    open('assault').set({ attack: 8, defence: 4, climb: 2, trench: 1 });
    const fire = open('bombardment');
    fire.set({ firepower: 22, mountainArtillery: true });
    fire.act({ kind: 'newTarget' });
    expect(fire.view().query).toBe('?fire=bombardment&firepower=22');
    fire.act({ kind: 'step', id: 'defensive-fire' });
    expect(fire.view().query).toBe('?fire=defensive&adjacentInfantry=true');
    expect(open('assault').view().query).toBe('');
  });

  test('a shot at another unit, typed over the last, does not inherit its losses', () => {
    const { open, results } = tableTop('direct-fire');
    const shot = open('fire');
    shot.set({ range: 4, defence: 3, moving: true });
    shot.tap(5);
    shot.tap(6, 1);
    shot.set({ range: 3, defence: 6 });
    shot.tap(4);
    shot.tap(4, 1);
    shot.act({ kind: 'split' });
    expect(results()).toEqual(['loss', 'hit']);
    shot.next();
    expect(shot.view().fields).toMatchObject({ defence: '6', spent: '', pinned: 'true' });
  });

  test('an old die does not join a new range', () => {
    const { open, log } = tableTop('direct-fire');
    const shot = open('fire');
    shot.set({ range: 4, defence: 5 });
    shot.tap(6);
    shot.tap(3, 1);
    shot.set({ range: 2 });
    shot.tap(5);
    expect(answerTo(TABLES.fire, shot.view().fields).status).toBe('needs-roll');
    expect(log().filter(({ dice }) => dice.includes(5))).toEqual([]);
  });
});

test('a game saved in mid-turn opens where it was, and passes as a backup', () => {
  const saved = sample('store', '-in-play');
  expect(tableTop('east-front', saved).open('bombers').view().fields.flown).toBe('7');
  expect(tableTop('alpine-front', saved).open('assault').view().fields.trench).toBe('1');
  const { games } = readBackup(saved);
  expect(games).toEqual(JSON.parse(saved).games);
  expect(firstMisfit(games, bundledContent().games.map(playedGame), {})).toBeUndefined();
  for (const damage of [
    ['"text": "2"', '"text": 2'],
    ['"trench": -1', '"trench": "x"'],
    ['"moment": {}', '"moment": 1'],
  ])
    expect(readBackup(saved.replace(...damage))).toMatchObject({ refused: 'damaged' });
});

test('a game of one’s own has numbered turns, and a target that stays within its bounds', () => {
  const folder = starter();
  folder.edit(
    'game.yaml',
    'inputs:',
    `chain: [{ id: dig, table: dig, carry: [depth] }]
inputs:
  turn: { type: count, min: 1, countsTurns: true }
  rain: { type: flag, perTurn: true }`,
  );
  folder.write('tables/dig.tsv', '\tResult\n1..6\tW\n');
  folder.write(
    'tables/dig.yaml',
    `dice: 1d6
inputs: [{ id: depth, type: count, max: 3 }]
rows: { roll: total }
legend: [{ code: W, orders: [{ say: deeper, change: { depth: 2 } }] }]`,
  );
  const [game] = loadContent(folder.root).games;
  const { open, log } = tableTop(game);
  const dig = open('dig');
  dig.set({ rain: true, depth: 2 });
  dig.tap(1);
  dig.act({ kind: 'newTurn' });
  expect(dig.view().fields).toMatchObject({ turn: '2', rain: '', depth: '3' });
  dig.tap(1);
  expect(log().map((entry) => Number(turnKey(rulesOf(game), entry)))).toEqual([1, 2]);
});
