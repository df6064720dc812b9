/** How far values can go, to tell which edges a descriptor has to declare. */
import { range } from '../../maps.ts';
import { readRoll, stepRoll } from '../dice.ts';
import { parseBand } from '../header.ts';
import type { Axis, Dice, End, Input, Modifier, Span, Take } from '../types.ts';

export type Reach = [low: number, high: number];

export function reachOfInput(inputs: readonly Input[], id: string): Reach {
  const input = inputs.find((each) => each.id === id);
  return input && 'max' in input ? [input.min ?? input.above ?? 0, input.max] : [0, 0];
}

/** How many times over a hand's dice can be thrown. */
export const mostTimes = (inputs: readonly Input[], per?: string): number =>
  per ? Math.max(0, Math.floor(reachOfInput(inputs, per)[1])) : 1;

export function reachOfModifiers(modifiers: Modifier[], inputs: readonly Input[]): Reach {
  return modifiers.reduce<Reach>(
    ([low, high], { by, per, every, limit, when }) => {
      if (limit && !when)
        return [Math.max(low, limit.min ?? low), Math.min(high, limit.max ?? high)];
      const amounts = per ? reachOfInput(inputs, per) : [1];
      const effects = [
        ...amounts.map((amount) => by * (every ? Math.trunc(amount / every) : amount)),
        ...(when ? [0] : []),
      ];
      return [low + Math.min(...effects), high + Math.max(...effects)];
    },
    [0, 0],
  );
}

export const reachOfDice = (dice: Dice, take: Take = 'total'): Reach => [
  readRoll(dice, Array<number>(dice.count).fill(dice.min), take),
  readRoll(dice, Array<number>(dice.count).fill(dice.max), take),
];

function reachOfSource(
  { source, multiply = [] }: Axis,
  inputs: readonly Input[],
  dice?: Dice,
): Reach {
  const strength = (id: string): Reach =>
    multiply
      .filter(({ input }) => input === id)
      .reduce<Reach>(
        ([low, high], { by }) => [
          Math.min(low, Math.floor(low * by)),
          Math.max(high, Math.ceil(high * by)),
        ],
        reachOfInput(inputs, id),
      );
  if (source.kind === 'input') return strength(source.input);
  if (source.kind === 'roll' && dice) return reachOfDice(dice, source.take);
  if (source.kind !== 'difference') return [0, Infinity];
  const [left, right] = [strength(source.of[0]), strength(source.of[1])];
  return [left[0] - right[1], left[1] - right[0]];
}

export function reachableEnds(axis: Axis, inputs: readonly Input[], dice?: Dice): End[] {
  const { kind } = axis.source;
  if (kind === 'ratio') return ['below', 'above'];
  const [left, right] = reachOfModifiers(axis.shift, inputs);
  const banded = ['input', 'roll', 'difference', 'percentage'].includes(kind);
  const [low, high] = reachOfSource(axis, inputs, dice);
  const [less, more] = reachOfModifiers(axis.add, inputs);
  const first = parseBand(axis.headers[0] ?? '')?.min ?? -Infinity;
  const last = axis.thresholds ? Infinity : (parseBand(axis.headers.at(-1) ?? '')?.max ?? Infinity);
  return [
    ...(left < 0 || (banded && low + less < first) ? ['below' as const] : []),
    ...(right > 0 || (banded && high + more > last) ? ['above' as const] : []),
  ];
}

/** In rising order, the totals that modified dice can make. Of a wide range, those by the ends of some bands. */
export function totalsWithin(dice: Dice, [less, more]: Reach, bands: Span[]): number[] {
  const [first, last] = reachOfDice(dice);
  const [low, high] = [
    stepRoll(dice, first, Math.floor(less)),
    stepRoll(dice, last, Math.floor(more)),
  ];
  const ends = bands.flatMap(({ min, max }) => [min, max]).filter((end) => end !== undefined);
  // On a d66, 21 follows 16.
  const near = [
    low,
    high,
    ...ends.flatMap((end) => range(Math.floor(end) - 5, Math.ceil(end) + 5)),
  ];
  const isTotal = (total: number): boolean =>
    !dice.digits || (((total % 10) + 10) % 10 >= 1 && ((total % 10) + 10) % 10 <= 6);
  return [...new Set(near)]
    .filter((total) => total >= low && total <= high && isTotal(total))
    .sort((a, b) => a - b);
}

export const isWholeNet = (modifiers: Modifier[], inputs: readonly Input[]): boolean =>
  modifiers.every(
    ({ by, per, every }) =>
      Number.isInteger(by) &&
      (!per || every || inputs.find(({ id }) => id === per)?.type === 'count'),
  );
