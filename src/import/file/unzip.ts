import { strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { COPY_OUT, LIMITS, megabytes } from '../limits.ts';
import { ChartError } from '../types.ts';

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

/**
 * The archive, unpacked and with its pictures emptied, since the workbook's reader has no limit
 * of its own. It counts what comes out, as an archive may lie about its sizes.
 */
export function withinLimit(bytes: Uint8Array): Uint8Array {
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
      if (final) parts.set(file.name, Buffer.concat(chunks));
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
