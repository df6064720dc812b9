import { facesOf, readFace, totalOf } from '../tables/dice.ts';
import type { Dice } from '../tables/types.ts';

/** A total of more dice than this is not taken apart. */
const MOST_THROWS = 10_000;

function throwsOf(dice: Dice): number[][] {
  let throws: number[][] = facesOf(dice).length ** dice.count > MOST_THROWS ? [] : [[]];
  for (let die = 0; die < dice.count; die++)
    throws = throws.flatMap((faces) => facesOf(dice).map((face) => [...faces, face]));
  return throws;
}

/** The throws that some figures may stand for: a face for each die, or their total alone. */
export function throwsFor(dice: Dice, figures: number[]): number[][] {
  const faces = figures.map((figure) => readFace(dice, figure));
  if (faces.length === dice.count) return faces.every((face) => face !== undefined) ? [faces] : [];
  return figures.length === 1
    ? throwsOf(dice).filter((each) => totalOf(dice, each) === figures[0])
    : [];
}
