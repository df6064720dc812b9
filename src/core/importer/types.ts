/** The vocabulary of the importer: a file becomes sheets, and a sheet holds a chart. */
import { cellName, listOf } from '../files/faults.ts';
import type { AxisName, End } from '../tables/types.ts';

/** Why a cell cannot be read, and how to mend it. It stops an import only if the cell is in the chart. */
export type Doubt = [found: string, mend: string];

/** What a file shows in one cell. */
export interface Shown {
  text: string;
  /** A workbook holds it as a number, so a point in it is a decimal one. */
  isNumber?: true;
  doubt?: Doubt;
  /** Which table of a page holds it. The text round the tables has 0. */
  table?: number;
  /** The comma or semicolon before it, where a space shows that this may be punctuation. */
  after?: string;
}

/** `row` and `column` count from 0, in the file. */
export interface Cell extends Shown {
  row: number;
  column: number;
  /** Where the file has it, if it was moved. */
  from?: { row: number; column: number };
}

/** Lines of fields, as a spreadsheet would show them. Lines may differ in length. */
export type Spreadsheet = (string | Shown)[][];

export const ENDS: End[] = ['below', 'above'];
export const AXIS_KINDS = ['odds', 'bands', 'thresholds', 'months', 'names'] as const;
export type AxisKind = (typeof AXIS_KINDS)[number];

/** A cell is a code of the legend, or the answer as it stands, or one part of an answer that is its row. */
export const ANSWERS = ['code', 'text', 'row'] as const;
export type Answer = (typeof ANSWERS)[number];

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
  dice?: string;
}

/** One answer to a doubt: an option, a new text for the cell, or to take cells as the file shows them. */
export interface Choice {
  options?: ImportOptions;
  /** The file's own name for what the option picks. */
  name?: string;
  text?: string;
  isAsShown?: true;
}

export const ASKS = [
  ...['none', 'format', 'encoding', 'large', 'long', 'several', 'hidden', 'unseen', 'spaces'],
  ...['outside', 'corner', 'noHeader', 'rightHeaders', 'kind', 'header', 'gap', 'order', 'twice'],
  ...['open', 'start', 'natural', 'twoRolls', 'date', 'thousands', 'retype', 'blank', 'side'],
  ...['roll', 'target', 'inverted', 'restored', 'footnote', 'leftOut', 'misfit'],
] as const;

/** A doubt as a player is asked about it. Its words are in the locales, under `workshop.asks`. */
export interface Ask {
  about: (typeof ASKS)[number];
  cell?: Cell;
  choices?: Choice[];
}

export const kindsOf = (name: AxisName, ...kinds: AxisKind[]): Choice[] =>
  kinds.map((kind) => ({ options: { [name]: kind } }));

export const BLANKS: Choice[] = [{ options: { blank: 'none' } }, { options: { blank: 'lost' } }];
export const DATE_ORDERS: Choice[] = [
  { options: { dates: 'day-first' } },
  { options: { dates: 'month-first' } },
];

/** One attempt at reading: what the user settled, and what there is to tell them. */
export interface Attempt {
  options: ImportOptions;
  notes: string[];
  /** Gathers the guesses that a player is to be asked about. */
  asks?: Ask[];
  /** Is set to the sheet that was read, whether or not it gave a chart. */
  sheet?: Spreadsheet;
}

export interface ChartAxis {
  kind: AxisKind;
  /** In the stored forms, rising. */
  headers: string[];
  /** What the way of printing them suggests that they measure. */
  measure?: 'percentage' | 'difference';
  /** The ends whose header takes in all that lies beyond it, as `7:1+` and `≤0` do. */
  open: End[];
  /** It was guessed that each header means "this or more". */
  stepsGuessed?: true;
  /** The chart prints it from the highest down, so its cells were turned round. */
  falling?: boolean;
}

/** What heads the columns of a table that has no headers. */
export const UNNAMED = ['Result', 'Effect'];

export interface PrintedChart {
  columns: ChartAxis;
  /** Present when there are several named lines of column headers. `columns` is the longest. */
  lines?: [name: string, headers: string[]][];
  rows: ChartAxis;
  cells: string[][];
  /** Where in the file each of `cells` is. */
  sources?: (Cell | undefined)[][];
  /** What stands over the row headers, such as `2d6` or `Strength \\ Die`. */
  corner?: string;
  /** The chart's own names for the two parts of each cell. */
  sides?: [string, string];
  /** The lines round it, with a tab between their cells: titles, modifiers and the key. */
  beside?: string[];
}

export function nameOf(cell: Omit<Cell, 'text'>): string {
  const { row, column } = cell.from ?? cell;
  return cellName(row, column);
}

export const quoted = (cells: Cell[]): string =>
  listOf(cells.map((cell) => `"${cell.text.replaceAll('\n', ' ')}" (${nameOf(cell)})`));

/** The file cannot be read with confidence. */
export class ChartError extends Error {
  override name = 'ChartError';
  readonly mend: string;
  readonly cell?: Cell;
  readonly ask: Ask;

  constructor(found: string, mend: string, cell?: Cell) {
    super(found);
    this.mend = mend;
    this.cell = cell && { ...cell, ...cell.from };
    this.ask = { about: mend === COPY_OUT ? 'large' : 'misfit', cell };
  }

  /** Says what to ask a player, who has no flags to give. */
  asks(about: Ask['about'], choices?: Choice[]): this {
    Object.assign(this.ask, { about, choices });
    return this;
  }
}

const MEGABYTE = 1024 * 1024;

/** What a file may hold round its chart. The chart itself is held to `GRID_LIMITS`. */
export const LIMITS = {
  text: MEGABYTE,
  page: 5 * MEGABYTE,
  workbook: 10 * MEGABYTE,
  unzipped: 20 * MEGABYTE,
  lines: 2000,
  fields: 500,
  sheets: 50,
  cells: 200_000,
  depth: 1000,
  /** Characters in a cell of a text table. */
  sentences: 1000,
  modifiers: 60,
};

export const megabytes = (bytes: number): string => `${bytes / MEGABYTE} MB`;
export const COPY_OUT = 'Copy the chart alone into a new file.';
