/** An XLSX file, as a spreadsheet would display it. */
import { dateToSerial, readXlsx } from 'hucre';
import type { Cell as Styled, CellValue, Sheet as Worksheet } from 'hucre/xlsx';
import { format, getFormatInfo } from 'numfmt';
import { cellName } from '../../files/faults.ts';
import { LIMITS, type Doubt, type Shown, type Spreadsheet } from '../types.ts';
import {
  dateAsShown,
  fillMerged,
  hiddenLine,
  joinRuns,
  NO_VALUE,
  PICTURE,
  refuseOversized,
  refuseSheet,
  unseenInk,
  type NamedSheet,
} from './shown.ts';

/** A time or a date is mostly a typed `1:1.25` or `4-6`. Its display may hide a part of that. */
function dateText(date: Date, pattern: string, from1904: boolean): string {
  const days = dateToSerial(date, from1904);
  if (days < 5) return format('[h]:mm:ss.000', days, { throws: false });
  const serial = dateToSerial(date);
  const shown = !/y/i.test(pattern) && dateAsShown(format(pattern, serial, { throws: false }));
  return shown || format('yyyy-mm-dd', serial, { throws: false });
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
  if (value === null && cell?.formula !== undefined) return NO_VALUE;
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
  return { ...own, ...shown, ...(unseen && { doubt: unseenInk(shown.text) }) };
}

function hiddenAt({ rowDefs, columns }: Worksheet, row: number, column: number): Doubt | undefined {
  const [across, down] = [rowDefs?.get(row), columns?.[column]];
  if (across?.hidden || (across?.height ?? Infinity) < 3) return hiddenLine('row', row);
  if (down?.hidden || (down?.width ?? Infinity) < 0.5) return hiddenLine('column', column);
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
  refuseOversized(name, height, width);
  const sheet = rows
    .slice(0, height)
    .map((values, row) =>
      values
        .slice(0, ends[row])
        .map((value, column) => shownIn(value, cells?.get(`${row},${column}`), from1904)),
    );
  fillMerged(sheet, source.merges ?? [], width);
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

export async function readXlsxSheets(bytes: Uint8Array): Promise<NamedSheet[]> {
  const { sheets, dateSystem } = await readXlsx(bytes, {
    readStyles: true,
    // One line more than the limit, to tell a chart that runs past it.
    range: `A1:${cellName(LIMITS.lines, LIMITS.fields)}`,
    sheets: (_, index) => (refuseSheet(index), true),
  });
  return sheets.map((source) => ({
    name: source.name,
    hidden: !!(source.hidden || source.veryHidden),
    sheet: sheetOf(source, dateSystem === '1904'),
  }));
}
