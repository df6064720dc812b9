import { cached } from '../maps.ts';
import { errorsIn, type Fault, type Place } from './faults.ts';
import { decodeUnicode } from './text.ts';

const LARGEST_MB = 1;
const TO_TRUST = 'If it is your own, give --allow-code.';

/** The endings that people give by mistake, for each one that is read. */
const MISTAKEN: Record<string, RegExp> = {
  '.yaml': /\.(ya?ml)(\.txt)?$/i,
  '.mdx': /\.(mdx?|markdown)(\.txt)?$/i,
  '.tsv': /\.(tsv|tab)(\.txt)?$/i,
};
const NOT_A_PAGE = /^(readme|licen[cs]e)\./i;

function firstBadLine(bytes: Uint8Array): number | undefined {
  const at = new TextDecoder()
    .decode(bytes)
    .split(/\r\n|\r|\n/)
    .findIndex((line) => line.includes('\ufffd'));
  return at < 0 ? undefined : at + 1;
}

export interface FileEntry {
  /** Missing for what is no plain file. */
  size?: number;
  /** May throw an error that has a `code`. */
  read: () => Uint8Array;
  /** Milliseconds since 1970. */
  times?: { saved: number; made: number };
  /** A link leads it out of the folder. */
  outside?: boolean;
}

/** By path, with `/` between names. A folder need not be listed, and if it is, it ends in `/`. */
export type Files = ReadonlyMap<string, FileEntry>;

export const filesFrom = (
  texts: Iterable<readonly [path: string, text: string | Uint8Array]>,
): Files =>
  new Map(
    [...texts].map(([path, text]) => {
      const bytes = typeof text === 'string' ? new TextEncoder().encode(text) : text;
      return [path, { size: bytes.length, read: () => bytes }];
    }),
  );

export interface Trust {
  /** The folder is the author's own: its pages may hold code, and its links may lead out of it. */
  allowCode?: boolean;
  /** Its pages are only read, so their code is no fault. */
  runsNothing?: boolean;
}

/** A Mac or Windows finds a file under either spelling, so a folder that works there works anywhere. */
const spelling = (path: string): string => path.normalize('NFC').toLowerCase();

/** A content folder's files, and the faults found in them so far. */
export class Folder {
  readonly files: Files;
  /** Where it lies, for messages. */
  readonly root: string;
  readonly faults: Fault[] = [];
  /** All that has been read as text. */
  readonly texts = new Map<string, string>();
  private reported = new Set<string>();
  /** The names in each folder. Those of folders end in `/`. */
  private readonly listings = new Map<string, Set<string>>();
  private readonly spellings = new Map<string, string>();
  private readonly trust: Trust;

  constructor(files: Files, { root = '.', ...trust }: Trust & { root?: string } = {}) {
    this.files = files;
    this.root = root;
    this.trust = trust;
    for (const path of files.keys()) {
      this.spellings.set(spelling(path), path);
      for (const { 0: name, index } of path.matchAll(/[^/]+\/?/g))
        cached(this.listings, path.slice(0, index), () => new Set<string>()).add(name);
    }
  }

  report(place: Place, found: string, mend: string, severity: Fault['severity'] = 'error'): void {
    const key = JSON.stringify([place.file, place.line, place.cell, found]);
    if (!this.reported.has(key)) this.faults.push({ ...place, severity, found, mend });
    this.reported.add(key);
  }

  /** What `work` gives, unless it finds an error. Nothing is reported. */
  attempt<Result>(work: () => Result): Result | undefined {
    const [known, reported] = [this.faults.length, this.reported];
    this.reported = new Set();
    const result = work();
    this.reported = reported;
    return errorsIn(this.faults.splice(known)).length > 0 ? undefined : result;
  }

  /** The same folder with these files written, or removed where there is no text. */
  with(draft: ReadonlyMap<string, string | Uint8Array | undefined>): Folder {
    const files = new Map(this.files);
    for (const [path, text] of draft)
      if (text === undefined) files.delete(path);
      else for (const file of filesFrom([[path, text]])) files.set(...file);
    return new Folder(files, { root: this.root, ...this.trust });
  }

  /** Refuses what is safe only in one's own folder. */
  distrust(place: Place, found: string, mend: string): void {
    if (!this.trust.allowCode && !this.trust.runsNothing)
      this.report(place, found, `${mend} ${TO_TRUST}`);
  }

  /** The path as the file spells it. */
  find(path: string): string | undefined {
    return this.files.has(path) ? path : this.spellings.get(spelling(path));
  }

  /** A file with a mistaken ending is read too, so that it causes one fault. */
  private misnamed(path: string): string | undefined {
    const [, folder = '', name, ending = ''] = /^(?:(.*)\/)?(.*)(\.\w+)$/.exec(path) ?? [];
    const mistaken = MISTAKEN[ending];
    const found =
      mistaken &&
      this.entries(folder, false).find(
        (each) => mistaken.test(each) && each.replace(mistaken, '') === name,
      );
    return found && (folder && `${folder}/`) + found;
  }

  has(path: string): boolean {
    return Boolean(this.find(path) ?? this.misnamed(path) ?? this.listings.has(`${path}/`));
  }

  private entries(path: string, folders: boolean): string[] {
    return [...(this.listings.get(path && `${path}/`) ?? [])]
      .filter((name) => !/^[.~_]/.test(name) && name.endsWith('/') === folders)
      .map((name) => name.replace('/', ''))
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

  bytes(file: string, largestMb: number): Uint8Array | undefined {
    const refuse = (found: string, mend: string): undefined =>
      void this.report({ file }, found, mend);
    const entry = this.files.get(file);
    if (entry?.outside && !this.trust.allowCode)
      return refuse(
        'This is a link to a file outside the content folder, which it would publish.',
        `Put a copy in its place. ${TO_TRUST}`,
      );
    if (entry?.size === undefined) return refuse('This is not a file.', 'Rename it, or remove it.');
    if (entry.size > largestMb * 2 ** 20)
      return refuse(`This file is larger than ${largestMb} MB.`, 'Split it, or make it smaller.');
    try {
      return entry.read();
    } catch (cause) {
      return refuse(
        `This file cannot be read (${(cause as { code?: string }).code}).`,
        'Check its permissions.',
      );
    }
  }

  text(path: string): string | undefined {
    const misnamed = this.files.has(path) ? undefined : this.misnamed(path);
    const file = misnamed ?? this.find(path) ?? path;
    const refuse = (found: string, mend: string, line?: number): undefined =>
      void this.report({ file, ...(line && { line }) }, found, mend);

    if (!this.has(path))
      return refuse(
        'This file is missing.',
        path.endsWith('.tsv')
          ? 'Check its name, or make it with "vademecum import".'
          : 'Create it, or check its name.',
      );
    if (misnamed) refuse('This file has the wrong ending.', `Rename it ${path.split('/').pop()}.`);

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
}
