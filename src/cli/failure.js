import { tmpdir } from 'node:os';
import { getSystemErrorMap } from 'node:util';

/** The work could not be done. Its message is printed with no stack trace, and the exit code is 1. */
export class Failure extends Error {}

const FULL = 'is on a disk that is full. Free some space, and try again.';
const DENIED = 'is closed to you. Check its permissions and its owner, or choose another place.';
const CROWDED =
  'could not be opened, since too many files are open. Close some programs, and try again.';

/**
 * What a system error says of a path, and the mend.
 * @type {Record<string, string>}
 */
const MEANINGS = {
  ENOSPC: FULL,
  EDQUOT: FULL,
  EROFS: 'is on a read-only disk. Make that writable, or choose another place.',
  EACCES: DENIED,
  EPERM: DENIED,
  EBUSY: 'is in use. Close the program that has it open, and try again.',
  ENOENT: 'could not be found or made. Check the path.',
  EISDIR: 'is a folder, where a file is needed. Check the path, or move the folder away.',
  ENOTDIR: 'has a file where a folder is needed. Check the path, or move the file away.',
  EEXIST: 'is in the way. Move it, or choose another place.',
  ELOOP: 'is a link that leads back to itself. Mend the link, or remove it.',
  ENAMETOOLONG: 'has too long a name. Choose a shorter one.',
  EMFILE: CROWDED,
  ENFILE: CROWDED,
};

/** How Node, and the tools in Rust that a build runs, tell of a full disk. */
const DISK_FULL = /no space left on device|disk quota exceeded/i;

/**
 * Plain words for an error that is not our bug. Our bugs get none, since a report needs their stack.
 * @param {unknown} error
 * @returns {string | undefined}
 */
export function plainMessage(error) {
  if (!(error instanceof Error)) return undefined;
  if (error instanceof Failure)
    return DISK_FULL.test(error.message)
      ? `The temporary folder, ${tmpdir()}, ${FULL} TMPDIR names another.`
      : error.message;
  const {
    syscall,
    code = '',
    errno = 0,
    path,
    dest,
  } = /** @type {NodeJS.ErrnoException & { dest?: string }} */ (error);
  if (!syscall) return undefined;
  if (syscall === 'uv_cwd') return 'The current folder has been removed. Go to another.';
  // Nobody knows our work folders by name, but they know the folder that holds them.
  const place = (syscall === 'rename' ? dest : path)?.replace(
    /[/\\]\.vademecum-(swap|trial)-.*/,
    '',
  );
  const reason = getSystemErrorMap().get(errno)?.[1] ?? code;
  const meaning = MEANINGS[code] ?? `could not be used (${reason}). Check it, and try again.`;
  if (dest && syscall !== 'rename') return `${dest}, or its source ${path}, ${meaning}`;
  if (place) return `${place} ${meaning}`;
  return /^(read|write|close|fsync)$/.test(syscall) ? `A file ${meaning}` : error.message;
}
