import { within } from './condition.ts';
import { totalOf } from './dice.ts';
import { parseBand } from './header.ts';
import type { Part } from './legend.ts';
import { applyModifiers, netOf } from './modifiers.ts';
import type { FurtherTrace } from './trace.ts';
import type { FurtherRoll, Values } from './types.ts';

/** The second roll that a cell calls for. Without faces, it only says what is to be rolled. */
export function traceFurther(
  { entry, count }: Part,
  roll: FurtherRoll,
  values: Values,
  faces?: number[],
): FurtherTrace {
  const adds = 'add' in roll ? applyModifiers(roll.add, values) : [];
  const waiting = {
    code: entry.code,
    dice: roll.dice,
    adds,
    ...('needs' in roll && { target: count }),
  };
  if (!faces) return waiting;
  const value = totalOf(roll.dice, faces) + netOf(adds);
  if ('results' in roll) {
    const hit = roll.results.find(([band]) => within(value, parseBand(band) ?? {}));
    return { ...waiting, value, result: hit?.[1] };
  }
  const passed = within(value, roll.needs === 'at-least' ? { min: count } : { max: count });
  return { ...waiting, value, result: passed ? roll.pass : roll.fail };
}
