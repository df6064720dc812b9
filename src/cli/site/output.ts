/** A site's folder holds a list of the files that we wrote there. No other file is ever removed. */
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../command.ts';
import { temporaryFolder } from '../temporary.ts';
import { listFiles } from './files.ts';

const MARKER = '.vademecum-site';
/** A swap takes a moment, so a lock this old was left by a build that was killed. */
const STALE_LOCK_MS = 30_000;

const real = (path: string): string =>
  existsSync(path) ? realpathSync(path) : join(real(dirname(path)), basename(path));

const holds = (outer: string, inner: string): boolean =>
  join(real(inner), sep).startsWith(join(real(outer), sep));

/** Refuses a folder that is not ours to fill. Both paths are absolute. */
export function checkOutput(out: string, content: string): void {
  const refuse = (why: string): never => {
    throw new Failure(`${out} ${why}, so it was left alone. Give --out a new or empty folder.`);
  };
  if (holds(out, content)) refuse('holds the content');
  if (['games', 'locales'].some((part) => holds(join(content, part), out)))
    refuse('lies among the content');
  if (!existsSync(out)) return;
  if (!statSync(out).isDirectory()) refuse('is a file');
  const names = readdirSync(out).filter((name) => name !== '.git' && name !== '.DS_Store');
  if (names.length > 0 && !names.includes(MARKER)) refuse('has files that Vademecum did not make');
}

async function withLock(lock: string, work: () => void): Promise<void> {
  for (;;) {
    try {
      mkdirSync(lock);
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
      const since = statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
      if (Math.abs(Date.now() - since) > STALE_LOCK_MS)
        rmSync(lock, { recursive: true, force: true });
      await sleep(50);
    }
  }
  try {
    work();
  } finally {
    rmdirSync(lock);
  }
}

function removeWithEmptyFolders(out: string, file: string): void {
  rmSync(join(out, file));
  for (let up = dirname(file); up !== '.' && !readdirSync(join(out, up)).length; up = dirname(up))
    rmdirSync(join(out, up));
}

/** Folders that are new move whole. */
function moveInto(from: string, to: string): void {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const move = entry.isDirectory() && existsSync(join(to, entry.name)) ? moveInto : renameSync;
    move(join(from, entry.name), join(to, entry.name));
  }
}

function swap(incoming: string, out: string): void {
  const marker = join(out, MARKER);
  const before = new Set(readFileSync(marker, 'utf8').split('\n'));
  const after = new Set(
    readdirSync(incoming, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) =>
        join(entry.parentPath, entry.name)
          .slice(incoming.length + 1)
          .replaceAll(sep, '/'),
      ),
  );
  writeFileSync(marker, [...before, ...after].join('\n'));
  for (const file of listFiles(out))
    if (before.has(file) && !after.has(file)) removeWithEmptyFolders(out, file);
  moveInto(incoming, out);
  writeFileSync(marker, [...after].sort().join('\n'));
}

function moveOrCopy(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch {
    // They are on different disks.
    cpSync(from, to, { recursive: true });
  }
}

/** Moves a finished site in place of the last one. All is brought over first, in case the disk fills. */
export async function publish(built: string, out: string): Promise<void> {
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, MARKER), '', { flag: 'a' });
  const incoming = temporaryFolder(join(out, `${MARKER}-`));
  try {
    const site = join(incoming.path, 'site');
    moveOrCopy(built, site);
    await withLock(join(out, `${MARKER}.lock`), () => swap(site, out));
  } finally {
    incoming.remove();
  }
}
