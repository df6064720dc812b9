import { cleanCell } from '../../load/table/cell.ts';
import { isFigure, meaningsOf } from '../axis/header.ts';
import { RAISED } from '../file/runs.ts';
import { COPY_OUT, LIMITS } from '../limits.ts';
import { ChartError, type Cell, type Sheet } from '../types.ts';

/** A line of the file that has something on it. */
export interface Line {
  row: number;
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

export function linesOf(sheet: Sheet): Line[] {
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
  throw new ChartError(found.slice(0, 6).join(' '), mend, first);
}

export const cellAt = ({ cells, row }: Line, column: number): Cell =>
  cells.find((cell) => cell.column === column) ?? { text: '', row, column };

export const rightOf = ({ cells }: Line, column: number): Cell[] =>
  cells.filter((cell) => cell.column > column);

export const holdsFigure = ({ text }: Cell): boolean =>
  isFigure(meaningsOf(text.slice(0, 80).replace(RAISED, '')));

/** Results are short, and seldom have two words in lower case. */
export const isProse = ({ text }: Cell): boolean =>
  text.length > 40 || (text.match(/\p{Ll}{3,}/gu)?.length ?? 0) > 1;
