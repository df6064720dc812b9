/** Checked content as a file, so that the process which draws the pages need not read it all again. */
import { readFileSync, writeFileSync } from 'node:fs';
import { deserialize, serialize } from 'node:v8';
import type { Content } from './model.ts';

/** Leaves out the functions that report faults, which only the loader calls. */
export function writeSnapshot(path: string, content: Content): void {
  const games = content.games.map((game) => ({ ...game, file: { data: game.file.data } }));
  writeFileSync(path, serialize({ ...content, games }));
}

export const readSnapshot = (path: string): Content => deserialize(readFileSync(path));
