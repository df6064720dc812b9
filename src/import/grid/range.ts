import { ChartError, type Sheet } from '../types.ts';

/** Reads `C4`, or a bare line number. Both numbers count from 0. */
export function parseCellName(name: string): { row: number; column?: number } | undefined {
  const [, letters, line] = /^([a-z]{0,3})([1-9]\d{0,8})$/i.exec(name.trim()) ?? [];
  if (!line) return undefined;
  const column = [...(letters ?? '').toUpperCase()].reduce(
    (sum, letter) => sum * 26 + letter.charCodeAt(0) - 64,
    0,
  );
  return { row: Number(line) - 1, ...(letters && { column: column - 1 }) };
}

/** Blanks all that lies outside `B3:M16` or `3:16`, so that cells keep their names. */
export function keepRange(sheet: Sheet, range: string | undefined): Sheet {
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
