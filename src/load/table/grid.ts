import { parse } from 'csv-parse/sync';
import type { Place } from '../files/faults.ts';
import type { Folder } from '../files/folder.ts';

export interface Grid {
  columns: string[];
  rows: string[];
  cells: string[][];
  /** −1 stands for the headers. */
  placeOf: (row: number, column: number) => Place;
}

const lettersOf = (column: number): string =>
  (column >= 26 ? lettersOf(Math.floor(column / 26) - 1) : '') +
  String.fromCharCode(65 + (column % 26));

/** Reads a stored grid: a line of column headers, then one line for each row, led by its header. */
export function readGrid(folder: Folder, file: string): Grid | undefined {
  const text = folder.text(file);
  if (text === undefined) return undefined;
  const lines = text
    .split(/\r\n|\r|\n/)
    .map((line, at) => {
      const [fields = []] = parse(line, {
        delimiter: '\t',
        relax_quotes: true,
        skip_records_with_error: true,
      });
      return { line: at + 1, fields: fields.map((field) => field.trim().replace(/[‐-―−]/g, '-')) };
    })
    .filter(({ fields }) => fields.some(Boolean));
  const [head, ...body] = lines;
  const width = (head?.fields.findLastIndex(Boolean) ?? 0) + 1;
  if (!head || width < 2 || body.length === 0) {
    folder.report(
      { file },
      'The grid needs a line of headers and at least one row, split by tabs.',
      'Run "vademecum import" on the chart to write it in this form.',
    );
    return undefined;
  }
  const placeOf = (row: number, column: number): Place => {
    const line = lines[row + 1]?.line;
    return { file, line, cell: `${lettersOf(column + 1)}${line}` };
  };
  const before = folder.faults.length;
  body.forEach(({ fields }, row) => {
    const blank = Array.from({ length: width }, (_, at) => fields[at]).findIndex((field) => !field);
    if (blank >= 0)
      folder.report(
        placeOf(row, blank - 1),
        'This cell is empty.',
        'Write - for no effect, or ? for a lost cell.',
      );
    const last = fields.findLastIndex(Boolean);
    if (last >= width)
      folder.report(
        placeOf(row, last - 1),
        `"${fields[last]}" has no column header.`,
        'Add the header, or remove the cell.',
      );
  });
  if (folder.faults.length > before) return undefined;
  return {
    columns: head.fields.slice(1, width),
    rows: body.map(({ fields }) => fields[0] ?? ''),
    cells: body.map(({ fields }) => fields.slice(1, width)),
    placeOf,
  };
}
