/** The vocabulary of the importer: a file becomes sheets, and a sheet holds a chart. */
import { cellName } from '../load/files/faults.ts';

/** `row` and `column` count from 0, in the file. */
export interface Cell {
  text: string;
  row: number;
  column: number;
}

/** Lines of fields, as a spreadsheet would show them. Lines may differ in length. */
export type Sheet = string[][];

export const AXIS_KINDS = ['odds', 'bands', 'thresholds', 'names'] as const;
export type AxisKind = (typeof AXIS_KINDS)[number];

/** Each of these settles something that a file may leave open. */
export interface ImportOptions {
  encoding?: string;
  sheet?: string;
  range?: string;
  columns?: AxisKind;
  rows?: AxisKind;
  dates?: 'day-first' | 'month-first';
  blank?: 'none' | 'lost';
  twoLines?: boolean;
  /** The headers that are results, in a chart whose cells are rolls. */
  results?: 'rows' | 'columns';
}

/** One attempt at reading: what the user settled, and what there is to tell them. */
export interface Reading {
  options: ImportOptions;
  notes: string[];
}

export interface ChartAxis {
  kind: AxisKind;
  /** In the stored forms, rising. */
  headers: string[];
  /** What the way of printing them suggests that they measure. */
  measure?: 'percentage' | 'difference';
}

export interface Chart {
  columns: ChartAxis;
  /** Present when there are several named lines of column headers. `columns` is the longest. */
  lines?: [name: string, headers: string[]][];
  rows: ChartAxis;
  cells: string[][];
}

export const nameOf = ({ row, column }: Omit<Cell, 'text'>): string => cellName(row, column);

/** The file cannot be read with confidence. */
export class ChartError extends Error {
  override name = 'ChartError';
  readonly mend: string;
  readonly cell?: Cell;

  constructor(found: string, mend: string, cell?: Cell) {
    super(found);
    this.mend = mend;
    this.cell = cell;
  }
}
