import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import type { Fault, Place } from './faults.ts';
import { decodeUnicode } from './unicode.ts';

const LARGEST_MB = 1;

/** The endings that people give by mistake, for each one that is read. */
const MISTAKEN: Record<string, RegExp> = {
  '.yaml': /\.(ya?ml)(\.txt)?$/i,
  '.mdx': /\.(mdx?|markdown)(\.txt)?$/i,
  '.tsv': /\.(tsv|tab)(\.txt)?$/i,
};
const NOT_A_PAGE = /^(readme|licen[cs]e)\./i;

function firstBadLine(bytes: Buffer): number | undefined {
  const at = bytes
    .toString()
    .split(/\r\n|\r|\n/)
    .findIndex((line) => line.includes('\ufffd'));
  return at < 0 ? undefined : at + 1;
}

/** Whether a path is a folder or lies under it, by name alone: links are not followed. */
export const isInside = (path: string, folder: string): boolean =>
  join(path, sep).startsWith(join(folder, sep));

export interface Trust {
  /** The folder is the author's own: its pages may hold code, and its links may lead out of it. */
  allowCode?: boolean;
}

/** A content folder, and the faults found in it so far. Paths are relative and use `/`. */
export class Folder {
  readonly root: string;
  readonly faults: Fault[] = [];
  private readonly reported = new Set<string>();
  private readonly texts = new Map<string, string>();
  private readonly allowCode: boolean;

  constructor(root: string, { allowCode = false }: Trust = {}) {
    this.root = root;
    this.allowCode = allowCode;
  }

  report(place: Place, found: string, mend: string, severity: Fault['severity'] = 'error'): void {
    const key = JSON.stringify([place.file, place.line, place.cell, found]);
    if (!this.reported.has(key)) this.faults.push({ ...place, severity, found, mend });
    this.reported.add(key);
  }

  /** Refuses what is safe only in one's own folder. */
  distrust(place: Place, found: string, mend: string): void {
    if (!this.allowCode) this.report(place, found, `${mend} If it is your own, give --allow-code.`);
  }

  /** The file as it is really named. One with a mistaken ending is read too, so it causes one fault. */
  private locate(path: string): string | undefined {
    if (existsSync(join(this.root, path))) return path;
    const { dir, name, ext } = posix.parse(path);
    const mistaken = MISTAKEN[ext];
    const twin =
      mistaken &&
      this.entries(dir, false).find(
        (each) => mistaken.test(each) && each.replace(mistaken, '') === name,
      );
    return twin && posix.join(dir, twin);
  }

  has(path: string): boolean {
    return this.locate(path) !== undefined;
  }

  private entries(path: string, folders: boolean): string[] {
    const isFolder = (...names: string[]): boolean | undefined => {
      const full = join(this.root, ...names);
      return existsSync(full) ? statSync(full).isDirectory() : undefined;
    };
    if (!isFolder(path)) return [];
    return readdirSync(join(this.root, path))
      .filter((name) => !/^[.~_]/.test(name) && isFolder(path, name) === folders)
      .sort();
  }

  folders(path: string): string[] {
    return this.entries(path, true);
  }

  /** The names, without the ending, of the files that have it. */
  names(path: string, ending: string): string[] {
    const names = this.entries(path, false).flatMap((name) => {
      if (name.endsWith(ending)) return name.slice(0, -ending.length);
      const mistaken = MISTAKEN[ending];
      return mistaken?.test(name) && !NOT_A_PAGE.test(name) ? name.replace(mistaken, '') : [];
    });
    return [...new Set(names)];
  }

  bytes(file: string, largestMb: number): Buffer | undefined {
    const refuse = (found: string, mend: string): undefined =>
      void this.report({ file }, found, mend);
    try {
      const real = realpathSync(join(this.root, file));
      if (!this.allowCode && !isInside(real, realpathSync(this.root)))
        return void this.distrust(
          { file },
          'This is a link to a file outside the content folder, which it would publish.',
          'Put a copy in its place.',
        );
      const stats = statSync(real);
      if (!stats.isFile()) return refuse('This is not a file.', 'Rename it, or remove it.');
      if (stats.size > largestMb * 2 ** 20)
        return refuse(`This file is larger than ${largestMb} MB.`, 'Split it, or make it smaller.');
      return readFileSync(real);
    } catch (cause) {
      return refuse(
        `This file cannot be read (${(cause as NodeJS.ErrnoException).code}).`,
        'Check its permissions.',
      );
    }
  }

  text(path: string): string | undefined {
    const file = this.locate(path);
    const refuse = (found: string, mend: string, line?: number): undefined =>
      void this.report({ file: file ?? path, ...(line && { line }) }, found, mend);
    if (!file)
      return refuse(
        'This file is missing.',
        path.endsWith('.tsv')
          ? 'Check its name, or make it with "vademecum import".'
          : 'Create it, or check its name.',
      );
    if (file !== path)
      refuse('This file has the wrong ending.', `Rename it ${posix.basename(path)}.`);
    const bytes = this.bytes(file, LARGEST_MB);
    if (!bytes) return undefined;
    const text = decodeUnicode(bytes);
    if (text === undefined)
      return refuse(
        'This is not UTF-8 text.',
        'Save the file again as UTF-8.',
        firstBadLine(bytes),
      );
    this.texts.set(path, text);
    return text;
  }

  /** Names the state of all that has been read under a path, the same on every machine and date. */
  revisionOf(path: string): string {
    const texts = [...this.texts]
      .filter(([file]) => file.startsWith(`${path}/`))
      .map(([file, text]) => `${file}\n${text.replaceAll('\r\n', '\n')}`);
    return hash('sha256', JSON.stringify(texts.sort())).slice(0, 7);
  }
}
