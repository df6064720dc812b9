import { existsSync, readdirSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { BUNDLED } from '../load/bundled.ts';
import { UsageError } from './command.ts';

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

/** Any folder may have a `games` in it, so look for a game too. */
function holdsGames(folder: string): boolean {
  const games = join(folder, 'games');
  try {
    return readdirSync(games).some((id) => existsSync(join(games, id, 'game.yaml')));
  } catch {
    return false;
  }
}

/** The folder that was named, else the content folder that `from` is in, else the bundled games. */
export function findContentFolder(named?: string, from: string = process.cwd()): string {
  if (named !== undefined) {
    const folder = resolve(from, named);
    if (isFolder(folder)) return folder;
    throw new UsageError(
      `There is no folder ${folder}. Check --content, or start one with "vademecum new".`,
    );
  }
  for (let folder = from; ; folder = dirname(folder)) {
    if (holdsGames(folder)) return folder;
    if (folder === dirname(folder)) return BUNDLED;
  }
}
