/** An XLSX file, as a spreadsheet would display it. */
import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { dateToSerial, readXlsx } from 'hucre';
import type { Cell as Styled, CellValue, Sheet as Worksheet } from 'hucre/xlsx';
import { format, getFormatInfo } from 'numfmt';
import { cellName } from '../../files/faults.ts';
import {
  ChartError,
  COPY_OUT,
  LIMITS,
  megabytes,
  type Doubt,
  type Shown,
  type Spreadsheet,
} from '../types.ts';
import { joinRuns } from './runs.ts';

/** Deflate grows a thousandfold at most, so no one step can get far past the limit. */
const STEP = 4096;
const WORKBOOK = 'xl/workbook.xml';
/** The parts that list the others. Scripts that write XLSX may leave them out. */
const LISTS: [string, Uint8Array][] = [
  ['[Content_Types].xml', strToU8('<Types/>')],
  [
    '_rels/.rels',
    strToU8(
      `<Relationships><Relationship Id="r" Type="/officeDocument" Target="${WORKBOOK}"/></Relationships>`,
    ),
  ],
];

function joined(chunks: Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}

/**
 * The archive, unpacked and with its pictures emptied, since the workbook's reader has no limit
 * of its own. It counts what comes out, as an archive may lie about its sizes.
 */
function withinLimit(bytes: Uint8Array): Uint8Array {
  const parts = new Map(LISTS);
  let size = 0;
  let failure: Error | undefined;
  const unzip = new Unzip((file) => {
    parts.set(file.name, new Uint8Array());
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final) => {
      if (error) return void (failure ??= error);
      size += chunk.length;
      chunks.push(chunk);
      if (final) parts.set(file.name, joined(chunks));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += STEP) {
    unzip.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    if (size > LIMITS.unzipped)
      throw new ChartError(`The workbook unpacks to over ${megabytes(LIMITS.unzipped)}.`, COPY_OUT);
    if (failure) throw failure;
  }
  if (!parts.has(WORKBOOK))
    throw new ChartError('This archive is not an XLSX workbook.', 'Save the chart as XLSX or CSV.');
  return zipSync(Object.fromEntries(parts), { level: 0 });
}

export interface NamedSheet {
  name: string;
  hidden: boolean;
  sheet: Spreadsheet;
}

/** It stands for something that has no text, so that its cell is not taken for an empty one. */
const UNSEEN = '…';
const PICTURE: Shown = {
  text: '',
  doubt: ['A picture or a text box lies here.', 'Type its result in the cell.'],
};
const UNHIDE = 'Unhide what belongs to the chart, and delete the rest.';

/** A time or a date is mostly a typed `1:1.25` or `4-6`. Its display may hide a part of that. */
function dateText(date: Date, pattern: string, from1904: boolean): string {
  const days = dateToSerial(date, from1904);
  if (days < 5) return format('[h]:mm:ss.000', days, { throws: false });
  const serial = dateToSerial(date);
  const [, first, mark, second] =
    /^0?(\d+)([-/])0?(\d+)$/.exec(format(pattern, serial, { throws: false })) ?? [];
  return first && !/y/i.test(pattern)
    ? `${first}${mark}${second}`
    : format('yyyy-mm-dd', serial, { throws: false });
}

function displayed(value: CellValue, pattern = 'General', from1904: boolean): Shown {
  const { isDate, grouped } = getFormatInfo(pattern);
  if (value instanceof Date && isDate) return { text: dateText(value, pattern, from1904) };
  const plain = value instanceof Date ? dateToSerial(value, from1904) : value;
  const text = format(pattern, plain, { throws: false });
  if (typeof plain !== 'number') return { text };
  return { text: grouped ? text.replace(/(?<=\d),(?=\d{3})/g, '') : text, isNumber: true };
}

function shownIn(value: CellValue, cell: Styled | undefined, from1904: boolean): Shown {
  if (value === null && cell?.formula !== undefined)
    return {
      text: UNSEEN,
      doubt: [
        'This formula has no saved value.',
        'Open the workbook in a spreadsheet, which works it out, and save it again.',
      ],
    };
  if (value === null) return { text: '' };
  const { numFmt, font, fill } = cell?.style ?? {};
  const own = displayed(value, numFmt, from1904);
  const runs = (own.text === value && cell?.richText) || [own];
  const shown = joinRuns(
    runs.map((run) => ({ ...(('font' in run && run.font) || font), text: run.text })),
  );
  const paper = fill?.type === 'pattern' && fill.pattern === 'solid' && fill.fgColor;
  const ink = font?.color && JSON.stringify(font.color);
  const papers = paper ? [paper] : fill ? [] : [{ rgb: 'FFFFFF' }, { theme: 0 }];
  const unseen = papers.some((colour) => JSON.stringify(colour) === ink);
  const doubt: Doubt = [
    `"${shown.text}" has the colour of its background, so the sheet does not show it.`,
    'Delete it, or give it another colour.',
  ];
  return { ...own, ...shown, ...(unseen && { doubt }) };
}

/** A merged cell holds its value in every cell that it covers, unless it is a title on its own line. */
function fillMerged(sheet: Shown[][], { merges = [] }: Worksheet, width: number): void {
  for (const { startRow, startCol, endRow, endCol } of merges) {
    const line = sheet[startRow] ?? [];
    const first = line[startCol];
    if (!first || line.filter(({ text }) => text).length < 2) continue;
    for (const covered of sheet.slice(startRow, endRow + 1))
      for (let column = startCol; column <= endCol && column < width; column++)
        covered[column] = first;
  }
}

function hiddenAt({ rowDefs, columns }: Worksheet, row: number, column: number): Doubt | undefined {
  const [across, down] = [rowDefs?.get(row), columns?.[column]];
  if (across?.hidden || (across?.height ?? Infinity) < 3)
    return [`Row ${row + 1} is hidden.`, UNHIDE];
  if (down?.hidden || (down?.width ?? Infinity) < 0.5)
    return [`Column ${cellName(0, column).slice(0, -1)} is hidden.`, UNHIDE];
  return undefined;
}

function sheetOf(source: Worksheet, from1904: boolean): Spreadsheet {
  const { name, rows, cells, images = [], textBoxes = [] } = source;
  const ends = rows.map((values) => values.findLastIndex((value) => value !== null) + 1);
  for (const [place, { formula }] of cells ?? []) {
    const [row = 0, column = 0] = place.split(',').map(Number);
    if (formula !== undefined) ends[row] = Math.max(ends[row] ?? 0, column + 1);
  }
  const [height, width] = [ends.findLastIndex(Boolean) + 1, Math.max(0, ...ends)];
  if (height > LIMITS.lines || width > LIMITS.fields)
    throw new ChartError(
      `The sheet "${name}" has cells beyond ${LIMITS.lines} rows or ${LIMITS.fields} columns.`,
      COPY_OUT,
    );
  const sheet = rows
    .slice(0, height)
    .map((values, row) =>
      values
        .slice(0, ends[row])
        .map((value, column) => shownIn(value, cells?.get(`${row},${column}`), from1904)),
    );
  fillMerged(sheet, source, width);
  for (const { anchor } of [...images, ...textBoxes]) {
    const [line, column] = [sheet[anchor.from.row], anchor.from.col];
    if (line && column < width && !line[column]?.text) line[column] = PICTURE;
  }
  return sheet.map((line, row) =>
    Array.from(line, (shown: Shown | undefined, column) => {
      if (!shown?.text) return shown === PICTURE ? shown : '';
      return { ...shown, doubt: hiddenAt(source, row, column) ?? shown.doubt };
    }),
  );
}

export async function readWorkbook(bytes: Uint8Array): Promise<NamedSheet[]> {
  try {
    const { sheets, dateSystem } = await readXlsx(withinLimit(bytes), {
      readStyles: true,
      // One line more than the limit, to tell a chart that runs past it.
      range: `A1:${cellName(LIMITS.lines, LIMITS.fields)}`,
      sheets: (_, index) => {
        if (index < LIMITS.sheets) return true;
        throw new ChartError(`The workbook has over ${LIMITS.sheets} sheets.`, COPY_OUT);
      },
    });
    return sheets.map((source) => ({
      name: source.name,
      hidden: !!(source.hidden || source.veryHidden),
      sheet: sheetOf(source, dateSystem === '1904'),
    }));
  } catch (cause) {
    if (cause instanceof ChartError) throw cause;
    throw new ChartError(
      `The workbook is damaged (${(cause as Error).message}).`,
      'Open it in a spreadsheet and save it again, as XLSX or CSV.',
    );
  }
}
