/** Dice as a descriptor writes them, and what can be read of a throw. */
import type { Complain } from '../../files/faults.ts';
import { IN_ORDER } from '../dice.ts';
import type { Dice, Input, Take } from '../types.ts';
import { figure } from './context.ts';
import { reachOfDice } from './reach.ts';

export const MOST_DICE = 200;

function parseDice(text: string): Dice | undefined {
  if (/^1?d66$/i.test(text)) return { count: 2, min: 1, max: 6, digits: true };
  const [, count = '1', faces, min = '1', max = faces] =
    /^([1-9]\d{0,5})?d(\d{1,3})(?: (\d)\.\.(\d{1,3}))?$/i.exec(text) ?? [];
  const dice = { count: Number(count), min: Number(min), max: Number(max) };
  return dice.max > dice.min && dice.max - dice.min + 1 === Number(faces) ? dice : undefined;
}

export function compileDice(text: string, complain: Complain): Dice | undefined {
  const dice = parseDice(text.trim().replace(/\s*[-–]\s*/, '..'));
  if (!dice) {
    complain(
      [],
      `"${text}" is not a kind of dice.`,
      'Write 1d6, 2d6, 1d10, d66, d100, or 1d10 0..9 for a d10 read from 0.',
    );
  } else if (dice.count > MOST_DICE) {
    complain([], `${text} is more than ${MOST_DICE} dice.`, 'Use fewer dice.');
  } else {
    return dice;
  }
  return undefined;
}

/** A player enters a larger throw in no order. */
export const takesOf = ({ count }: Dice): Take[] => [
  'total',
  'sum',
  'lowest',
  'highest',
  ...(count > IN_ORDER.length ? [] : (IN_ORDER.slice(0, count) as Take[])),
];

/** What later parts may name of a throw: `natural` and `doubles`, and each take after the prefix. */
export const rollValues = (dice: Dice, prefix: string, ofWhole = prefix): Input[] => [
  figure(`${ofWhole}natural`, reachOfDice(dice)),
  { id: `${ofWhole}doubles`, type: 'flag' },
  ...takesOf(dice)
    .slice(1)
    .map((take) => figure(prefix + take, reachOfDice(dice, take))),
];

/** What the game's legend may ask of a grid's dice, which it does not know. */
export const ANY_ROLL: Input[] = [
  ...rollValues({ count: 3, min: 0, max: Infinity }, 'roll.', ''),
  figure('roll.modified', [-Infinity, Infinity]),
];
