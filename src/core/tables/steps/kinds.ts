/** The kinds of step. A table is a list of them, and so is whatever a code calls for. */
import type {
  Axis,
  Condition,
  Dice,
  Modifier,
  Multiplier,
  Rounding,
  Span,
  Table,
  Take,
  Value,
  Values,
} from '../types.ts';

/** A figure, or the name of an input or of a value that an earlier step gave. */
export type Amount = number | string;

interface Common {
  /** Names the value that it gives. */
  id?: string;
  when?: Condition;
  /** What its values are when the condition fails, unless an earlier step gave them. */
  blank?: Values;
}

/** What something reads of a throw. `modified` is the value on the axis that reads it. */
export type Aspect = Take | 'doubles' | 'modified';

/** Reads a cell, with dice of its own if an axis is rolled. A `lookup` keeps the cell as a value. */
export interface Grid extends Common {
  kind: 'read' | 'lookup';
  /** Empty for the table's own grid. Missing for results that the descriptor lists. */
  name?: string;
  dice?: Dice;
  aspects?: Aspect[];
  rows: Axis;
  columns: Axis;
  cells: string[][];
  sides?: string[];
  /** Those of a lookup's values that are numbers. */
  figures?: string[];
}

/** Gives the result and ends the list, or only adds to the result. `{hits}` stands for a value. */
export interface ResultStep extends Common {
  kind: 'result' | 'also';
  result: string;
}

type Needs = 'at-least' | 'at-most';

/** A roll against a number. With an outcome for what came up, it ends the list. */
export interface CheckStep extends Common {
  kind: 'check';
  dice: Dice;
  needs: Needs;
  against: Amount;
  /** The code's number makes it harder. */
  harder?: boolean;
  add: Modifier[];
  pass?: string;
  fail?: string;
  /** Unmodified rolls that decide, whatever is needed. */
  naturals?: [band: string, result: string][];
}

/** `dice`, once for each point of `per`. */
export interface Hand {
  dice: Dice;
  per?: string;
  add: Modifier[];
}

/** A die adds one to the count `id` for each of these that it meets. */
export interface Counted {
  id: string;
  when?: Condition;
  /** Of the modified die, as is `against`. */
  on?: Span[];
  needs?: Needs;
  against?: Amount;
  /** Unmodified faces that count, or do not, whatever is needed. */
  always?: Span[];
  never?: Span[];
}

/** Dice that give their total. */
export interface ThrowStep extends Common, Hand {
  kind: 'throw';
  id: string;
  aspects?: Aspect[];
}

/** Dice that are each modified, and counted by what they show. Counts of one name add up. */
export interface PoolStep extends Common, Hand {
  kind: 'pool';
  counts: Counted[];
}

/** Two sides' dice, each sorted from the highest down and compared one to one. */
export interface PairStep extends Common {
  kind: 'pair';
  id: string;
  hands: (Hand & { side: string; highest: Modifier[] })[];
  /** The side that wins a tie. */
  ties?: string;
  most?: number;
}

export type Operation =
  'sum' | 'difference' | 'product' | 'ratio' | 'percentage' | 'least' | 'greatest';

export interface ValueStep extends Common {
  kind: 'value';
  id: string;
  how: Operation;
  of: Amount[];
  multiply?: Multiplier[];
  add: Modifier[];
  round?: Rounding;
  limit?: Span;
}

/** Turns a list of units into a strength. Each multiplier's id is a mark that a unit may bear. */
export interface UnitsStep extends Common {
  kind: 'units';
  input: string;
  multiply: Multiplier[];
  round?: Rounding;
  /** Whether each unit is rounded, the units that bear the same marks, or only their total. */
  rounds: 'each' | 'alike' | 'total';
  /** No unit is brought below this. */
  least?: number;
}

/** Resolves another table. With an id, its result is kept as a value. */
export interface CallStep extends Common {
  kind: 'call';
  table: Table;
  set: Record<string, Value>;
  /** Its inputs that take one of the caller's values. */
  with: Record<string, string>;
  /** The caller has the same sides, so the result keeps its halves. */
  isSided?: boolean;
  figures?: string[];
}

export type Step =
  | Grid
  | ResultStep
  | CheckStep
  | ThrowStep
  | PoolStep
  | PairStep
  | ValueStep
  | UnitsStep
  | CallStep;
