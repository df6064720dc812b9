/** Hands the loader a folder on the disk, as a map of files. */
import { readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { AIDS } from '../aids/list.ts';
import type { Content } from '../core/book/model.ts';
import { Folder, type FileEntry, type Trust } from '../core/files/folder.ts';
import { readContent } from '../load/content.ts';
import { PACKAGE } from './package.js';

/** The games and locales that come with the package. */
export const BUNDLED: string = join(PACKAGE, 'content');

/** As deep as a game's own files lie. */
const LINKED_DEPTH = 4;

/** Whether a path is a folder or lies under it, by name alone: links are not followed. */
export const isInside = (path: string, folder: string): boolean =>
  join(path, sep).startsWith(join(folder, sep));

function entryOf(path: string, stats: Stats, outside: boolean): FileEntry {
  const { mtimeMs: saved, birthtimeMs } = stats;
  return {
    size: stats.isFile() ? stats.size : undefined,
    read: () => readFileSync(path),
    times: { saved, made: Math.min(birthtimeMs || saved, saved) },
    outside,
  };
}

/**
 * Lists the parts of a folder that the loader reads, and the files beside them. A file's bytes are
 * read only when it asks.
 */
export function openFolder(path: string, trust: Trust = {}, parts = ['games', 'locales']): Folder {
  const root = resolve(path);
  const files = new Map<string, FileEntry>();

  function add(names: string[], above: string[]): void {
    let stats: Stats, real: string;
    try {
      stats = statSync((real = realpathSync.native(join(root, ...names))));
    } catch {
      // A link that leads nowhere is no file.
      return;
    }
    if (names.length === 1 && stats.isDirectory() && !parts.includes(names.join())) return;
    const entry = entryOf(real, stats, !isInside(real, above[0] ?? real));
    if (names.length > 0) files.set(names.join('/') + (stats.isDirectory() ? '/' : ''), entry);
    // A link may lead in a circle, or to a whole disk.
    const isTooFar = entry.outside && !trust.allowCode && names.length > LINKED_DEPTH;
    if (!stats.isDirectory() || above.includes(real) || isTooFar) return;
    for (const name of new Set([...(names.length > 0 ? [] : parts), ...readdirSync(real)]))
      if (name !== '.git' && name !== 'node_modules') add([...names, name], [...above, real]);
  }

  add([], []);
  return new Folder(files, { root, ...trust });
}

let bundled: Folder | undefined;

/** It holds the interface's words and the starter, beside its games. */
export const openBundled = (): Folder =>
  (bundled ??= openFolder(BUNDLED, { allowCode: true }, ['locales', 'starter']));

export const readFolder = (path: string, trust?: Trust): Content =>
  readContent(openFolder(path, trust), openBundled(), AIDS);
