/** A number, such as a unit's movement, that a condition divides or limits. */
import type { Rounding } from './types.ts';

export interface AllowanceRule {
  divide?: number;
  round?: Rounding;
  /** Applies after any division, and never raises the number. */
  most?: number;
}

const ROUND = { down: Math.floor, up: Math.ceil, nearest: Math.round };

export const allowance = (
  { divide = 1, round = 'down', most = Infinity }: AllowanceRule,
  printed: number,
): number => Math.min(most, ROUND[round](printed / divide));
