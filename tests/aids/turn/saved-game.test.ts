import { expect, it } from 'vitest';
import { isTrackerSave } from '../../../src/ui/store/slots.ts';
import * as saved from '../../../src/aids/turn/tracker/saved-game.ts';
import { phases } from './support.ts';

const played = (...log: string[]) => saved.withGame(saved.blankSave(2), { log });

it('undoes a new game, and then the end of the old one', () => {
  const ended = played('next', 'end');
  const fresh = saved.newGame(ended, phases);
  expect(fresh.game.log).toEqual([]);
  expect(saved.undo(fresh)).toEqual(ended);
  expect(saved.undo(saved.undo(fresh))).toEqual(played('next'));
});

it('carries the armies into a new game as they stand', () => {
  const named = saved.nameFormation(played('join:0', 'leave:0:0'), 0, 2, 'Reserve');
  expect(named.game.sides[0].formations).toHaveLength(2);
  expect(saved.newGame(named, phases).game.sides[0].formations).toEqual(['', 'Reserve']);
});

it('ignores a choice from a screen that is out of date', () => {
  const latest = played('next', 'next');
  expect(saved.record(latest, ['next'], 'next')).toBe(latest);
  expect(saved.record(latest, ['next', 'next'], 'initiative:0').game.log).toHaveLength(3);
});

it('keeps the whole of a log that no longer replays', () => {
  const broken = played('next', 'charge', 'next');
  const { game, earlier } = saved.salvage(broken, phases);
  expect([game.log, earlier]).toEqual([['next'], [broken.game]]);
});

it('tells a saved tracker from anything else', () => {
  const save = saved.nameFormation(played('join:1'), 1, 2, 'Reserve');
  expect(isTrackerSave(JSON.parse(JSON.stringify(save)))).toBe(true);
  const [side] = save.game.sides;
  for (const change of [
    { log: [1] },
    { turns: 0 },
    { sides: [side] },
    { sides: [side, { name: '', formations: [] }] },
    { sides: [side, { ...side, joined: 'Reserve' }] },
  ])
    expect(isTrackerSave({ ...save, game: { ...save.game, ...change } })).toBe(false);
});
