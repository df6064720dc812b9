import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ContentError } from '../../core/files/faults.ts';
import { Failure } from '../failure.js';
import { changeFolder, digestOf, look, type Change } from './swap.ts';

export const inTheWay =
  (mend: string) =>
  (taken: string[]): Error =>
    new ContentError(
      taken.map((file) => ({
        file,
        severity: 'error',
        found: 'This file exists, so nothing was written.',
        mend,
      })),
    );

type Draft = Map<string, string | Uint8Array>;

/**
 * The changes that add a draft's files. It replaces only an empty file, and passes over one that is
 * already as it should be, so that a command can be repeated. `edited` are files that it adds to.
 */
export function adding(
  root: string,
  draft: Draft,
  refusal: (taken: string[]) => Error,
  ...edited: string[]
): Change[] {
  const changes: Change[] = [];
  const taken: string[] = [];
  for (const [file, data] of [...draft].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const text = typeof data === 'string' ? data : Buffer.from(data);
    const path = join(root, file);
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (!stats || (stats.isFile() && (stats.size === 0 || edited.includes(file))))
      changes.push({ file, read: () => text });
    else if (!stats.isFile() || digestOf(readFileSync(path)) !== digestOf(text)) taken.push(file);
  }
  if (taken.length > 0) throw refusal(taken);
  return changes;
}

/** Adds all the files that `draft` gives, or none. */
export const addFiles = (
  root: string,
  draft: () => Draft,
  refusal: (taken: string[]) => Error,
  ...edited: string[]
): Promise<void> => changeFolder(root, () => adding(root, draft(), refusal, ...edited));

/** The changes that write a draft's files over those that are there. One with no text is removed. */
export const replacing = (
  root: string,
  draft: ReadonlyMap<string, string | Uint8Array | undefined>,
): Change[] =>
  [...draft].flatMap(([file, data]): Change | [] => {
    const { bytes, obstacle } = look(root, file);
    if (obstacle !== undefined)
      throw new Failure(`${obstacle} is a link or a folder, so nothing was written.`);
    if (data === undefined) return bytes ? { file } : [];
    const text = Buffer.from(data);
    return bytes && digestOf(bytes) === digestOf(text) ? [] : { file, read: () => text };
  });
