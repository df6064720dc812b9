/** A pool of dice, counted by what each shows. */
import { facesOf } from '../dice.ts';
import { enteredLabel, facesIn, facesLabel, oneOf } from '../scores.ts';
import type { Score } from '../trace.ts';
import type { Span, Values } from '../types.ts';
import { holdsFor, within } from '../values.ts';
import { readingsOf } from '../weights.ts';
import { diceOfHand, netFor, throwHand } from './hand.ts';
import type { Counted, PoolStep } from './kinds.ts';
import type { Mechanic } from './mechanic.ts';
import { amountOf } from './names.ts';

function counts(counted: Counted, face: number, modified: number, values: Values): boolean {
  const { on, needs, against, always, never } = counted;
  const isIn = (value: number, spans: Span[] = []): boolean =>
    spans.some((span) => within(value, span));
  const wanted = on ?? [{ [needs === 'at-least' ? 'min' : 'max']: amountOf(against, values) }];
  return !isIn(face, never) && (isIn(face, always) || isIn(modified, wanted));
}

const nothing = (step: PoolStep): Score => Object.fromEntries(step.counts.map(({ id }) => [id, 0]));

/** What each face adds to each count. */
function scoresOf(step: PoolStep, values: Values): Score[] {
  const net = netFor(step, values);
  const live = step.counts.filter(({ when }) => holdsFor(when, values));
  return facesOf(step.dice).map((face) => {
    const score = nothing(step);
    for (const { id } of live.filter((each) => counts(each, face, face + net, values)))
      score[id] = (score[id] ?? 0) + 1;
    return score;
  });
}

export default {
  perform(step, told, run) {
    const { dice } = step;
    const scores = scoresOf(step, told.values);
    const shown = new Map<number, number>();
    // A die that was only counted stands for as long as all its faces count alike.
    const entered = throwHand(step, told, run, { scores }, (_, given) => {
      if (shown.has(given as number)) return given as number;
      const faces = facesIn(dice, given);
      if (new Set(faces.map((face) => JSON.stringify(scores[face - dice.min]))).size !== 1) return;
      shown.set(oneOf(dice, faces), faces[0] ?? 0);
      return oneOf(dice, faces);
    });
    if (!Array.isArray(entered)) return { stop: entered };
    const add = nothing(step);
    for (const each of entered) {
      const score = scores[(shown.get(each) ?? 0) - dice.min];
      for (const id in score) add[id] = (add[id] ?? 0) + (score[id] ?? 0);
    }
    told.gave = add;
    return { add };
  },

  throws(step, values) {
    const dice = diceOfHand(step, values);
    const scores = scoresOf(step, values);
    // Each count is a digit of one number, in a base that none of them can reach.
    const base = dice.count * Math.max(...scores.flatMap(Object.values)) + 1;
    return readingsOf(dice, (face) =>
      Object.values(scores[face - dice.min] ?? {}).reduce((all, count) => all * base + count, 0),
    );
  },

  explain(step, { hands = [], gave, values }, { t, name, adds, asks }) {
    const { dice } = step;
    const ids = Object.keys(nothing(step));
    return hands.flatMap(({ thrown, faces, adds: applied }) => [
      asks(thrown),
      ...adds(applied, 'addToEach'),
      ...ids.flatMap((id) => {
        if (!step.counts.some((each) => each.id === id && holdsFor(each.when, values))) return [];
        const on = facesOf(dice).filter((face) => thrown.scores?.[face - dice.min]?.[id]);
        const params = { label: name(id), faces: facesLabel(t, dice, on) };
        return t(on.length > 0 ? 'steps.pool.on' : 'steps.pool.never', params);
      }),
      ...(gave
        ? [
            t('steps.shown', { faces: enteredLabel(t, dice, faces) }),
            ...ids.map((id) => {
              const [value, earlier] = [Number(gave[id]), amountOf(id, values)];
              return t(earlier ? 'steps.pool.more' : 'explain.input', {
                label: name(id),
                value,
                all: value + earlier,
              });
            }),
          ]
        : []),
    ]);
  },
} satisfies Mechanic<PoolStep>;
