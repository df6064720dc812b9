/** Puts a built site into --out. It replaces and removes only files that are as a build wrote them. */
import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  readdirSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { listOf } from '../../core/files/faults.ts';
import type { SiteFiles } from '../../site/finish/built-site.ts';
import { WORKER } from '../../ui/offline/version.ts';
import { Failure } from '../command.ts';
import { BUNDLED, isInside, openFolder } from '../disk.ts';
import { removeFolder, temporaryFolder } from '../temporary.ts';
import { formatList, LIST, readList, type Origin, type SiteList } from './site-list.ts';
import { changeFolder, digestOf, look, withFolder, WORK, type Change } from './swap.ts';

export interface Output {
  /** Both paths are absolute. */
  out: string;
  content: string;
  /** Whether a site of other content may be replaced. */
  replace?: boolean;
  log?: (text: string) => void;
}

/** No page needs these, so the owner's own take their place. */
const HOST_FILES = ['robots.txt', 'sitemap.xml', '404.html', '.nojekyll'];
/** What git, a disk or a host puts in a folder that is otherwise empty. */
const FITTINGS = /^(\.git(attributes|ignore|keep)?|\.DS_Store|Thumbs\.db|lost\+found|CNAME)$/;
const OF_BUNDLED = 'bundled';

const real = (path: string): string =>
  existsSync(path) ? realpathSync(path) : join(real(dirname(path)), basename(path));

const holds = (outer: string, inner: string): boolean => isInside(real(inner), real(outer));

const isLink = (path: string): boolean =>
  Boolean(lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink());

const gamesIn = (content: string): string[] => openFolder(content).folders('games');

function refuse(out: string, why: string, mend = 'Give --out a new or empty folder.'): never {
  throw new Failure(`${out} ${why}, so it was left alone. ${mend}`);
}

function originOf({ out, content }: Output): Origin {
  const path = relative(real(out), real(content)).replaceAll(sep, '/');
  const isBundled = real(content) === real(BUNDLED);
  return { content: isBundled ? OF_BUNDLED : digestOf(path), games: gamesIn(content) };
}

/** A content folder may lose a game, or move with all its games. The bundled games can be built again. */
function isOtherContent(last: Origin, next: Origin): boolean {
  if (last.content === next.content) return false;
  const wasBundled = (last.content ?? OF_BUNDLED) === OF_BUNDLED;
  const games = last.games.toSorted().join();
  if (!games || (wasBundled && games === gamesIn(BUNDLED).join())) return false;
  if (next.content === OF_BUNDLED) return true;
  const staying = last.games.filter((game) => next.games.includes(game));
  // Where the list names no content folder, one game in common has to do.
  return staying.length < (last.content ? last.games.length : 1);
}

/** The list of the site that is to be replaced, if it is ours to replace. */
function lastSite(output: Output): SiteList | undefined {
  const { out, content, replace } = output;
  const last = readList(out);
  const isForeign = (name: string): boolean =>
    !FITTINGS.test(name) && !HOST_FILES.includes(name) && !name.startsWith(WORK);
  if (!last && readdirSync(out).some(isForeign))
    refuse(out, 'has files that Vademecum did not make');
  const next = originOf(output);
  // The check has better words for a folder with no games.
  if (last && !replace && next.games.length > 0 && isOtherContent(last, next))
    refuse(
      out,
      `holds a site of ${listOf(last.games)}, built from other content than ${content}`,
      'Check --content and --out. To replace that site all the same, add --replace.',
    );
  return last;
}

/** Version 0.1.0 left its lock and a copy of the site when it was killed. */
function clearOldLeftovers(out: string): void {
  for (const entry of readdirSync(out, { withFileTypes: true })) {
    const path = join(out, entry.name);
    if (!entry.isDirectory() || !/^\.vademecum-site(\.lock|-\w{6})$/.test(entry.name)) continue;
    if (readdirSync(path).every((name) => name === 'site')) removeFolder(path);
  }
}

/** Refuses a folder that is not ours to fill or cannot be written, and clears up after a killed build. */
export async function checkOutput(output: Output): Promise<void> {
  const { out, content } = output;
  if (holds(out, content)) refuse(out, 'holds the content');
  if (['games', 'locales'].some((part) => holds(join(content, part), out)))
    refuse(out, 'lies among the content');
  let nearest = out;
  while (!existsSync(nearest) && !isLink(nearest)) nearest = dirname(nearest);
  if (!existsSync(nearest)) refuse(nearest, 'is a link that leads nowhere');
  if (!statSync(nearest).isDirectory()) refuse(nearest, 'is a file');
  // Only a write tells for certain that a folder can be written.
  if (nearest !== out) return temporaryFolder(nearest, '.vademecum-trial-').remove();
  await withFolder(out, () => {
    clearOldLeftovers(out);
    const folders = [...new Set(lastSite(output)?.files.map(dirname))].map((up) => join(out, up));
    for (const folder of folders)
      if (existsSync(folder) && holds(out, folder)) accessSync(folder, constants.W_OK);
  });
}

/** Nothing arrives before what it needs, or leaves while it is needed, so readers can stay on the site. */
function turnOf({ file, read }: Change, isNew: boolean): number {
  const isPage = file.endsWith('.html');
  if (!read) return isPage ? 5 : 6;
  return file === WORKER ? 4 : (isNew ? 0 : 2) + Number(isPage);
}

function planChanges(files: SiteFiles, output: Output, kept: string[]): Change[] {
  const { out } = output;
  const last = lastSite(output);

  const digests = new Map<string, string>();
  const clashes = new Set<string>();
  const changes: [turn: number, change: Change][] = [];

  for (const file of new Set([...files.keys(), ...(last?.files ?? [])])) {
    const { bytes, obstacle } = look(out, file);
    const found = bytes && digestOf(bytes);
    const isOwners = bytes ? !last?.wrote(file, bytes) : obstacle !== undefined;
    const read = files.get(file);
    const wanted = read && Buffer.from(read());
    const digest = wanted && digestOf(wanted);
    const differs = !found || found !== digest;
    if (isOwners && !wanted) {
      if (bytes) kept.push(`Kept ${file}, which you have changed. The site no longer needs it.`);
    } else if (isOwners && HOST_FILES.includes(file)) {
      if (differs)
        kept.push(`Kept your ${file}. Remove it if you want the one that a build makes.`);
    } else if (isOwners && differs) clashes.add(obstacle ?? file);
    else {
      if (digest) digests.set(file, digest);
      if (wanted ? !bytes?.equals(wanted) : bytes)
        changes.push([turnOf({ file, read }, !bytes), { file, read }]);
    }
  }
  if (clashes.size > 0)
    refuse(
      out,
      `has files of yours where the site needs its own (${listOf([...clashes])})`,
      'No build wrote them as they are. Move them away or delete them, and build again.',
    );
  return [
    ...changes.sort(([left], [right]) => left - right).map(([, change]) => change),
    { file: LIST, read: () => formatList(originOf(output), digests) },
  ];
}

/** Puts a finished site in place of the last one. */
export async function publish(files: SiteFiles, output: Output): Promise<void> {
  const kept: string[] = [];
  await changeFolder(output.out, () => planChanges(files, output, kept));
  for (const line of kept) output.log?.(line);
}
