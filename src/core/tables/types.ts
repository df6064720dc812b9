/** The vocabulary of tables. Everything here is plain data, so it travels to the browser as JSON. */
import type { Step } from './steps/kinds.ts';

export type Value = boolean | number | string;
export type Values = Readonly<Record<string, Value | undefined>>;
/** Inputs as they arrive from a program, a form or a URL, before any check. */
export type RawInputs = Readonly<Record<string, unknown>>;

/** Inputs as they are typed, and as they stand in an address. */
export type Fields = Readonly<Record<string, string>>;

/** Both ends are included. A missing end is open. */
export interface Span {
  min?: number;
  max?: number;
}

/** Holds when the input has one of the values, or lies in one of the spans. */
export interface Test {
  input: string;
  oneOf: (Value | Span)[];
}

/** Holds when all the tests of any one list hold. */
export type Condition = Test[][];

interface InputBase {
  id: string;
  /** While this fails, the input is hidden and takes its default. */
  when?: Condition;
  /** Outlives "Next combat". */
  keep?: boolean;
  /** Goes back to its default in a new turn. */
  perTurn?: boolean;
  /** Waits under "More" on a resolver. */
  rare?: boolean;
  /** Chooses between two readings of the rules. */
  switch?: boolean;
  group?: string;
  /** It says how many dice are thrown, so it is asked for first though it has a default. */
  figure?: boolean;
}

export interface FlagInput extends InputBase {
  type: 'flag';
}

export interface ChoiceInput extends InputBase {
  type: 'choice';
  options: string[];
  /** A form shows it as a list, however few its options. */
  listed?: boolean;
  /** The input whose strings name its options. */
  named?: string;
}

/** A `number` takes sums and fractions. A `count` is whole. Without a default, it is required. */
export interface NumberInput extends InputBase {
  type: 'number' | 'count';
  min?: number;
  above?: number;
  max: number;
  default?: number;
  /** It is the number of the game's turn. */
  countsTurns?: boolean;
  /** It is a list of units, each of which may bear some of these, as in `4+3:river`. */
  marks?: string[];
}

/** `YYYY-MM`, always required. `years` are the ones that a form offers. */
export interface MonthInput extends InputBase {
  type: 'month';
  years: [number, number];
  /** How long a turn lasts, counted from January. */
  turnMonths?: number;
}

export type Input = FlagInput | ChoiceInput | NumberInput | MonthInput;

export interface Dice {
  count: number;
  min: number;
  max: number;
  /** The dice are tens and units, as in d66. */
  digits?: boolean;
  /** Each of them is the total of so many real dice, and is entered as that. */
  summed?: number;
  /** What the faces show in place of numbers, from `min` up. */
  symbols?: string[];
}

/** A way to read a throw. Only on a d66 is the `sum` not the `total`. */
export type Take = 'total' | 'sum' | 'lowest' | 'highest' | 'first' | 'second' | 'third';

export interface Modifier {
  id: string;
  by: number;
  per?: string;
  /** `by` counts once for each full so many of `per`. */
  every?: number;
  /** Keeps the net of the modifiers before it within this span. `by` is 0, and is not to be shown. */
  limit?: Span;
  when?: Condition;
  /** Of the modifiers that share a number, only the strongest counts. */
  rivals?: number;
}

export type Rounding = 'down' | 'up' | 'nearest';

/** Doubles or halves a strength before an axis reads it. */
export interface Multiplier {
  id: string;
  input: string;
  by: number;
  round?: Rounding;
  when?: Condition;
}

export type Source =
  | { kind: 'input' | 'choice' | 'month'; input: string }
  | { kind: 'ratio' | 'difference' | 'percentage'; of: [string, string] }
  | { kind: 'roll'; take: Take }
  | { kind: 'fixed'; header: string }
  /** `all` reads every column. */
  | { kind: 'single' | 'all' };

export type Edge = 'nearest' | 'unavailable' | { result: string };
export type End = 'below' | 'above';

export interface Axis {
  source: Source;
  /** In the stored forms: `3 to 1`, `4..6`, `36..`, `5`, or an option of a choice. */
  headers: string[];
  /**
   * A line of headers for each option of a choice, such as terrain. A line may stop short.
   * `headers` is then the longest, and `axisFor` gives the one in play.
   */
  lines?: { input: string; headers: [option: string, headers: string[]][] };
  multiply?: Multiplier[];
  add: Modifier[];
  shift: Modifier[];
  below?: Edge;
  above?: Edge;
  /** While this holds, ratio columns continue past each end before shifts. */
  countOn?: Condition;
  /** Each header is the least value of its band, which runs up to the next header. */
  thresholds?: boolean;
  round?: 'up' | 'nearest';
}

export type AxisName = 'rows' | 'columns';

/** What an order does to the inputs that describe its target. */
export interface Consequence {
  change?: Record<string, number>;
  /** An empty one is back at its default, or has to be asked again. */
  set?: Fields;
  /** The target is gone. */
  ends?: boolean;
}

interface LegendOrder extends Consequence {
  say: string;
  to?: string;
  /** The one side in whose half of a cell it holds. */
  for?: string;
  /** Which of the code's numbers it is about, counted from 0. */
  number?: number;
  when?: Condition;
}

export interface LegendEntry {
  /** Each `#` stands for a number. */
  code: string;
  orders: LegendOrder[];
  /** Their result takes the place of the code. */
  steps?: Step[];
}

export type Standing = 'doubtful' | 'ruling' | 'lost';

export interface Note {
  id: string;
  standing: Standing;
}

export type Moment = `${End}-${AxisName}` | 'rounded' | 'shifted' | 'netted';

/** A note bears on an answer when every tie that it has holds. */
export interface TiedNote extends Note {
  cells?: [row: number, column: number][];
  /** The name of the grid that the cells are in. */
  grid?: string;
  /** The half of its cells that the note is about. */
  side?: string;
  modifiers?: string[];
  code?: string;
  when?: Condition;
  at?: Moment[];
  switch?: string;
}

/** A one-tap way to the next roll, such as "one hex closer". */
export interface FollowUp {
  id: string;
  change: Record<string, number>;
  set?: Record<string, Value>;
  /** Of the inputs as the result leaves them. */
  when?: Condition;
}

export interface Table {
  game: string;
  id: string;
  inputs: Input[];
  steps: Step[];
  /** It is more than one throw of a few dice on one grid, with at most one further roll. */
  procedure?: boolean;
  /** Present when each result has one part for each side, as in `1D1/1D1R`. */
  sides?: string[];
  /** A result that the legend lacks is an answer in words. */
  text?: boolean;
  legend: LegendEntry[];
  requires: { id: string; when: Condition }[];
  notes: TiedNote[];
  followUps: FollowUp[];
  /** The table to offer when this one is unavailable. */
  instead?: string;
  /** Show the rolls needed across these values of an input, in place of the grid. */
  needs?: { input: string; values: number[] };
}

export const NO_EFFECT = '-';
export const LOST = '?';
/** In a log, the result of a procedure that was left between two throws. */
export const UNFINISHED = '…';
