import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { rosterBranches } from '../../../src/aids/turn/play/activation.ts';
import { choose, promptOf, startPlay } from '../../../src/aids/turn/play/play.ts';
import type { Prompt, Setup } from '../../../src/aids/turn/play/types.ts';
import { rules } from './support.ts';

const corps = fc.integer({ min: 1, max: 5 });
const games = fc.record({
  formations: fc.tuple(corps, corps),
  picks: fc.array(fc.nat(59), { minLength: 20, maxLength: 200, size: 'max' }),
});
type Game = { formations: [number, number]; picks: number[] };

/** Well above the longest turn of five corps a side, in which every corps tries every reaction. */
const MOST_TAPS = 400;

/** Plays two turns by the picks, and gives each turn's taps. */
function playOut({ formations, picks }: Game, changingArmies = false) {
  const setup: Setup = { ...rules, formations, turns: 2 };
  const turns: { prompt: Prompt; choice: string }[][] = [[], []];
  let play = startPlay(setup);
  for (let tap = 0, prompt; (prompt = promptOf(setup, play)); tap++) {
    const pick = picks[tap % picks.length]!;
    const changes = changingArmies && tap < picks.length && pick % 7 === 0;
    const branches = changes ? rosterBranches(setup, play) : prompt.branches;
    const [choice] = branches[pick % branches.length]!;
    const taps = turns[play.turn - 1]!;
    if (taps.push({ prompt, choice }) > MOST_TAPS) throw new Error('The turn does not end.');
    play = choose(setup, play, choice)!;
  }
  return turns;
}

const always = (check: (game: Game) => void) =>
  fc.assert(fc.property(games, check), { seed: 1863, numRuns: 200 });
const isPick = ({ choice }: { choice: string }) => /^(activate|resume):/.test(choice);

it('has every corps act exactly once a turn', () =>
  always((game) => {
    const everyone = game.formations.flatMap((count, side) =>
      Array.from({ length: count }, (_, at) => `${side}:${at}`),
    );
    for (const taps of playOut(game)) {
      const acted = taps
        .filter(isPick)
        .map(({ prompt, choice }) => `${prompt.side}:${choice.split(':')[1]}`);
      expect(acted.sort()).toEqual(everyone);
    }
  }));

it('offers the roll to player A alone, and no more once it is used', () =>
  always((game) => {
    for (const taps of playOut(game)) {
      const won = taps.find(({ choice }) => choice.startsWith('initiative:'))!.choice;
      const offers = taps.filter(({ prompt }) => prompt.step.number === 'F4.5');
      expect(offers.length > 0).toBe(game.formations[Number(won.at(-1))]! > 1);
      expect(offers.filter(({ prompt }) => won !== `initiative:${prompt.side}`)).toEqual([]);
      expect(offers.slice(0, -1).filter(({ choice }) => choice !== 'no-roll')).toEqual([]);
    }
  }));

it('gives a side two goes running only for a kept initiative or a finished enemy', () =>
  always((game) => {
    for (const taps of playOut(game)) {
      const left = [...game.formations];
      let last: number | undefined;
      for (const tap of taps) {
        if (tap.choice === 'kept') last = 1 - last!;
        if (!isPick(tap)) continue;
        const side = tap.prompt.side!;
        if (side === last) expect(left[1 - side]).toBe(0);
        left[side]!--;
        last = side;
      }
    }
  }));

it('ends every turn at F5.5, even while corps join and leave', () =>
  always((game) => {
    for (const taps of [...playOut(game), ...playOut(game, true)])
      expect(taps.at(-1)?.prompt.step.number).toBe('F5.5');
  }));

it('takes at most four taps for a corps that only marches', () =>
  always((game) => {
    for (const taps of playOut(game)) {
      const loop = taps.filter(({ prompt }) => prompt.step.number.startsWith('F4'));
      const goes = loop
        .map(({ choice }) => choice)
        .join(' ')
        .split(/ (?=activate|resume)/);
      for (const go of goes.filter((each) => each.includes('no-attack')))
        expect(go.split(' ').length).toBeLessThanOrEqual(4);
    }
  }));
