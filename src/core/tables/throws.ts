/** An input or an earlier die can change which dice are thrown. Each throw keeps its own faces. */
import { answerOf } from './answer.ts';
import { thrown, type EnteredDice } from './dice.ts';
import { awaited } from './settle.ts';
import type { Throw } from './trace.ts';
import type { RawInputs, Table } from './types.ts';

/** Other modifiers leave a real die what it is. Two throws that are alike go by their order. */
export function keysOf(throws: Throw[]): string[] {
  const shapes = throws.map((each) => JSON.stringify({ ...each, from: 0, scores: 0 }));
  return shapes.map(
    (shape, at) => shapes.slice(0, at).filter((each) => each === shape).length + shape,
  );
}

/** The dice after one is changed. A throw that `slots` lacks takes its faces from `earlier`, or waits. */
export function withFace(
  table: Table,
  inputs: RawInputs,
  [earlier, slots]: [EnteredDice, EnteredDice],
  [die, face]: [number, number],
): EnteredDice {
  const byThrow = (was: EnteredDice, now = was): [string, EnteredDice][] => {
    const { throws } = answerOf(table, inputs, thrown(was)).trace;
    const keys = keysOf(throws);
    return throws.map(({ from, dice }, at) => [keys[at] ?? '', now.slice(from, from + dice.count)]);
  };
  const changed = Array.from(Object.assign([...slots], { [die]: face }));
  const known = new Map([...byThrow(earlier), ...byThrow(slots, changed)]);
  const faces: EnteredDice = [];
  for (;;) {
    const answer = answerOf(table, inputs, thrown(faces));
    const isNext = awaited(answer)?.from === faces.length;
    const own = isNext && known.get(keysOf(answer.trace.throws).at(-1) ?? '');
    if (!own || own.length === 0) return faces;
    faces.push(...own);
  }
}
