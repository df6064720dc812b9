import { readFace, throwsOf, totalOf } from '../tables/dice.ts';
import type { Dice } from '../tables/types.ts';

/** The throws that some figures may stand for: a face for each die, or their total alone. */
export function throwsFor(dice: Dice, figures: number[]): number[][] {
  const faces = figures.map((figure) => readFace(dice, figure));
  if (faces.length === dice.count) return faces.every((face) => face !== undefined) ? [faces] : [];
  return figures.length === 1
    ? throwsOf(dice).filter((each) => totalOf(dice, each) === figures[0])
    : [];
}
