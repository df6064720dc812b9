/** Dice that are thrown under a name, for later steps to read in any way. */
import { naturalValues, readRoll, stepRoll, totalOf } from '../dice.ts';
import { totalsOf } from '../weights.ts';
import { diceOfHand, netFor, throwHand } from './hand.ts';
import type { ThrowStep } from './kinds.ts';
import type { Mechanic } from './mechanic.ts';

export default {
  perform(step, told, run) {
    const { id, aspects = [] } = step;
    const faces = throwHand(step, told, run);
    if (!Array.isArray(faces)) return { stop: faces };
    const dice = diceOfHand(step, told.values);
    const base = totalOf(dice, faces);
    const value = stepRoll(dice, base, netFor(step, told.values));
    const gave = Object.fromEntries(
      aspects.map((aspect) => [
        `${id}.${aspect}`,
        aspect === 'doubles' || aspect === 'modified'
          ? naturalValues(dice, faces).doubles
          : readRoll(dice, faces, aspect),
      ]),
    );
    Object.assign(told, { base, value, gave });
    return { set: { ...gave, [id]: value, [`${id}.natural`]: base } };
  },

  throws: (step, values) => totalsOf(diceOfHand(step, values), step.aspects),

  explain(_, { hands = [], base: roll, value, gave }, { t, name, adds, asks }) {
    const read = Object.entries(gave ?? {}).flatMap(([id, found]) =>
      typeof found === 'number' ? t('explain.input', { label: name(id), value: found }) : [],
    );
    return hands.flatMap((hand) => [
      asks(hand.thrown),
      ...adds(hand.adds, 'addToRoll'),
      ...(gave
        ? [t(roll === value ? 'explain.roll' : 'explain.rollModified', { roll, value })]
        : []),
      ...read,
    ]);
  },
} satisfies Mechanic<ThrowStep>;
