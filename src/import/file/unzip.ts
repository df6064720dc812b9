import { Unzip, UnzipInflate } from 'fflate';
import { COPY_OUT, LIMITS, megabytes } from '../limits.ts';
import { ChartError } from '../types.ts';

/** Deflate grows a thousandfold at most, so no one step can get far past the limit. */
const STEP = 4096;

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

/** The XML parts of a workbook. It counts what comes out, since an archive may lie about its sizes. */
export function unzipXml(bytes: Uint8Array): Map<string, string> {
  const parts = new Map<string, string>();
  let size = 0;
  let failure: Error | undefined;
  const unzip = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, final) => {
      if (error) return void (failure ??= error);
      size += chunk.length;
      chunks.push(chunk);
      if (final) parts.set(file.name, Buffer.concat(chunks).toString());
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
