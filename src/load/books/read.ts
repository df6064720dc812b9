/** Picks the reader for a file by what it holds, since its name may be wrong. */
import { BookError, type Manuscript, type Reader, type Source } from './manuscript.ts';

const saveAsWord = (what: string) => (): never => {
  throw new BookError(
    `This is ${what}, which cannot be imported.`,
    'Open it in Word or LibreOffice, and save it as .docx with no password.',
  );
};

/** The first that fits the start of the file, or its name, reads it. Their libraries are slow to load. */
const READERS: [
  start: RegExp | undefined,
  name: RegExp | undefined,
  load: () => Promise<Reader>,
][] = [
  [/%PDF-\d/, /\.pdf$/i, async () => (await import('./pdf/read.ts')).readPdf],
  [/^{\\rtf/, undefined, saveAsWord('an RTF file')],
  [/^PK[^]{28}mimetype.*opendocument/, /\.f?odt$/i, saveAsWord('an OpenDocument file')],
  [/^PK[^]{28}mimetype.*epub/, /\.(epub|mobi|azw3?)$/i, saveAsWord('an e-book')],
  [undefined, /\.(pages|wpd|wps|mht|mhtml)$/i, saveAsWord("another program's own kind of file")],
  [
    /^(PK[^\w\s]{2}|\xd0\xcf.\xe0)/,
    /\.doc[xm]$/i,
    async () => (await import('./word/read.ts')).readWord,
  ],
  [
    /^(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)/i,
    /\.x?html?$/i,
    async () => (await import('./html/read.ts')).readHtml,
  ],
  [undefined, /\.te?xt$/i, async () => (await import('./markdown.ts')).readText],
];

export async function readBook(name: string, source: Source): Promise<Manuscript> {
  if (source.bytes.length === 0) throw new BookError('The file is empty.', 'Save the book again.');
  const start = String.fromCharCode(...source.bytes.subarray(0, 1024));
  const [, , load] =
    READERS.find(([mark]) => mark?.test(start)) ??
    READERS.find(([, ending]) => ending?.test(name)) ??
    [];
  return (load ? await load() : (await import('./markdown.ts')).readMarkdown)(source);
}
