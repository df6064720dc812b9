import { strToU8, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { COPY_OUT, LIMITS } from '../limits.ts';
import { ChartError, type Sheet } from '../types.ts';
import { unzipXml } from './unzip.ts';
import { asShown, attributeOf, fillMerged, percentStyles, tagsOf } from './worksheet.ts';

const DAY = 86_400_000;
const DAY_ZERO = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];

/** Dates and times become the text that a CSV file would hold, so that one reader mends both. */
function textOf(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toPrecision(12)));
  if (!(value instanceof Date)) return String(value ?? '');
  const elapsed = DAY_ZERO.map((zero) => value.getTime() - zero).find(
    (time) => time >= 0 && time < 5 * DAY,
  );
  if (elapsed === undefined) return new Date(value.getTime() + 1000).toISOString().slice(0, 10);
  const hundredths = Math.round(elapsed / 10);
  const [hours, minutes] = [Math.floor(hundredths / 360_000), Math.floor(hundredths / 6000) % 60];
  const seconds = (hundredths % 6000) / 100;
  return `${hours}:${String(minutes).padStart(2, '0')}:${seconds < 10 ? '0' : ''}${seconds}`;
}

/** The part that holds each sheet, in the workbook's order. */
function sheetPaths(parts: Map<string, string>): string[] {
  const links = tagsOf(parts.get('xl/_rels/workbook.xml.rels') ?? '', 'Relationship');
  const sheets = tagsOf(parts.get('xl/workbook.xml') ?? '', 'sheet');
  if (sheets.length > LIMITS.sheets)
    throw new ChartError(`The workbook has over ${LIMITS.sheets} sheets.`, COPY_OUT);
  return sheets.map((sheet) => {
    const link = links.find((each) => attributeOf(each, 'Id') === attributeOf(sheet, 'id')) ?? '';
    return `xl/${attributeOf(link, 'Target').replace(/^\/?xl\//, '')}`;
  });
}

async function readSheets(bytes: Uint8Array): Promise<Map<string, Sheet>> {
  const parts = unzipXml(bytes);
  if (!parts.has('xl/workbook.xml'))
    throw new ChartError('This archive is not an XLSX workbook.', 'Save the chart as XLSX or CSV.');
  const percent = percentStyles(parts.get('xl/styles.xml') ?? '');
  for (const [path, xml] of parts)
    if (xml.includes('sheetData')) parts.set(path, asShown(xml, percent));
  const paths = sheetPaths(parts);
  const files = Object.fromEntries([...parts].map(([path, xml]) => [path, strToU8(xml)]));
  const sheets = await readXlsxFile(new Blob([new Uint8Array(zipSync(files, { level: 0 }))]));
  return new Map(
    sheets.map(({ sheet: name, data }, at) => {
      const sheet = data.map((line) => line.map(textOf));
      fillMerged(sheet, parts.get(paths[at] ?? '') ?? '');
      return [name, sheet];
    }),
  );
}

/** The sheets of an XLSX file, by name. */
export async function readWorkbook(bytes: Uint8Array): Promise<Map<string, Sheet>> {
  try {
    return await readSheets(bytes);
  } catch (cause) {
    if (cause instanceof ChartError) throw cause;
    throw new ChartError(
      `The workbook is damaged (${(cause as Error).message}).`,
      'Open it in a spreadsheet and save it again, as XLSX or CSV.',
    );
  }
}
