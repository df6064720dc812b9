import { lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ContentError } from '../../load/files/faults.ts';
import type { Files } from './table-files.ts';

/** Writes all the files or none, and replaces nothing. Gives the way to take them back. */
export function writeNew(root: string, files: Files, mend: string): () => void {
  const taken = [...files.keys()].filter((file) =>
    lstatSync(join(root, file), { throwIfNoEntry: false }),
  );
  if (taken.length > 0)
    throw new ContentError(
      taken.map((file) => ({
        file,
        severity: 'error',
        found: 'This file exists, so nothing was written.',
        mend,
      })),
    );
  const made: string[] = [];
  const undo = (): void =>
    made.toReversed().forEach((path) => rmSync(path, { recursive: true, force: true }));
  try {
    for (const [file, text] of files) {
      const path = join(root, file);
      const folder = mkdirSync(dirname(path), { recursive: true });
      if (folder) made.push(folder);
      writeFileSync(path, text, { flag: 'wx' });
      made.push(path);
    }
  } catch (error) {
    undo();
    throw error;
  }
  return undo;
}
