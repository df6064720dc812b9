import { range } from '../maps.ts';
import type { Dice, Take, Values } from './types.ts';

export const facesOf = ({ min, max }: Dice): number[] => range(min, max);

/** On a d10 or a d100 counted from 1, the face marked 0 is the highest. */
export function readFace({ min, max }: Dice, face: unknown): number | undefined {
  if (face === 0 && min === 1 && (max === 10 || max === 100)) return max;
  return typeof face === 'number' && Number.isInteger(face) && face >= min && face <= max
    ? face
    : undefined;
}

export const totalOf = (dice: Dice, faces: readonly number[]): number =>
  faces.reduce((total, face) => total * (dice.digits ? 10 : 1) + face, 0);

export const IN_ORDER = ['first', 'second', 'third'];

export const readRoll = (dice: Dice, faces: readonly number[], take: Take): number =>
  take === 'lowest' || take === 'highest'
    ? Math[take === 'lowest' ? 'min' : 'max'](...(faces.length > 0 ? faces : [0]))
    : (faces[IN_ORDER.indexOf(take)] ??
      totalOf({ ...dice, digits: take === 'total' && dice.digits }, faces));

/** A d66 counts along its own values, so 16 plus 1 is 21. */
export function stepAlongDigits(total: number, steps: number): number {
  const place = (Math.floor(total / 10) - 1) * 6 + (total % 10) - 1 + steps;
  const tens = Math.floor(place / 6);
  return (tens + 1) * 10 + (place - tens * 6) + 1;
}

/** A total with its modifier added, as those dice count. */
export const stepRoll = ({ digits }: Dice, total: number, steps: number): number =>
  digits && steps ? stepAlongDigits(total, Math.floor(steps)) : total + steps;

/** What a condition may ask about the unmodified roll. */
export function naturalValues(dice: Dice, faces: readonly number[]): Values {
  const natural = totalOf(dice, faces);
  const doubles =
    dice.count === 1 && dice.max === 100
      ? (natural % 100) % 11 === 0
      : new Set(faces).size < faces.length;
  return { natural, doubles };
}

/** `random` gives 32 random bits. Values that would favour the low faces are drawn again. */
export function rollDie({ min, max }: Dice, random: () => number): number {
  const faces = max - min + 1;
  const fair = 2 ** 32 - (2 ** 32 % faces);
  let bits = random();
  while (bits >= fair) bits = random();
  return min + (bits % faces);
}

/** The dice as the query holds them: `6`, `4,2`, or `,2` while the first is still to come. */
export type EnteredDice = (number | undefined)[];

/** Whatever is not a whole number becomes NaN, which the resolver refuses. */
export const parseFaces = (text = ''): EnteredDice =>
  text
    .trim()
    .split(/\s*,\s*|[\s+]+/, 1000)
    .map((face) => (face === '' ? undefined : /^\d{1,7}$/.test(face) ? Number(face) : NaN));

export const formatFaces = (slots: EnteredDice): string =>
  Array.from(slots, (face) => (Number.isInteger(face) ? face : ''))
    .join(',')
    .replace(/,+$/, '');

/** The dice up to the first that is missing. */
export function thrown(slots: EnteredDice): number[] {
  const gap = slots.indexOf(undefined);
  return slots.slice(0, gap < 0 ? undefined : gap).map(Number);
}
