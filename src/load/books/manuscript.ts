/** What each reader makes of a file: the book in reading order, before any rule is found in it. */
import type { RootContent } from 'mdast';
import type { Numbering } from '../../core/book/numbers.ts';

export interface Manuscript {
  /** As the file states them, apart from its text. */
  title?: string;
  lang?: string;
  /**
   * Markdown's blocks, with GFM's tables and footnotes and no raw HTML. A number is part of the
   * text that it stands before, however the file made it, and a heading's depth only ranks it.
   */
  blocks: RootContent[];
  /** By the `url` that the blocks give them: a file name with the ending of its kind. */
  pictures: Map<string, Uint8Array>;
  /** All that was left out or is in doubt, each as a sentence for the report. */
  remarks: string[];
}

export interface Source {
  bytes: Uint8Array;
  /** A file that lies beside the book or under it, such as a picture. */
  beside: (path: string) => Uint8Array | undefined;
  progress: (text: string) => void;
  /** The words for rules in every language, since the book's own is not yet known. */
  numbering: Numbering;
}

export type Reader = (source: Source) => Manuscript | Promise<Manuscript>;

export const LIMITS = { megabytes: 200, pages: 2000 };

/** The file cannot be imported. */
export class BookError extends Error {
  override name = 'BookError';
  readonly mend: string;

  constructor(found: string, mend: string) {
    super(found);
    this.mend = mend;
  }
}

declare module 'mdast' {
  interface Data {
    /** The names by which the book's own links, as `#name`, lead to this node. */
    anchors?: string[];
  }
}
