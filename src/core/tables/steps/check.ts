/** A roll against a number. */
import { stepRoll, totalOf } from '../dice.ts';
import { parseBand } from '../header.ts';
import { applyModifiers, netOf } from '../modifiers.ts';
import { within } from '../values.ts';
import type { CheckStep } from './kinds.ts';
import { take, type Mechanic } from './mechanic.ts';
import { amountOf } from './names.ts';

export default {
  perform(step, told, run) {
    const { id, dice, needs, naturals = [] } = step;
    const { values } = told;
    const harder = step.harder ? amountOf('code.first', values) : 0;
    const adds = applyModifiers(step.add, values);
    const target = stepRoll(
      dice,
      amountOf(step.against, values),
      needs === 'at-least' ? harder : -harder,
    );
    Object.assign(told, { adds, target });
    const faces = take(run, told, dice);
    if (!Array.isArray(faces)) return { stop: faces };

    const base = totalOf(dice, faces);
    const value = stepRoll(dice, base, netOf(adds));
    const decided = naturals.find(([band]) => within(base, parseBand(band) ?? {}))?.[1];
    const passed = needs === 'at-least' ? value >= target : value <= target;
    const result = decided ?? (passed ? step.pass : step.fail);
    Object.assign(told, { base, value, result, isNatural: !!decided, gave: { passed } });
    return { result, set: id ? { [id]: passed } : {} };
  },

  explain({ dice, needs }, told, { t, adds, result, dice: label }) {
    const { target, base, value, isNatural, gave } = told;
    const roll = isNatural ? base : value;
    const outcome = told.result
      ? t(isNatural ? 'explain.naturalGives' : 'explain.furtherGives', {
          roll,
          result: result(told.result),
        })
      : t(gave?.passed ? 'steps.check.passed' : 'steps.check.failed', { roll });
    return [
      t(`explain.${needs}`, { dice: label(dice), target }),
      ...adds(told.adds, 'addToRoll'),
      ...(gave ? [outcome] : []),
    ];
  },
} satisfies Mechanic<CheckStep>;
