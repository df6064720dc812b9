import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Examples } from '../../../src/aids/example/load.ts';
import { lossesOf, play, rollsOf, sameFrame } from '../../../src/aids/example/replay/play.ts';
import { isPinned } from '../../../src/aids/example/replay/activation.ts';
import type { Changes, Frame } from '../../../src/aids/example/replay/types.ts';
import { dataOf } from '../../../src/core/book/aid.ts';
import { bundledGame } from '../../support/content.ts';

const game = bundledGame('direct-fire');
const { script } = dataOf<Examples>(game, 'example').replays[0]!;
const run = (changes: Changes = {}) => play({ script, tables: game.tables, changes });
const shotsOf = (frame: Frame) => rollsOf(frame).filter((roll) => roll.kind === 'shot');
const shot = (id: string, changes?: Changes) =>
  run(changes)
    .flatMap(shotsOf)
    .find((each) => each.id === id)!;
const losses = (changes?: Changes) => Object.fromEntries(lossesOf(script, run(changes).at(-1)!));

describe('the printed line', () => {
  // From the sheet's example of play.
  test.each([
    ['b1', 'tiger', 'gun', 4, [5, 3], 'miss', []],
    ['b2', 'tiger', 'gun', 3, [4, 4], 'loss', ['pinned', 'spent']],
    ['e', 'tiger', 'kv2', 4, [5, 6], 'loss', ['pinned', 'spent']],
    ['f', 'tiger', 't34', 3, [4, 4], 'hit', ['pinned']],
    ['g1', 'gun', 'tiger', 3, [3, 1], 'miss', []],
    ['g3', 't34', 'tiger', 3, [4, 4], 'hit', []],
    ['h', 'tiger', 'gun', 3, [6, 6], 'loss', ['eliminated']],
    ['i', 't34', 'tiger', 3, [5, 6], 'loss', ['spent']],
  ])('shot %s: %s at %s', (id, unit, at, range, dice, result, effects) => {
    expect(shot(id)).toMatchObject({ unit, at, range, dice, answer: { result }, effects });
  });

  test('the KV-2 is out of range, and the losses are one against three', () => {
    expect(shot('g2')).toMatchObject({ range: 4, obstacle: 'out-of-range' });
    expect(losses()).toEqual({ german: 1, soviet: 3 });
  });

  test('the gun flips in C, not in B, and the pins come off in H', () => {
    const gun = run().map(({ counters }) => counters.find(({ id }) => id === 'gun')!);
    expect(gun.findIndex(({ face }) => face === 1)).toBe(2);
    expect(gun.findLastIndex(isPinned)).toBe(6);
  });
});

describe('what if', () => {
  test('the first shot hits: the gun stops, draws no second shot, and its reach is asked', () => {
    const changes = { b1: '5,5' };
    expect(run(changes)[1]!.happenings[1]).toEqual({ kind: 'stay', unit: 'gun', why: 'pinned' });
    expect(shot('b2', changes).obstacle).toBe('no-new-hex');
    expect(shot('g1', changes)).toMatchObject({ range: 4, asks: 'reach' });
    expect(
      run(changes)
        .map(({ waitsFor }) => waitsFor)
        .slice(6),
    ).toEqual([undefined, 6, 6]);
    expect(shot('g1', { ...changes, 'gun-reaches-4': 'false' }).obstacle).toBe('out-of-range');
    expect(shot('g1', { ...changes, 'gun-reaches-4': 'true' }).answer?.result).toBe('miss');
  });

  test('the KV-2 is missed: it moves on, and a shot that the sheet never rolled needs dice', () => {
    const changes = { e: '1,1', 'kv2-reaches-3': 'true' };
    expect(shot('g2', changes)).toMatchObject({ range: 3, asks: 'dice' });
    expect(shot('g2', { ...changes, g2: '6,' }).asks).toBe('dice');
    expect(shot('g2', { ...changes, g2: '6,6' }).effects).toEqual(['spent']);
  });

  test("a spent side's defence is asked only when the answer depends on it", () => {
    expect(shot('g3', { g1: '6,6', g3: '1,6' })).toMatchObject({
      defence: undefined,
      answer: { result: 'miss' },
    });
    expect(shot('g3', { g1: '6,6' }).asks).toBe('defence');
    expect(shot('g3', { g1: '6,6', 'tiger-defence': 'abc' }).asks).toBe('defence');
  });

  test('an eliminated Tiger neither fires nor is fired at', () => {
    const changes = { g1: '6,6', 'tiger-defence': '5' };
    expect([shot('h', changes).obstacle, shot('i', changes).obstacle]).toEqual([
      'firer-gone',
      'target-gone',
    ]);
    expect(losses(changes)).toEqual({ german: 2, soviet: 2 });
  });

  test('the stand-in can be changed, and is not used for a fresh gun', () => {
    expect(shot('h', { 'gun-defence': '9' }).effects).toEqual(['eliminated']);
    expect(shot('h', { 'gun-defence': '10' }).effects).toEqual([]);
    expect(shot('h', { b2: '1,1', 'gun-defence': '10' })).toMatchObject({
      defence: 5,
      effects: ['spent'],
    });
  });

  test.each(['7,1', 'x,y', '5', '1,2,3', '1.5,2'])('dice "%s" are left aside and flagged', (b1) => {
    expect(shot('b1', { b1 })).toMatchObject({ dice: [5, 3], badDice: true });
  });

  test('a step keeps its narration only while it is as printed', () => {
    const printed = run();
    const kept = run({ f: '1,1' }).map((frame, at) => sameFrame(frame, printed[at]));
    // The T-34 is not pinned in F and G. By H the pins are off anyway.
    expect(kept).toEqual([true, true, true, true, true, false, false, true, true]);
  });
});

describe('under any dice', () => {
  const die = fc.integer({ min: 1, max: 6 });
  const roll = fc.tuple(die, die).map(String);
  const answer = fc.boolean().map(String);
  const defence = fc.integer({ min: 1, max: 9 }).map(String);
  const shots = ['b1', 'b2', 'e', 'f', 'g1', 'g2', 'g3', 'h', 'i'];
  const lines = fc.record({
    ...Object.fromEntries(shots.map((id) => [id, roll])),
    ...{ 'gun-reaches-4': answer, 'kv2-reaches-3': answer },
    ...{ 'gun-defence': defence, 'tiger-defence': defence },
  });

  test('play reaches the end, and every shot follows the rule as the sheet words it', async () => {
    await fc.assert(
      fc.property(lines, (changes) => {
        const frames = run(changes);
        expect(frames.at(-1)!.waitsFor).toBeUndefined();
        for (const each of frames.flatMap(shotsOf).filter(({ id, obstacle }) => id && !obstacle)) {
          const [first, second] = each.dice as [number, number];
          const hit = first > each.range && second > each.range;
          const loss = hit && first + second >= each.defence! + each.range;
          expect(each.effects.includes('spent')).toBe(loss && !each.spent);
          expect(each.effects.includes('eliminated')).toBe(loss && each.spent);
          expect(each.effects.includes('pinned')).toBe(hit && shots.indexOf(each.id!) < 4);
        }
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  test('a pinned unit stays put, and no loss is ever undone', async () => {
    await fc.assert(
      fc.property(lines, (changes) => {
        const frames = run(changes);
        for (const [step, { counters }] of frames.slice(1).entries()) {
          for (const [at, now] of counters.entries()) {
            const before = frames[step]!.counters[at]!;
            if (isPinned(before)) expect(now.place).toBe(before.place);
            expect(now.face).toBeGreaterThanOrEqual(before.face);
            if (before.removed) expect(now.removed).toBe(true);
          }
        }
      }),
      { seed: 3 },
    );
  });

  test('any text in the address still gives nine steps', async () => {
    const key = fc.constantFrom(...shots, 'gun-defence', 'gun-reaches-4');
    await fc.assert(
      fc.property(fc.dictionary(key, fc.string()), (changes) => run(changes).length === 9),
      { seed: 4 },
    );
  });
});
