import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Fault, Place } from './faults.ts';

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

  has(path: string): boolean {
    return existsSync(join(this.root, path));
  }

  private entries(path: string, folders: boolean): string[] {
    const isFolder = (...names: string[]): boolean | undefined =>
      statSync(join(this.root, ...names), { throwIfNoEntry: false })?.isDirectory();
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
    return this.entries(path, false)
      .filter((name) => name.endsWith(ending))
      .map((name) => name.slice(0, -ending.length));
  }

  text(file: string): string | undefined {
    if (!this.has(file)) {
      this.report({ file }, 'This file is missing.', 'Create it, or check its name.');
      return undefined;
    }
    try {
      return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(join(this.root, file)));
    } catch {
      this.report({ file }, 'This is not readable UTF-8 text.', 'Save the file again as UTF-8.');
      return undefined;
    }
  }
}
