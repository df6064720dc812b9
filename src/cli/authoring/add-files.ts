import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesOf } from '../../build/built-site.ts';
import { changeFolder, digestOf, type Change } from '../swap.ts';
import { temporaryFolder } from '../temporary.ts';

function changesFrom(draft: string, root: string, refusal: (taken: string[]) => Error): Change[] {
  const changes: Change[] = [];
  const taken: string[] = [];
  for (const file of filesOf(draft)) {
    const [bytes, path] = [readFileSync(join(draft, file)), join(root, file)];
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats || (stats.isFile() && stats.size === 0)) changes.push({ file, read: () => bytes });
    else if (!stats.isFile() || digestOf(readFileSync(path)) !== digestOf(bytes)) taken.push(file);
  }
  if (taken.length > 0) throw refusal(taken);
  return changes;
}

/**
 * Adds all the files that `fill` puts in a draft folder, or none. It replaces only an empty file,
 * and passes over one that is already as it should be, so that a command can be repeated.
 */
export async function addFiles(
  root: string,
  fill: (draft: string) => void,
  refusal: (taken: string[]) => Error,
): Promise<void> {
  const draft = temporaryFolder();
  try {
    await changeFolder(root, () => {
      fill(draft.path);
      return changesFrom(draft.path, root, refusal);
    });
  } finally {
    draft.remove();
  }
}
