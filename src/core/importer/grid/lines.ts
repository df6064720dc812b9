import { cleanCell } from '../../files/text.ts';
import { isFigure, meaningsOf } from '../axis/header.ts';
import { RAISED } from '../file/shown.ts';
import { ChartError, COPY_OUT, LIMITS, megabytes, type Cell, type Spreadsheet } from '../types.ts';

/** Reads `C4`, or a bare line number. Both numbers count from 0. */
function parseCellName(name: string): { row: number; column?: number } | undefined {
  const [, letters, line] = /^([a-z]{0,3})([1-9]\d{0,8})$/i.exec(name.trim()) ?? [];
  if (!line) return undefined;
  const column = [...(letters ?? '').toUpperCase()].reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  );
  return { row: Number(line) - 1, ...(letters && { column: column - 1 }) };
}

/** Blanks all that lies outside `B3:M16` or `3:16`, so that cells keep their names. */
export function keepRange(sheet: Spreadsheet, range: string | undefined): Spreadsheet {
  if (range === undefined) return sheet;
  const [from, to, extra] = range.split(/[:-]/).map(parseCellName);
  if (!from || !to || extra || to.row < from.row)
    throw new ChartError(
      `"${range}" is not a range.`,
      'Write --range B3:M16 for cells, or --range 3:16 for lines.',
    );
  return sheet.map((fields, row) =>
    row < from.row || row > to.row
      ? []
      : fields.slice(0, (to.column ?? Infinity) + 1).fill('', 0, from.column ?? 0),
  );
}

/** A line of the file that has something on it. */
export interface FileLine {
  row: number;
  /** The last line of the file that it takes in, if that is another. */
  last?: number;
  /** How many fields it was written with, empty ones included. */
  length: number;
  /** Only those that hold something. */
  cells: Cell[];
  /** The cells that cannot be read, empty ones included. */
  doubted: Cell[];
}

/** A line break stays, since it may part the two sides of a result. */
const clean = (field: string): string =>
  field
    .split(/[\r\n]/)
    .map(cleanCell)
    .filter(Boolean)
    .join('\n');

/** A merged or repeated cell counts wherever it is shown. */
function refuseBulk(sheet: Spreadsheet): void {
  const texts = sheet.flat().map((field) => (typeof field === 'string' ? field : field.text));
  if (texts.filter(Boolean).length > LIMITS.cells)
    throw new ChartError(`The sheet fills over ${LIMITS.cells} cells.`, COPY_OUT);
  if (texts.reduce((sum, { length }) => sum + length, 0) > LIMITS.page)
    throw new ChartError(`The sheet shows over ${megabytes(LIMITS.page)} of text.`, COPY_OUT);
}

export function linesOf(sheet: Spreadsheet): FileLine[] {
  refuseBulk(sheet);
  return sheet.flatMap((fields, row) => {
    if (fields.findLastIndex(Boolean) >= LIMITS.fields)
      throw new ChartError(`Line ${row + 1} has over ${LIMITS.fields} cells.`, COPY_OUT);
    const all = fields.flatMap((field, column): Cell | Cell[] => {
      const shown = typeof field === 'string' ? { text: field } : field;
      return field ? { ...shown, text: clean(shown.text), row, column } : [];
    });
    const [cells, doubted] = [all.filter(({ text }) => text), all.filter(({ doubt }) => doubt)];
    const isRuler = cells[0]?.column === 0 && cells.every(({ text }) => /^[-=_+:| ]+$/.test(text));
    return cells.length > 0 && !isRuler ? { row, length: fields.length, cells, doubted } : [];
  });
}

/** Stops at the first cell that cannot be read, and names the others that have the same mend. */
export function refuseDoubted(cells: Cell[]): void {
  const [first] = cells;
  if (!first?.doubt) return;
  const [, mend] = first.doubt;
  const alike = cells.filter(({ doubt }) => doubt?.[1] === mend);
  const found = [...new Set(alike.map(({ doubt }) => doubt?.[0]))];
  throw new ChartError(found.slice(0, 6).join(' '), mend, first).asks('unseen', [
    { isAsShown: true },
  ]);
}

export const cellAt = ({ cells, row }: FileLine, column: number): Cell =>
  cells.find((cell) => cell.column === column) ?? { text: '', row, column };

export const rightOf = ({ cells }: FileLine, column: number): Cell[] =>
  cells.filter((cell) => cell.column > column);

export const withCells = (line: FileLine, cells: Cell[]): FileLine => ({
  ...line,
  cells,
  length: (cells.at(-1)?.column ?? 0) + 1,
});

export const startOf = ({ cells }: FileLine): number => cells[0]?.column ?? 0;

export const textsIn = (cells: Cell[]): string[] => cells.map(({ text }) => text);

/** A cell in another column. A message still names it by its place in the file. */
export const moved = (cell: Cell, column: number): Cell => ({
  ...cell,
  column,
  from: cell.from ?? { row: cell.row, column: cell.column },
});

/** A line as it was typed, from the column `start` on, with a tab between its cells. */
export function textOf({ cells }: FileLine, start = cells[0]?.column ?? 0): string {
  return cells
    .map((cell, at) => {
      const before = cells[at - 1];
      // A merged cell was copied to each of its columns.
      if (cell.text === before?.text && isProse(cell)) return '';
      const tabs = '\t'.repeat(cell.column - (before?.column ?? start));
      return (before && cell.after ? `${cell.after} ` : tabs) + cell.text;
    })
    .join('');
}

/** Whether two lines are in one table, as far as the file tells. */
export const inOneTable = (one: FileLine, other: FileLine): boolean =>
  one.cells[0]?.table === other.cells[0]?.table;

/** Each stretch of lines that fit, and each other line by itself. */
export function runsOf(
  lines: FileLine[],
  fits: (line: FileLine) => boolean,
): [FileLine, ...FileLine[]][] {
  const runs: [FileLine, ...FileLine[]][] = [];
  let open: FileLine[] | undefined;
  for (const line of lines) {
    const fitting = fits(line);
    if (fitting && open?.[0] && inOneTable(open[0], line)) open.push(line);
    else open = runs[runs.push([line]) - 1];
    if (!fitting) open = undefined;
  }
  return runs;
}

export const holdsFigure = ({ text }: Cell): boolean =>
  isFigure(meaningsOf(text.slice(0, 80).replace(RAISED, '')));

/** Results are short, and seldom have two words in lower case. */
export const isProse = ({ text }: Cell): boolean =>
  text.length > 40 || (text.match(/\p{Ll}{3,}/gu)?.length ?? 0) > 1;
