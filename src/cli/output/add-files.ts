import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Draft } from '../../load/starter/table-files.ts';
import { changeFolder, digestOf, type Change } from './swap.ts';

/**
 * Adds all the files that `draft` gives, or none. It replaces only an empty file, and passes over
 * one that is already as it should be, so that a command can be repeated.
 */
export const addFiles = (
  root: string,
  draft: () => Draft,
  refusal: (taken: string[]) => Error,
): Promise<void> =>
  changeFolder(root, () => {
    const changes: Change[] = [];
    const taken: string[] = [];
    for (const [file, text] of [...draft()].sort()) {
      const path = join(root, file);
      const stats = lstatSync(path, { throwIfNoEntry: false });
      if (!stats || (stats.isFile() && stats.size === 0)) changes.push({ file, read: () => text });
      else if (!stats.isFile() || digestOf(readFileSync(path)) !== digestOf(text)) taken.push(file);
    }
    if (taken.length > 0) throw refusal(taken);
    return changes;
  });
