import { within } from './condition.ts';
import { stepRoll, totalOf } from './dice.ts';
import { parseBand } from './header.ts';
import type { Part } from './legend.ts';
import { applyModifiers, netOf } from './modifiers.ts';
import type { FurtherTrace } from './trace.ts';
import type { FurtherRoll, Values } from './types.ts';

const resultAt = (bands: [string, string][], value: number): string | undefined =>
  bands.find(([band]) => within(value, parseBand(band) ?? {}))?.[1];

function targetOf(
  { dice, needs, against }: Extract<FurtherRoll, { needs: string }>,
  count: number = 0,
  values: Values,
): number {
  return against
    ? stepRoll(dice, Number(values[against]), needs === 'at-least' ? count : -count)
    : count;
}

/** The second roll that a cell calls for. Without faces, it only says what is to be rolled. */
export function traceFurther(
  { entry, count }: Part,
  roll: FurtherRoll,
  values: Values,
  faces?: number[],
): FurtherTrace {
  const adds = 'add' in roll ? applyModifiers(roll.add, values) : [];
  const target = 'needs' in roll ? targetOf(roll, count, values) : undefined;
  const waiting = { code: entry.code, dice: roll.dice, adds, ...('needs' in roll && { target }) };
  if (!faces) return waiting;
  const natural = totalOf(roll.dice, faces);
  const value = stepRoll(roll.dice, natural, netOf(adds));
  if ('results' in roll) return { ...waiting, value, result: resultAt(roll.results, value) };
  const decided = resultAt(roll.naturals ?? [], natural);
  if (decided) return { ...waiting, value, natural, result: decided };
  const passed = within(value, roll.needs === 'at-least' ? { min: target } : { max: target });
  return { ...waiting, value, result: passed ? roll.pass : roll.fail };
}
