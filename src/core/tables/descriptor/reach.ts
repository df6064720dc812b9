/** How far values can go, to tell which edges a descriptor has to declare. */
import { totalOf } from '../dice.ts';
import { parseBand } from '../header.ts';
import type { Axis, Dice, End, Input, Modifier } from '../types.ts';

type Reach = [low: number, high: number];

function reachOfInput(inputs: readonly Input[], id: string): Reach {
  const input = inputs.find((each) => each.id === id);
  return input && 'max' in input ? [input.min ?? input.above ?? 0, input.max] : [0, 0];
}

function reachOfModifiers(modifiers: Modifier[], inputs: readonly Input[]): Reach {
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

export const reachOfDice = (dice: Dice): Reach => [
  totalOf(dice, Array<number>(dice.count).fill(dice.min)),
  totalOf(dice, Array<number>(dice.count).fill(dice.max)),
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
  if (source.kind === 'roll' && dice)
    return source.take === 'total' ? reachOfDice(dice) : [dice.min, dice.max];
  if (source.kind !== 'difference') return [0, Infinity];
  const [left, right] = [strength(source.of[0]), strength(source.of[1])];
  return [left[0] - right[1], left[1] - right[0]];
}

export function reachableEnds(axis: Axis, inputs: readonly Input[], dice?: Dice): End[] {
  const { kind } = axis.source;
  if (kind === 'ratio') return ['below', 'above'];
  const [left, right] = reachOfModifiers(axis.shift, inputs);
  const banded = kind !== 'choice' && kind !== 'single';
  const [low, high] = reachOfSource(axis, inputs, dice);
  const [less, more] = reachOfModifiers(axis.add, inputs);
  const first = parseBand(axis.headers[0] ?? '')?.min ?? -Infinity;
  const last = axis.thresholds ? Infinity : (parseBand(axis.headers.at(-1) ?? '')?.max ?? Infinity);
  return [
    ...(left < 0 || (banded && low + less < first) ? ['below' as const] : []),
    ...(right > 0 || (banded && high + more > last) ? ['above' as const] : []),
  ];
}
