/** What the commands that read a spreadsheet share. */
import { createReadStream, statSync } from 'node:fs';
import { ContentError } from '../core/files/faults.ts';
import { ChartError, LIMITS, nameOf } from '../core/importer/types.ts';
import { Failure } from './command.ts';

/** Stops just past the limit, which is enough for the file to be refused. */
export async function readBytes(
  file: string,
  limit: number = LIMITS.workbook,
): Promise<Uint8Array> {
  const stats = file === '-' || statSync(file, { throwIfNoEntry: false });
  if (!stats) throw new Failure(`There is no file ${file}.`);
  if (stats !== true && stats.isDirectory())
    throw new Failure(`${file} is a folder. Name a file in it.`);
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return Buffer.concat(chunks);
}

/** Reports a chart that cannot be used as a fault of its file. */
export async function within<Result>(
  file: string,
  work: () => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ChartError)) throw error;
    const { message: found, mend, cell } = error;
    const place = cell && { line: cell.row + 1, cell: nameOf(cell) };
    throw new ContentError([{ file, ...place, severity: 'error', found, mend }]);
  }
}
