/** A temporary folder is named after its process, so that a later run can tell that it was left behind. */
import { hash } from 'node:crypto';
import {
  existsSync,
  globSync,
  mkdtempSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
} from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Temporary {
  path: string;
  remove: () => void;
}

/** A process's number means nothing on another machine, or in another container. */
const PIDS = '/proc/self/ns/pid';
const MACHINE = hash('sha256', hostname() + (existsSync(PIDS) ? readlinkSync(PIDS) : '')).slice(
  0,
  6,
);

/** The part of a folder's name that says whose it is. */
export const ownerTag = (pid: number = process.pid): string => `${pid}-${MACHINE}-`;

/** Whether a folder is named as `prefix`, an owner's tag and `mkdtemp` name it, and its owner has ended. */
export function isAbandoned(name: string, prefix: string): boolean {
  const pid = parseInt(name.slice(prefix.length));
  if (name.slice(0, -6) !== prefix + ownerTag(pid)) return false;
  try {
    process.kill(pid, 0);
    // A killed process keeps its number until its parent asks after it.
    return /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

export const removeFolder = (path: string): void =>
  rmSync(path, { recursive: true, force: true, maxRetries: 5 });

function clearAbandoned(parent: string, prefix: string): void {
  for (const name of globSync(`${prefix}*`, { cwd: parent })) {
    try {
      if (isAbandoned(name, prefix)) removeFolder(join(parent, name));
    } catch {
      // It is another user's.
    }
  }
}

const pending = new Set<() => void>();
process.on('exit', () => pending.forEach((remove) => remove()));

/** A new folder that is removed at exit, if not before, or else by the next run. */
export function temporaryFolder(parent: string = tmpdir(), prefix = 'vademecum-'): Temporary {
  clearAbandoned(parent, prefix);
  // Vite compares real paths, and on macOS the temporary folder lies behind a link.
  const path = realpathSync(mkdtempSync(join(parent, prefix + ownerTag())));
  const remove = (): void => {
    pending.delete(remove);
    removeFolder(path);
  };
  pending.add(remove);
  return { path, remove };
}
