/** A step that works out a value, and how far that value can go. */
import { parseBand } from '../header.ts';
import type { Amount, Operation, UnitsStep, ValueStep } from '../steps/kinds.ts';
import { ENDLESS } from '../steps/value.ts';
import type { Input, Multiplier } from '../types.ts';
import { figure, type Made, type StepScope } from './context.ts';
import { compileModifiers, compileMultipliers } from './modifiers.ts';
import { isWholeNet, reachOfModifiers, type Reach } from './reach.ts';
import type { StepSource } from './schema.ts';
import { findInput, inside, NUMERIC } from './scope.ts';

/** The least that a player can type above a bound. */
const HAIR = 1e-6;

const spanning = (values: number[]): Reach => [Math.min(...values), Math.max(...values)];

function divided([a, b]: Reach, [c, d]: Reach, scale: number): Reach {
  if (c > 0 || d < 0) return spanning([a / c, a / d, b / c, b / d].map((each) => each * scale));
  return [a < 0 || c < 0 ? -ENDLESS : 0, ENDLESS];
}

const REACHES: Record<Operation, (left: Reach, right: Reach) => Reach> = {
  sum: ([a, b], [c, d]) => [a + c, b + d],
  difference: ([a, b], [c, d]) => [a - d, b - c],
  product: ([a, b], [c, d]) => spanning([a * c, a * d, b * c, b * d]),
  ratio: (left, right) => divided(left, right, 1),
  percentage: (left, right) => divided(left, right, 100),
  least: ([a, b], [c, d]) => [Math.min(a, c), Math.min(b, d)],
  greatest: ([a, b], [c, d]) => [Math.max(a, c), Math.max(b, d)],
};

export const OPERATIONS = Object.keys(REACHES) as Operation[];

function reachOf(
  term: Amount,
  inputs: readonly Input[],
  multiply: Multiplier[],
  toNought = false,
): Reach {
  if (typeof term === 'number') return [term, term];
  const input = inputs.find(({ id }) => id === term);
  const start: Reach =
    input && 'max' in input ? [input.min ?? (input.above ?? 0) + HAIR, input.max] : [0, 0];
  return multiply
    .filter((each) => each.input === term)
    .reduce(
      ([low, high], { by, round }) =>
        spanning([
          low,
          high,
          low * by,
          round ? Math.ceil(high * by) : high * by,
          ...(round && (low < 0 || toNought) ? [Math.floor(low * by)] : []),
        ]),
      start,
    );
}

/** The strength that a list of units can come to. Rounding each may add a little. */
export function unitsValue({ input, multiply, round }: UnitsStep, inputs: readonly Input[]): Input {
  const [low, high] = reachOf(input, inputs, multiply);
  return figure(input, [low, Math.ceil(high) * (round ? 2 : 1)], false);
}

export function compileValue(source: StepSource, scope: StepScope): Made | undefined {
  const { id, round } = source;
  const how = OPERATIONS.find((each) => source[each]) ?? 'sum';
  const of = source[how] ?? [];
  if (!id) return void scope.complain([], 'This value has no name.', 'Give the step an id.');
  if (['difference', 'ratio', 'percentage'].includes(how) && of.length !== 2)
    return void scope.complain(
      [how],
      `A ${how} is of two things.`,
      `Write it as ${how}: [attack, defence].`,
    );
  const names = of.filter((term) => typeof term === 'string');
  const read = names.map((name) => findInput(inside(scope, how), name, NUMERIC));
  const multiply = compileMultipliers(
    (source.multiply ?? []).map((each) => ({ input: names[1] ? '' : (names[0] ?? ''), ...each })),
    names,
    inside(scope, 'multiply'),
  );
  const add = compileModifiers(source.add ?? [], scope.shared.lists, inside(scope, 'add'));
  const limit = source.limit === undefined ? undefined : parseBand(source.limit);
  if (source.limit !== undefined && !limit)
    scope.complain(['limit'], `"${source.limit}" is not a range.`, 'Write it as 0.., ..6 or 1..6.');

  const { min = -Infinity, max = Infinity } = limit ?? {};
  const [low, high] = REACHES.sum(
    of.map((term) => reachOf(term, scope.inputs, multiply, true)).reduce(REACHES[how]),
    reachOfModifiers(add, scope.inputs),
  );
  const rounded = (end: number): number =>
    round === 'up'
      ? Math.ceil(end)
      : round
        ? Math.floor(end + (round === 'nearest' ? 0.5 : 0))
        : end;
  const held = (end: number): number => Math.min(Math.max(rounded(end), min), max);
  const staysWhole =
    how !== 'ratio' &&
    how !== 'percentage' &&
    read.every((input) => input?.type === 'count') &&
    [...of, ...multiply.map(({ by, round: own }) => (own ? 1 : by))].every(
      (term) => typeof term === 'string' || Number.isInteger(term),
    ) &&
    isWholeNet(add, scope.inputs);
  const isWhole = (!!round || staysWhole) && Object.values(limit ?? {}).every(Number.isInteger);
  const step: ValueStep = {
    kind: 'value',
    id,
    how,
    of,
    ...(multiply[0] && { multiply }),
    add,
    ...(round && { round }),
    ...(limit && { limit }),
  };
  return { step, gives: [figure(id, [held(low), held(high)], isWhole)] };
}
