/** A handful of dice, whose number may depend on an input. */
import { applyModifiers, netOf } from '../modifiers.ts';
import type { StepTrace, Stop, Throw } from '../trace.ts';
import type { Dice, Values } from '../types.ts';
import type { Hand } from './kinds.ts';
import { take, type Run } from './mechanic.ts';
import { amountOf } from './names.ts';

/** Only whole points throw dice. */
export const diceOfHand = ({ dice, per }: Hand, values: Values): Dice =>
  per ? { ...dice, count: dice.count * Math.max(0, Math.floor(amountOf(per, values))) } : dice;

export const netFor = ({ add }: Hand, values: Values): number => netOf(applyModifiers(add, values));

/** A hand of no dice is not asked for. */
export function throwHand(
  hand: Hand,
  told: StepTrace,
  run: Run,
  about?: Partial<Throw>,
  read?: Parameters<typeof take>[4],
): number[] | Stop {
  const dice = diceOfHand(hand, told.values);
  if (dice.count === 0) return [];
  const faces = take(run, told, dice, about, read);
  const thrown = told.thrown as Throw;
  const adds = applyModifiers(hand.add, told.values);
  (told.hands ??= []).push({ thrown, adds, faces: Array.isArray(faces) ? faces : [] });
  return faces;
}
