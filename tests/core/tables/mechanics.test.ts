// Every expected figure was worked on paper from the grids in tests/fixtures/mechanics.
import { describe, expect, test } from 'vitest';
import { chances, resolve } from '../../../src/core/index.ts';
import { loadContent, MECHANICS } from '../../support/content.ts';

const content = loadContent(MECHANICS);
const table = (id) => content.games[0].tables.find((each) => each.id === id);
const result = (id, inputs, dice) => resolve(table(id), inputs, dice).result;
const column = (id, inputs) => resolve(table(id), inputs).trace.steps[0].columns.at.index;
const odds = (id, inputs) =>
  Object.fromEntries(
    chances(table(id), inputs).map(({ result, count, outOf }) => [result, `${count}/${outOf}`]),
  );

test('the invented game has no errors', () => {
  expect(content.faults.filter(({ severity }) => severity === 'error')).toEqual([]);
});

describe('differential columns, 2d6, doubles, the strongest shift', () => {
  test('5 against 4 is +1, and each double adds a wounded leader', () => {
    // The rows take 6, 15, 12 and 3 throws, of which 2, 1, 2 and 1 are doubles.
    expect(odds('melee', { attack: 5, defence: 4 })).toEqual({
      A1: '4/36',
      A1L: '2/36',
      '-': '14/36',
      L: '1/36',
      D1: '10/36',
      D1L: '2/36',
      D2: '2/36',
      D2L: '1/36',
    });
  });
  test.each([
    [{ attack: 2, defence: 9 }, 0],
    [{ attack: 4, defence: 4 }, 1],
    [{ attack: 4.5, defence: 4 }, 1],
    [{ attack: 9, defence: 4 }, 3],
    [{ attack: 9, defence: 4, hedge: true }, 2],
    [{ attack: 9, defence: 4, hedge: true, wall: true }, 1],
    [{ attack: 9, defence: 4, hedge: true, wall: true, flank: true }, 2],
  ])('%o reads column %i', (inputs, index) => expect(column('melee', inputs)).toBe(index));
});

describe('percentage columns and a d100', () => {
  test('149.5% rounds down, and 150% does not', () => {
    expect(odds('siege', { attack: 299, defence: 200 })).toEqual({
      A1: '30/100',
      '-': '45/100',
      D1: '25/100',
    });
    expect(odds('siege', { attack: 0.3, defence: 0.2 })).toEqual({
      '-': '30/100',
      D1: '45/100',
      D2: '25/100',
    });
  });
  test('two engineers add 20', () => {
    expect(odds('siege', { attack: 3, defence: 1, engineers: 2 })).toEqual({
      D1: '10/100',
      D2: '45/100',
      D3: '45/100',
    });
  });
  test('00 is 100', () => expect(result('siege', { attack: 3, defence: 1 }, [0])).toBe('D3'));
  test('there is no attack below 50%', () => {
    expect(resolve(table('siege'), { attack: 4, defence: 9 }).status).toBe('unavailable');
  });
});

describe('d66 and thresholds', () => {
  test('7 muskets use the 4 column', () => {
    expect(odds('volley', { muskets: 7 })).toEqual({ '-': '12/36', D1: '21/36', D2: '3/36' });
  });
  test('a modifier counts along the dice, so 23 and 4 make 31', () => {
    const inputs = { muskets: 4, firstVolley: true };
    expect([result('volley', inputs, [2, 2]), result('volley', inputs, [2, 3])]).toEqual([
      '-',
      'D1',
    ]);
    expect(odds('volley', inputs)).toEqual({ '-': '8/36', D1: '21/36', D2: '7/36' });
  });
  test('raw troops shift left on doubles: 33 and 44 miss, and 66 is only D1', () => {
    expect(odds('volley', { muskets: 4, raw: true })).toEqual({
      '-': '14/36',
      D1: '20/36',
      D2: '2/36',
    });
  });
});

describe('a column by choice, a d10 from 0, a natural 9', () => {
  test('open ground', () => {
    expect(odds('patrol', {})).toEqual({ '-': '3/10', D1: '4/10', D2: '2/10', A2: '1/10' });
  });
  test('a modified 9 is no ambush', () => {
    expect(odds('patrol', { ground: 'woods', scouts: 2 })).toEqual({
      A1: '1/10',
      '-': '4/10',
      D1: '4/10',
      A2: '1/10',
    });
  });
  test('10 is not a face', () => expect(resolve(table('patrol'), {}, [10]).status).toBe('invalid'));
});

describe('a number to reach on a further roll', () => {
  test('7 or more, then 9 or more in smoke', () => {
    expect(odds('gunnery', { gun: 'heavy', range: 4 })).toEqual({ miss: '15/36', hit: '21/36' });
    expect(odds('gunnery', { gun: 'heavy', range: 4, smoke: true })).toEqual({
      miss: '26/36',
      hit: '10/36',
    });
  });
  test('a blank needs no roll', () =>
    expect(odds('gunnery', { range: 7 })).toEqual({ '-': '1/1' }));
  test('a check against morale 7, or 6 on a 1MC', () => {
    // Two faces each: 21 and 15 throws pass, and one routs.
    expect(odds('shelling', {})).toEqual({
      steady: '72/216',
      shaken: '68/216',
      rout: '4/216',
      '-': '72/216',
    });
  });
  test('natural rolls decide whatever the morale', () => {
    expect(result('shelling', { morale: 1 }, [1, 1, 1])).toBe('steady');
    expect(result('shelling', { morale: 12 }, [3, 6, 6])).toBe('rout');
  });
});

test('three dice summed', () => {
  expect(odds('rally', {})).toEqual({ rout: '56/216', shaken: '104/216', steady: '56/216' });
  expect(odds('rally', { general: true })).toEqual({
    rout: '20/216',
    shaken: '88/216',
    steady: '108/216',
  });
});

describe('header lines, multipliers, nearest odds and limits', () => {
  test.each([
    [{ attack: 8, defence: 4 }, 2],
    [{ attack: 8, defence: 4, terrain: 'hills' }, 1],
    [{ attack: 99, defence: 4, terrain: 'hills' }, 2],
    [{ attack: 9, defence: 4 }, 2],
    [{ attack: 10, defence: 4 }, 3],
    [{ attack: 4, defence: 6 }, 0],
    [{ attack: 4, defence: 5 }, 1],
    [{ attack: 8, defence: 4, fort: true }, 1],
    [{ attack: 9, defence: 2, unsupplied: true }, 3],
  ])('%o reads column %i', (inputs, index) => expect(column('advance', inputs)).toBe(index));

  test('the trace shows each strength before and after', () => {
    const { trace } = resolve(table('advance'), { attack: 9, defence: 2, unsupplied: true });
    expect(trace.steps[0].columns.multipliers).toEqual([
      { id: 'unsupplied', input: 'attack', by: 0.5, from: 9, to: 5 },
    ]);
  });
  test('three guns give +1, and nine are held to +2', () => {
    expect(odds('advance', { attack: 2, defence: 1, guns: 3 })).toEqual({
      '-': '1/6',
      D1: '2/6',
      D2: '3/6',
    });
    const { trace } = resolve(table('advance'), { attack: 2, defence: 1, guns: 9 });
    expect(trace.steps[0].rows.adds).toEqual([
      { id: 'guns', by: 4 },
      { id: 'most', by: -2 },
    ]);
  });
});
