import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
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

/** A content folder, and the faults found in it so far. Paths are relative and use `/`. */
export class Folder {
  readonly root: string;
  readonly faults: Fault[] = [];
  private readonly reported = new Set<string>();

  constructor(root: string) {
    this.root = root;
  }

  report(place: Place, found: string, mend: string, severity: Fault['severity'] = 'error'): void {
    const key = JSON.stringify([place.file, place.line, place.cell, found]);
    if (!this.reported.has(key)) this.faults.push({ ...place, severity, found, mend });
    this.reported.add(key);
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
    let bytes: Buffer;
    try {
      const stats = statSync(join(this.root, file));
      if (!stats.isFile()) return refuse('This is not a file.', 'Rename it, or remove it.');
      if (stats.size > LARGEST_MB * 2 ** 20)
        return refuse(`This file is larger than ${LARGEST_MB} MB.`, 'Split it.');
      bytes = readFileSync(join(this.root, file));
    } catch (cause) {
      return refuse(
        `This file cannot be read (${(cause as NodeJS.ErrnoException).code}).`,
        'Check its permissions.',
      );
    }
    // Astro reads the pages itself, and only as UTF-8.
    const text =
      path.endsWith('.mdx') && bytes.subarray(0, 4).includes(0) ? undefined : decodeUnicode(bytes);
    return (
      text ??
      refuse('This is not UTF-8 text.', 'Save the file again as UTF-8.', firstBadLine(bytes))
    );
  }
}
