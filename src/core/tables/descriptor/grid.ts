/** A table's stored grid: its lines, and its results against the legend. */
import { parse } from 'csv-parse/browser/esm/sync';
import { cellName, listOf, type Place } from '../../files/faults.ts';
import type { Folder } from '../../files/folder.ts';
import { cleanCell, GRID_LIMITS } from '../../files/text.ts';
import { groupBy } from '../../maps.ts';
import { splitCell, type Key, type Part } from '../legend.ts';
import { LOST, type FurtherRoll, type LegendEntry } from '../types.ts';

/** One line of column headers. `name` is the text of its first cell. */
export interface HeaderLine {
  name: string;
  headers: string[];
  /** −1 stands for the first cell. */
  placeOf: (column: number) => Place;
}

export interface Grid {
  lines: HeaderLine[];
  rows: string[];
  /** An empty cell has been reported already. */
  cells: string[][];
  placeOf: (row: number, column: number) => Place;
}

const IMPORT = 'Run "vademecum import" on the chart to write it in this form.';

function fieldsOf(line: string): string[] {
  const [fields = line.split('\t')] = parse(line, {
    delimiter: '\t',
    relax_quotes: true,
    skip_records_with_error: true,
  });
  const cleaned = fields.map(cleanCell);
  return cleaned.slice(0, cleaned.findLastIndex(Boolean) + 1);
}

/**
 * Reads a stored grid: a line of column headers, then one line for each row, led by its header.
 * With `headerLines`, the grid starts with that many lines of headers.
 */
export function readGrid(folder: Folder, file: string, headerLines = 1): Grid | undefined {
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
      if (cell.length <= GRID_LIMITS.cell) return cell;
      folder.report(
        placeOf(at),
        `This cell has over ${GRID_LIMITS.cell} characters.`,
        'Use a short code, and explain it in the legend.',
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

const outcomesOf = (roll: FurtherRoll): string[] =>
  'results' in roll
    ? roll.results.map(([, result]) => result)
    : [roll.pass, roll.fail, ...(roll.naturals ?? []).map(([, result]) => result)];

/** Checks results against a legend, and remembers the entries that they use. */
export class ResultReader {
  readonly used = new Set<LegendEntry>();
  private readonly key: Key;

  constructor(key: Key) {
    this.key = key;
  }

  /** Gives the result as it is stored: spaces go, unless a code needs them. */
  read(text: string, complain: (found: string, mend: string) => void): string {
    if (text === LOST) return text;
    const tight = text.replace(/\s/g, '');
    // "1 2" is two numbers, not twelve.
    const stored = !/\d\s+\d/.test(text) && splitCell(tight, this.key) ? tight : text;
    const parts = splitCell(stored, this.key);
    const { sides, legend } = this.key;
    if (parts) this.follow(parts, complain);
    else if (sides && text.split('/').length !== sides.length) {
      complain(
        `"${text}" does not have one part for each side.`,
        `Write it as ${sides.join('/')}, with - for no effect.`,
      );
    } else if (!sides && splitCell(tight, { legend, sides: text.split('/') })) {
      complain(
        `The legend explains the parts of "${text}", but not its /.`,
        'If each part is for one side, add "sides: [attacker, defender]". Otherwise part the codes with a comma.',
      );
    } else {
      const codes = legend.map(({ code }) => code);
      complain(
        `The legend does not explain "${text}".`,
        `Mend the result, or add its code to the legend (${listOf(codes, 20) || 'now empty'}).`,
      );
    }
    return stored;
  }

  private follow(parts: Part[], complain: (found: string, mend: string) => void): void {
    if (parts.filter(({ entry }) => entry.roll).length > 1)
      complain('This result calls for two further rolls.', 'A result may have one.');
    for (const { entry } of parts.filter((part) => !this.used.has(part.entry))) {
      this.used.add(entry);
      for (const outcome of (entry.roll ? outcomesOf(entry.roll) : []).filter(
        (each) => each !== LOST,
      )) {
        const next = splitCell(outcome, { legend: this.key.legend });
        if (next?.every((part) => !part.entry.roll))
          next.forEach((part) => this.used.add(part.entry));
        else
          complain(
            `The further roll of "${entry.code}" gives "${outcome}".`,
            'Use a code of the legend that needs no roll of its own.',
          );
      }
    }
  }
}

/** A result that the legend cannot explain is one fault, however many cells hold it. */
export function readCells(folder: Folder, grid: Grid, reader: ResultReader): string[][] {
  const all = grid.cells.flatMap((cells, row) =>
    cells.map((text, column) => ({ text, row, column })),
  );
  const stored = new Map<string, string>();
  for (const [text, holders] of groupBy(all, (cell) => cell.text)) {
    const complain = (found: string, mend: string): void => {
      const [first, ...others] = holders.map(({ row, column }) => grid.placeOf(row, column));
      const also =
        others.length > 0 ? ` It is also in ${listOf(others.map(({ cell }) => cell ?? ''))}.` : '';
      if (first) folder.report(first, found + also, mend);
    };
    stored.set(text, reader.read(text || LOST, complain));
  }
  return grid.cells.map((cells) => cells.map((text) => stored.get(text) ?? LOST));
}
