import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { UsageError, type Args, type Context } from './command.ts';
import { BUNDLED, isInside } from './disk.ts';
import { PACKAGE } from './package.js';

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => !name.startsWith('.') && name !== 'node_modules');
  } catch {
    return [];
  }
}

/** Any folder may have a `games` in it, so look for a game too, even a misnamed or a deleted one. */
function holdsGames(folder: string): boolean {
  const games = join(folder, 'games');
  const isGame = (id: string): boolean =>
    namesIn(join(games, id)).some((name) => /^game\.ya?ml/i.test(name));
  return (
    namesIn(games).some(isGame) ||
    ['games', 'schemas/game.json'].every((part) => existsSync(join(folder, part)))
  );
}

function contentBelow(folder: string, depth: number): string[] {
  return namesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    if (holdsGames(path)) return realpathSync(path) === realpathSync(BUNDLED) ? [] : path;
    return depth > 1 ? contentBelow(path, depth - 1) : [];
  });
}

/** A path as it is typed in a command. */
export const asWord = (path: string): string => (/^[\w./\\:-]+$/.test(path) ? path : `"${path}"`);
const asFlag = (path: string): string => `--content ${asWord(path)}`;

/**
 * The folder that was named, else the content folder that `from` is in, else the bundled games.
 * Someone whose own games lie just below hardly means those, unless this is a checkout's script.
 */
export function findContentFolder(
  named?: string,
  from: string = process.cwd(),
  log: (text: string) => void = () => {},
): string {
  if (named !== undefined) {
    const folder = resolve(from, named);
    if (isFolder(folder)) return folder;
    throw new UsageError(
      `There is no folder ${folder}. Check --content, or start one with "vademecum new".`,
    );
  }
  for (let folder = from; ; folder = dirname(folder)) {
    if (holdsGames(folder)) return folder;
    if (folder === dirname(folder)) break;
  }
  const own = contentBelow(from, 2).map((path) => asFlag(relative(from, path)));
  if (own.length === 0) return BUNDLED;
  const mend = `For your own games, add ${own.slice(0, 5).join(' or ')}`;
  if (relative(from, PACKAGE) !== '')
    throw new UsageError(
      `This is not a content folder, but there is one below it. ${mend}\nFor those that come with Vademecum, add ${asFlag(BUNDLED)}`,
    );
  log(`Taking the games that come with Vademecum. ${mend}`);
  return BUNDLED;
}

/** A command that writes falls back on the bundled games only when it is told to, or run among them. */
export function folderToWrite({ values }: Args, { content }: Context): string {
  const bundled = realpathSync(BUNDLED);
  const isChosen = values.content !== undefined || isInside(realpathSync('.'), bundled);
  if (isChosen || realpathSync(content) !== bundled) return content;
  throw new UsageError(
    'This would change the games that come with Vademecum. Run it inside your own content folder, or name one with --content DIR. "vademecum new DIR" starts one.',
  );
}

/** The `--content` that a later command needs, with a space before it, if this one had any. */
export const flagOf = (values: object): string =>
  'content' in values ? ` ${asFlag(String(values.content))}` : '';
