import { gfmToMarkdown } from 'mdast-util-gfm';
import { toMarkdown } from 'mdast-util-to-markdown';
import type { Manuscript } from '../../src/load/books/manuscript.ts';

/** What a reader gave, as lines of Markdown with no escapes, to compare with what is expected. */
export const linesOf = ({ blocks }: Pick<Manuscript, 'blocks'>): string[] =>
  toMarkdown(
    { type: 'root', children: blocks },
    { bullet: '-', extensions: [gfmToMarkdown({ tablePipeAlign: false })] },
  )
    .replace(/\\(?=.)/g, '')
    .split('\n')
    .filter(Boolean);

/** The start of a PNG file, which is all that a reader looks at. */
export const PNG = Buffer.from('89504e470d0a1a0a', 'hex');
