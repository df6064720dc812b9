/** What the resolver answers with: ids and numbers, never sentences. */
import type { Step } from './steps/kinds.ts';
import type { Consequence, Dice, End, Note, Value, Values } from './types.ts';

export type Status = 'resolved' | 'needs-roll' | 'unavailable' | 'unreadable' | 'invalid';

/** Why there is no result. */
export type Stop = Exclude<Status, 'resolved'>;

type ProblemKind =
  | 'required'
  | 'not-a-number'
  | 'ambiguous'
  | 'not-whole'
  | 'too-small'
  | 'not-above'
  | 'too-large'
  | 'not-an-option'
  | 'not-a-flag'
  | 'not-a-month'
  | 'not-a-face';

export interface Problem {
  /** An input's id, or `dice`. */
  input: string;
  kind: ProblemKind;
  min?: number;
  max?: number;
}

export interface AppliedModifier {
  id: string;
  /** The whole effect, `per` included. */
  by: number;
  /** A stronger rival counts in its place. */
  outweighed?: boolean;
}

/** One strength, before and after it was doubled or halved. */
export interface AppliedMultiplier {
  id: string;
  input: string;
  by: number;
  from: number;
  to: number;
}

export interface Placement {
  /** The value read, before and after `adds`. Ratios and choices have none. */
  base?: number;
  value?: number;
  rounded: boolean;
  /** Where the value fell, which may be past either end. */
  natural: number;
  /** Where the shifts start, and where they stop before the edge applies. */
  start: number;
  final: number;
  /** The header that is read. Missing when the edge decides. */
  index?: number;
  edge?: End;
}

export interface AxisTrace {
  /** Present when any applies. They come before everything else. */
  multipliers?: AppliedMultiplier[];
  adds: AppliedModifier[];
  shifts: AppliedModifier[];
  /** Missing while the axis waits for dice. */
  at?: Placement;
}

export interface Order extends Consequence {
  /** The legend entry that gave it. */
  code: string;
  /** Missing when the legend's own text is the order. */
  say?: string;
  side?: string;
  count?: number;
  /** All the numbers of a code that has several. */
  numbers?: number[];
  /** The code is itself the answer, in words. */
  text?: boolean;
}

/** The code that called for a step, as the result has it, and the side whose half it stands in. */
export interface Cause {
  code?: string;
  side?: string;
}

/** Dice that are thrown together. */
export interface Throw extends Cause {
  dice: Dice;
  /** Where they start among all the dice. */
  from: number;
  /** The table that throws them, and the step's place in it. */
  table: string;
  step: number;
  /** The value that another table's result is kept as. */
  keptAs?: string;
  /** Whose they are, in a throw of one side against the other. */
  hand?: string;
  /** For dice that are counted: what each face adds to each count. */
  scores?: Score[];
}

export type Score = Record<string, number>;

/** One step that was taken. It has the keys that its kind needs, as far as it got. */
export interface StepTrace extends Cause {
  kind: Step['kind'];
  /** Its place in `stepsOf(table)`. */
  step: number;
  /** As it found them. */
  values: Values;
  rows?: AxisTrace;
  columns?: AxisTrace;
  /** The printed cell that it read, or the result that it gave. */
  result?: string;
  multipliers?: AppliedMultiplier[];
  adds?: AppliedModifier[];
  /** Its latest throw. */
  thrown?: Throw;
  /** What it threw, each with the faces entered so far. */
  hands?: { thrown: Throw; faces: number[]; adds: AppliedModifier[] }[];
  /** The number that the roll has to reach. */
  target?: number;
  /** Its figure before modifiers, and then as it was used. */
  base?: number;
  value?: number;
  /** The unmodified roll decided, whatever the target. */
  isNatural?: boolean;
  /** The values that it gave. */
  gave?: Values;
  /** How another table answered. */
  trace?: Trace;
}

/** What the other setting of a switch gives, where that differs. */
export interface Alternative {
  input: string;
  value: Value;
  status: Status;
  result?: string;
  column?: number;
}

export interface Trace {
  /** Every input as it was used, parsed or its default, and the values that the steps worked out. */
  values: Values;
  problems: Problem[];
  /** Requirements that failed. */
  unmet: string[];
  steps: StepTrace[];
  /** In order. The last may still be waiting for its faces. */
  throws: Throw[];
  /** The faces that were used. */
  dice: number[];
  /** The inputs decided before any die was thrown. */
  automatic: boolean;
  /** The result before any code of it was followed up. */
  cell?: string;
  orders: Order[];
  notes: Note[];
  alternatives: Alternative[];
}

export interface Resolution {
  status: Status;
  /** Present when the status is `resolved`. */
  result?: string;
  trace: Trace;
}

export interface Chance {
  result: string;
  count: number;
  outOf: number;
}

/** The steps that were taken, less the inputs that had no part in them. */
export const workingIn = ({ steps }: Trace): string =>
  JSON.stringify(steps, (key, held: unknown) => (key === 'values' ? undefined : held));
