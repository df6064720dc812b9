/** The vocabulary of charts: the aids of a game that take no dice. All of it is plain data. */
import type { AllowanceRule } from './allowance.ts';
import type { Pair } from './budget.ts';
import type { ChoiceInput, MonthInput, Note, NumberInput } from './types.ts';

export interface AllowanceRow extends AllowanceRule {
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

export type Weather = readonly [string, string];

export interface BudgetRow {
  side: string;
  year: number;
  boxes: Pair;
  /** The source bears this pair out. The others rest on the chart's `unconfirmed` note. */
  confirmed: boolean;
}

export interface Season {
  id: string;
  /** Counted from 1. */
  months: number[];
  cap: 1 | 2;
  capNote?: Note;
  /** The weather of each phase that the rows are for. */
  weather: Weather;
  rows: BudgetRow[];
}

export interface BudgetChart {
  kind: 'budget';
  id: string;
  side: ChoiceInput;
  date: MonthInput;
  phase: ChoiceInput;
  weathers: string[];
  seasons: [Season, ...Season[]];
  unconfirmed?: Note;
  lost?: Note;
}

/** Figures of a budget chart that survive but cannot be placed. */
export interface ScrapsChart {
  kind: 'scraps';
  id: string;
  /** The id of the budget's side input. */
  side: string;
  seasons: {
    id: string;
    headings: Weather[];
    rows: { side: string; year: number; figures: number[] }[];
  }[];
}

export type Chart = AllowanceChart | GridChart | BudgetChart | ScrapsChart;

export function notesOf(chart: Chart): Note[] {
  if (chart.kind === 'scraps') return [];
  if (chart.kind === 'grid')
    return chart.columnsNote ? [chart.columnsNote, ...chart.notes] : chart.notes;
  const notes =
    chart.kind === 'allowance'
      ? chart.rows.map(({ noteBelow }) => noteBelow)
      : [chart.unconfirmed, chart.lost, ...chart.seasons.map(({ capNote }) => capNote)];
  return [...new Map(notes.flatMap((note) => (note ? [[note.id, note]] : []))).values()];
}
