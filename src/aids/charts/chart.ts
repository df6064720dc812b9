/** Charts that take no dice, as plain data. */
import type { ChoiceInput, Note, NumberInput, Rounding } from '../../core/tables/types.ts';

interface AllowanceRow extends Allowance {
  id: string;
  /** Bears on a number that is already below `most`. */
  noteBelow?: Note;
}

export interface AllowanceChart {
  kind: 'allowance';
  id: string;
  number: NumberInput;
  /** Its options are the ids of the rows. */
  choice: ChoiceInput;
  /** The part of the game's state that the choice is. */
  follows?: string;
  rows: AllowanceRow[];
}

/** A damaged grid, which is shown and never computed from. */
export interface GridChart {
  kind: 'grid';
  id: string;
  /** The input whose options name the rows. */
  by: string;
  columns: string[];
  columnsNote?: Note;
  /** A lost cell is null. */
  rows: { id: string; cells: (number | null)[] }[];
  notes: Note[];
}

/** How much a player may type into a grid. */
export const LONGEST_OWN = { name: 24, cell: 4 };

export type Chart = AllowanceChart | GridChart;

/** A number, such as a unit's movement, that a condition divides or limits. */
export interface Allowance {
  divide?: number;
  round?: Rounding;
  /** Applies after any division, and never raises the number. */
  most?: number;
}

const ROUND = { down: Math.floor, up: Math.ceil, nearest: Math.round };

export const allowance = (
  { divide = 1, round = 'down', most = Infinity }: Allowance,
  printed: number,
): number => Math.min(most, ROUND[round](printed / divide));
