/** Unpacks a workbook within the limits, and hands it to the reader of its format. */
import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { ChartError, COPY_OUT, LIMITS, megabytes } from '../types.ts';
import { readOds } from './ods.ts';
import type { NamedSheet } from './shown.ts';
import { readXlsxSheets } from './xlsx.ts';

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
function unpacked(bytes: Uint8Array): Map<string, Uint8Array> {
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
  return parts;
}

export async function readWorkbook(bytes: Uint8Array): Promise<NamedSheet[]> {
  try {
    const parts = unpacked(bytes);
    if (parts.has(WORKBOOK))
      return await readXlsxSheets(zipSync(Object.fromEntries(parts), { level: 0 }));
    const textOf = (part: string): string => strFromU8(parts.get(part) ?? new Uint8Array());
    const sheets = readOds(textOf('content.xml'), textOf('styles.xml'));
    if (sheets.length > 0) return sheets;
    throw new ChartError(
      'This archive is not an XLSX or ODS workbook.',
      'Save the chart as XLSX, ODS, CSV or a web page.',
    ).asks('format');
  } catch (cause) {
    if (cause instanceof ChartError) throw cause;
    throw new ChartError(
      `The workbook is damaged (${(cause as Error).message}).`,
      'Open it in a spreadsheet and save it again, as XLSX, ODS or CSV.',
    ).asks('format');
  }
}
