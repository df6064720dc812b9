/**
 * Changes many files of a folder, all or none. The folder itself cannot be swapped: it may be a
 * mount point, a git work tree or a server's current folder. So the new files, the old ones and a
 * journal first go into a work folder inside it, and whoever finds that journal undoes the changes.
 */
import { spawn } from 'node:child_process';
import { hash } from 'node:crypto';
import {
  copyFileSync,
  existsSync,
  globSync,
  linkSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, extname, join, posix } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { isAbandoned, ownerTag, removeFolder } from '../temporary.ts';

export interface Change {
  /** From the folder, with `/` between names. */
  file: string;
  /** Gives the new contents. Without it, the file is removed. */
  read?: () => Buffer | string;
}

interface Journal {
  format: 1;
  changes: { file: string; existed: boolean; digest?: string }[];
}

export const WORK = '.vademecum-swap-';
const JOURNAL = 'journal.json';
/** Every step touches the work folder, so one this quiet has no owner, whatever machine it was on. */
const QUIET_MS = 30_000;

/** The same with either line end, since git converts them. */
export function digestOf(data: Buffer | string): string {
  const bytes = data.includes('\r\n')
    ? Buffer.from(Buffer.from(data).toString('latin1').replaceAll('\r\n', '\n'), 'latin1')
    : data;
  return hash('sha256', bytes).slice(0, 16);
}

/**
 * What stands at a path: a plain file, nothing, or an obstacle, which is a link, a folder, or a
 * file where a folder should be. No path leads out of the folder.
 */
export function look(folder: string, file: string): { bytes?: Buffer; obstacle?: string } {
  const names = file.split('/');
  if (names.some((name) => /^(\.{0,2}|\.git)$|[\\\0]/i.test(name))) return { obstacle: file };
  for (let depth = 1; depth <= names.length; depth++) {
    const path = names.slice(0, depth).join('/');
    const stats = lstatSync(join(folder, path), { throwIfNoEntry: false });
    if (!stats) return {};
    if (!(path === file ? stats.isFile() : stats.isDirectory())) return { obstacle: path };
  }
  return { bytes: readFileSync(join(folder, file)) };
}

function removeEmptyFolders(folder: string, file: string): void {
  for (let up = posix.dirname(file); up !== '.'; up = posix.dirname(up)) {
    const path = join(folder, up);
    if (!existsSync(path)) continue;
    if (readdirSync(path).length > 0) return;
    rmdirSync(path);
  }
}

function move(from: string, to: string): void {
  mkdirSync(dirname(to), { recursive: true });
  renameSync(from, to);
}

/** It can itself be cut short and run again. A file that someone has changed since is left alone. */
function undo(folder: string, work: string): void {
  const journal = join(work, JOURNAL);
  if (existsSync(journal)) {
    const { changes } = JSON.parse(readFileSync(journal, 'utf8')) as Journal;
    for (const [at, { file, existed, digest }] of [...changes.entries()].reverse()) {
      const { bytes, obstacle } = look(folder, file);
      if (obstacle !== undefined) continue;
      const old = join(work, `${at}.old`);
      if ((bytes && digestOf(bytes)) === digest) {
        if (!existed) rmSync(join(folder, file), { force: true });
        else if (existsSync(old)) move(old, join(folder, file));
      }
      removeEmptyFolders(folder, file);
    }
    rmSync(journal);
  }
  removeFolder(work);
}

function keepCopy(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    // Not every disk has hard links.
    copyFileSync(from, to);
  }
}

function apply(folder: string, work: string, changes: Change[]): void {
  const journal: Journal = { format: 1, changes: [] };
  for (const [at, { file, read }] of changes.entries()) {
    const [existed, data] = [existsSync(join(folder, file)), read?.()];
    if (existed) keepCopy(join(folder, file), join(work, `${at}.old`));
    if (data !== undefined) writeFileSync(join(work, `${at}.new`), data);
    journal.changes.push({ file, existed, digest: data === undefined ? data : digestOf(data) });
  }
  writeFileSync(join(work, 'journal.new'), JSON.stringify(journal), { flush: true });
  renameSync(join(work, 'journal.new'), join(work, JOURNAL));
  for (const [at, { file, read }] of changes.entries()) {
    if (read) move(join(work, `${at}.new`), join(folder, file));
    else {
      renameSync(join(folder, file), join(work, `${at}.gone`));
      removeEmptyFolders(folder, file);
    }
  }
  rmSync(join(work, JOURNAL));
}

/**
 * Waits until nobody else is changing the folder, undoes what a killed process left half done, and
 * gives `task` a work folder. `task` may not await. `ended` is a process that is known to have ended.
 */
export async function withFolder(
  folder: string,
  task: (work: string) => void,
  ended: number = process.pid,
): Promise<void> {
  const isOver = (name: string): boolean => {
    const touched = lstatSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    const isQuiet = Math.abs(Date.now() - touched) > QUIET_MS;
    return isQuiet || name.startsWith(WORK + ownerTag(ended)) || isAbandoned(name, WORK);
  };
  for (;;) {
    // Each makes its own before it looks for others, so two can never both go on.
    const work = mkdtempSync(join(folder, WORK + ownerTag()));
    try {
      const others = readdirSync(folder).filter(
        (name) => name.startsWith(WORK) && join(folder, name) !== work,
      );
      if (others.every(isOver)) {
        for (const name of others) undo(folder, join(folder, name));
        return task(work);
      }
    } finally {
      try {
        undo(folder, work);
      } catch {
        // The next run tries again, and the first error is the one to tell.
      }
    }
    await sleep(50 + Math.random() * 200);
  }
}

/** Undoes what was left half done when even the guard was killed, as by a power cut. */
export async function clearUp(folder: string): Promise<void> {
  if (globSync(`${WORK}*`, { cwd: folder }).length > 0) await withFolder(folder, () => {});
}

/** Starts a process that outlives this one, and undoes its changes if it is killed. */
async function startGuard(folder: string): Promise<() => void> {
  const script = fileURLToPath(new URL(`swap-guard${extname(import.meta.url)}`, import.meta.url));
  const guard = spawn(process.execPath, [script, folder, String(process.pid)], {
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  // If it cannot start, the next run undoes them.
  await new Promise((ready) => guard.on('error', ready).on('exit', ready).stdout.on('data', ready));
  return () => void guard.kill('SIGKILL');
}

/** Makes the changes that `plan` gives, in their order. It runs when nobody else is at the folder. */
export async function changeFolder(folder: string, plan: () => Change[]): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const stopGuard = await startGuard(folder);
  try {
    await withFolder(folder, (work) => apply(folder, work, plan()));
  } catch (error) {
    // A failed write names no file.
    (error as NodeJS.ErrnoException).path ??= folder;
    throw error;
  } finally {
    stopGuard();
  }
}
