/** What the resolver answers with: ids and numbers, never sentences. */
import type { Consequence, Dice, End, Note, Value, Values } from './types.ts';

export type Status = 'resolved' | 'needs-roll' | 'unavailable' | 'unreadable' | 'invalid';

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
}

export interface FurtherTrace {
  code: string;
  dice: Dice;
  adds: AppliedModifier[];
  /** The number that the roll has to reach, if it has one. */
  target?: number;
  /** The unmodified roll, when it decided whatever the target. */
  natural?: number;
  value?: number;
  result?: string;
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
  /** Every input as it was used: parsed, or its default. */
  values: Values;
  problems: Problem[];
  /** Requirements that failed. */
  unmet: string[];
  rows?: AxisTrace;
  columns?: AxisTrace;
  /** The dice that were used. */
  dice: number[];
  automatic: boolean;
  /** The printed cell, before specials and any further roll. */
  cell?: string;
  specials: string[];
  further?: FurtherTrace;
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
