/** The lines of a stored grid. */
import { cellName, type Place } from '../../files/faults.ts';
import type { Folder } from '../../files/folder.ts';
import { cleanCell, GRID_LIMITS } from '../../files/text.ts';

/** One line of column headers. `name` is the text of its first cell. */
export interface HeaderLine {
  name: string;
  headers: string[];
  /** −1 stands for the first cell. */
  placeOf: (column: number) => Place;
}

export interface StoredGrid {
  lines: HeaderLine[];
  rows: string[];
  /** An empty cell has been reported already. */
  cells: string[][];
  placeOf: (row: number, column: number) => Place;
}

const IMPORT = 'Run "vademecum import" on the chart to write it in this form.';

/** A cell that holds a quotation mark may be written in quotes, with its own doubled. */
const unquoted = (field: string): string =>
  /^"((?:[^"]|"")*)"$/.exec(field)?.[1]?.replaceAll('""', '"') ?? field;

function fieldsOf(line: string): string[] {
  const cleaned = line.split('\t').map((field) => cleanCell(unquoted(field)));
  return cleaned.slice(0, cleaned.findLastIndex(Boolean) + 1);
}

/**
 * Reads a stored grid: a line of column headers, then one line for each row, led by its header.
 * With `headerLines`, the grid starts with that many lines of headers.
 */
export function readGrid(
  folder: Folder,
  file: string,
  headerLines = 1,
  longest = GRID_LIMITS.sentence,
): StoredGrid | undefined {
  const text = folder.text(file);
  if (text === undefined) return undefined;
  const refuse = (found: string, mend: string, line?: number): undefined =>
    void folder.report({ file, line }, found, mend);
  const written = [...text.split(/\r\n|\r|\n/).entries()].filter(([, line]) => line.trim());
  if (written.length > GRID_LIMITS.rows + headerLines)
    return refuse(`The grid has over ${GRID_LIMITS.rows} rows.`, 'Split the table.');
  const lines = written
    .map(([at, line]) => ({
      fields: fieldsOf(line),
      placeOf: (column: number): Place => ({ file, line: at + 1, cell: cellName(at, column + 1) }),
    }))
    .filter(({ fields }) => fields.length > 0);
  const [heads, body] = [lines.slice(0, headerLines), lines.slice(headerLines)];
  const width = Math.max(0, ...heads.map(({ fields }) => fields.length - 1));
  if (width === 0 || body.length === 0)
    return refuse(
      'The grid needs a line of headers and at least one row, split by tabs.',
      IMPORT,
      heads[0]?.placeOf(0).line,
    );
  if (width > GRID_LIMITS.columns)
    return refuse(`The grid has over ${GRID_LIMITS.columns} columns.`, 'Split the table.');

  const cells = body.map(({ fields, placeOf }) => {
    if (fields.length > width + 1)
      folder.report(
        placeOf(fields.length - 2),
        `"${fields.at(-1)}" has no column header.`,
        'Add the header, or remove the cell.',
      );
    const row = Array.from({ length: width }, (_, at) => fields[at + 1] ?? '');
    if (row.includes(''))
      folder.report(
        placeOf(row.indexOf('')),
        'This cell is empty.',
        'Write - for no effect, or ? for a lost cell.',
      );
    return row.map((cell, at) => {
      if (cell.length <= longest) return cell;
      folder.report(
        placeOf(at),
        `This cell has over ${longest} characters.`,
        longest === GRID_LIMITS.cell
          ? 'Use a short code, and explain it in the legend, or give the table "text: true".'
          : 'Shorten it.',
      );
      return '';
    });
  });
  return {
    lines: heads.map(({ fields: [name = '', ...headers], placeOf }) => ({
      name,
      headers,
      placeOf,
    })),
    rows: body.map(({ fields }) => fields[0] ?? ''),
    cells,
    placeOf: (row, column) => body[row]?.placeOf(column) ?? { file },
  };
}
