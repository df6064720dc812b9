import { compileDice } from '../../tables/descriptor/dice.ts';
import { reachOfDice } from '../../tables/descriptor/reach.ts';
import { parseBand } from '../../tables/header.ts';
import type { AxisName } from '../../tables/types.ts';
import { isD66 } from '../axis/bands.ts';
import type { PrintedChart, ChartAxis } from '../types.ts';
import { namesDice, NOTATION } from '../words.ts';

/** The commonest first. The rarer ones are only guessed when they fit exactly. */
const COMMON = ['1d6', '1d10', '1d10 0..9', '2d6', '3d6', '1d20', 'd100'];
const RARE = ['1d4', '1d8', '1d12', '2d10', '1d100 0..99'];

export interface DiceGuess {
  dice: string;
  /** The headers run from its lowest throw to its highest. */
  exact: boolean;
}

function reachOf(name: string): [number, number] {
  const dice = compileDice(name, () => undefined);
  return dice ? reachOfDice(dice) : [NaN, NaN];
}

/** The dice that would roll these headers. Charts often run past the dice, to allow for modifiers. */
export function guessDice({ kind, headers, measure }: ChartAxis): DiceGuess | undefined {
  if (kind !== 'bands' || measure === 'percentage' || headers.length < 2) return undefined;
  const bands = headers.map((header) => parseBand(header) ?? {});
  if (isD66(bands)) return { dice: 'd66', exact: true };
  const [first = {}, last = {}] = [bands[0], bands.at(-1)];
  const [low = 0, high = 0] = [first.min ?? first.max, last.max ?? last.min];
  const fitting = (names: string[], fits: (min: number, max: number) => boolean): string[] =>
    names.filter((name) => fits(...reachOf(name)));

  const [exact] = fitting([...COMMON, ...RARE], (min, max) => min === low && max === high);
  if (exact) return { dice: exact, exact: true };
  const inside = fitting(
    COMMON,
    (min, max) => min >= low && max <= high && (max - min) * 3 > high - low,
  );
  const size = (name: string): number => reachOf(name)[1] - reachOf(name)[0];
  const covering = fitting(
    COMMON,
    (min, max) =>
      min >= (first.min ?? -Infinity) &&
      max <= (last.max ?? Infinity) &&
      min <= low + 1 &&
      max >= high - 1,
  );
  const dice = [...inside].sort((left, right) => size(right) - size(left))[0] ?? covering[0];
  return dice ? { dice, exact: false } : undefined;
}

/** What the corner says: the dice, and in `Strength \ Die` which headers they pick. */
export function readCorner({ corner = '', rows, columns }: PrintedChart): {
  rolls: boolean;
  roll?: AxisName;
  dice?: string;
} {
  const [down = '', across] = corner.split(/[\\/]/);
  const isSplit = across !== undefined && namesDice(down) !== namesDice(across);
  const [, count, faces] = NOTATION.exec(corner) ?? [];
  const named = faces && (+faces > 20 ? `d${faces}` : `${count || 1}d${faces}`);
  // The headers tell whether a d10's 0 is zero.
  const fromZero = [rows, columns]
    .map(guessDice)
    .find((guess) => guess?.exact && guess.dice.includes(`${named} 0..`));
  const roll = isSplit && namesDice(down) ? 'rows' : 'columns';
  return {
    rolls: namesDice(corner),
    // Charts also print the two the other way round, so the headers must bear it out.
    ...(isSplit && guessDice({ rows, columns }[roll]) && { roll }),
    ...(named && { dice: fromZero?.dice ?? named }),
  };
}

/** Rows from 1 to 12 are as often 2d6 with modifiers as a d12, and rows from 0 to 9 may be 1d6. */
export function tellsDice(axis: ChartAxis): boolean {
  const { dice = '', exact = false } = guessDice(axis) ?? {};
  return exact && (dice === 'd66' || (COMMON.includes(dice) && !dice.includes('0..')));
}
