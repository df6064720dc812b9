/**
 * In a procedure, an input or an earlier die can change which dice are thrown. Each throw keeps
 * its own faces: they never slip into another, and they come back if it is called for again.
 */
import { formatFaces, parseFaces, thrown as upToGap, type EnteredDice } from '../tables/dice.ts';
import { awaited } from '../tables/settle.ts';
import { keysOf } from '../tables/throws.ts';
import type { Dice, Fields, Table } from '../tables/types.ts';
import { answerTo } from './combat.ts';
import type { Draft, Screen } from './types.ts';

/** The faces of each throw that starts no later than a die. */
function throwsIn(
  table: Table,
  [draft, fields]: [Draft, Fields],
  last = Infinity,
): Draft['throws'] {
  const { throws } = answerTo(table, fields).trace;
  const [keys, slots] = [keysOf(throws), parseFaces(fields.dice)];
  return Object.fromEntries(
    throws.flatMap(({ from, dice: { count } }, at) => {
      const [faces, rolled] = [
        slots.slice(from, from + count),
        draft.rolled?.slice(from, from + count),
      ];
      return from <= last ? [[keys[at], { faces: formatFaces(faces), rolled }]] : [];
    }),
  );
}

export const refitFor =
  (table: Table): NonNullable<Screen['refit']> =>
  (action, before, after) => {
    const [draft, fields] = after;
    if (action.kind !== 'edit' && action.kind !== 'throw') return draft;
    // No old die joins new figures, or a roll of the site's.
    const isAfresh = action.kind === 'throw' && (action.rolled || before[0].retyped);
    const known = {
      ...(!isAfresh && { ...before[0].throws, ...throwsIn(table, before) }),
      ...(action.kind === 'throw' && throwsIn(table, after, isAfresh ? Infinity : action.at)),
    };
    const { problems } = answerTo(table, { ...fields, dice: '' }).trace;
    // A figure that is half typed says nothing yet.
    if (problems[0]) return { ...draft, throws: known };

    let [slots, rolled]: [EnteredDice, boolean[]] = [[], []];
    for (;;) {
      const answer = answerTo(table, { ...fields, dice: formatFaces(slots) });
      const next = awaited(answer);
      const own = next?.from === slots.length && known[keysOf(answer.trace.throws).at(-1) ?? ''];
      if (!own || !own.faces) break;
      const more = [...slots, ...parseFaces(own.faces)];
      // Dice that were only counted may no longer count alike.
      if (answerTo(table, { ...fields, dice: formatFaces(more) }).status === 'invalid') break;
      rolled = more.map((_, at) => rolled[at] ?? own.rolled?.[at - slots.length] ?? false);
      slots = more;
    }
    return {
      ...draft,
      throws: known,
      rolled,
      fields: { ...draft.fields, dice: formatFaces(slots) },
    };
  };

/** Every die that is still to come after the first so many. */
export function rollOn(
  table: Table,
  fields: Fields,
  kept: number,
  roll: (dice: Dice) => number,
): number[] {
  const faces = upToGap(parseFaces(fields.dice)).slice(0, kept);
  for (;;) {
    const { dice, from = 0 } = awaited(answerTo(table, { ...fields, dice: faces.join() })) ?? {};
    if (!dice) return faces.slice(kept);
    while (faces.length < from + dice.count) {
      const { summed = 1, min, max } = dice;
      const each = { ...dice, min: min / summed, max: max / summed };
      faces.push(
        Array.from({ length: summed }, () => roll(each)).reduce((sum, face) => sum + face),
      );
    }
  }
}
