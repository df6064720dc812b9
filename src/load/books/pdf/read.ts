/** A PDF knows only where its letters stand: the rest is worked out from that. */
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { getDocument, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { range } from '../../../core/maps.ts';
import { BookError, LIMITS } from '../manuscript.ts';
import type { Manuscript, Reader, Source } from '../manuscript.ts';
import { inkOf } from './ink.ts';
import { GARBLED, layOut, pagesIn } from './layout.ts';
import type { Page } from './page.ts';
import { paint } from './pictures.ts';

const OCR =
  'Run it through a program that recognises text, such as OCRmyPDF, and import the result.';

const damaged = (): BookError =>
  new BookError('This PDF is damaged, or is not a PDF.', 'Download or export it again.');

/** Looks at the text alone, which is quick, and only until there is enough of it. */
async function refuseScan(pdf: PDFDocumentProxy): Promise<void> {
  const texts: string[] = [];
  let broken = 0;
  for (const number of range(1, pdf.numPages)) {
    const content = await pdf
      .getPage(number)
      .then((page) => page.getTextContent())
      .catch(() => void broken++);
    const text = content?.items.map((item) => ('str' in item ? item.str : '')).join('');
    if (text?.match(/[^\d\s]/)) texts.push(text.replace(/[\d\s]/g, ''));
    // A scanner's stamp is short, and the same on every page.
    const own = texts.filter(
      (it) => it.length > 100 || texts.indexOf(it) === texts.lastIndexOf(it),
    );
    if (own.length > Math.min(10, pdf.numPages / 20) && number >= Math.min(2, pdf.numPages)) return;
  }
  throw broken > 0
    ? damaged()
    : new BookError('This PDF has no text: it is a scan, or only pictures of pages.', OCR);
}

function refuseGarbled(pages: Page[]): void {
  const text = pages.flatMap(({ spans }) => spans.map((span) => span.text)).join('');
  const count = (pattern: RegExp): number => text.length - text.replace(pattern, '').length;
  if (count(GARBLED) > text.length / 8 || count(/[\p{L}\p{N}\s.]/gu) < text.length / 2)
    throw new BookError(
      'The text of this PDF has no usable encoding: it would come out as nonsense.',
      OCR,
    );
}

async function readPages(
  pdf: PDFDocumentProxy,
  { progress, numbering }: Source,
): Promise<Manuscript> {
  if (pdf.numPages > LIMITS.pages)
    throw new BookError(
      `This PDF has ${pdf.numPages} pages, and the limit is ${LIMITS.pages}.`,
      'Split it, and import each part as a book.',
    );
  await refuseScan(pdf);
  const stride = Math.max(10, Math.ceil(pdf.numPages / 200) * 10);
  let told = '';
  const tell = (doing: string, number: number): void => {
    const stage = `${doing} ${Math.ceil(number / stride)}`;
    if (stage !== told) progress(`${doing} page ${number} of ${pdf.numPages}…`);
    told = stage;
  };
  const pages: Page[] = [];
  const broken: number[] = [];
  for (const number of range(1, pdf.numPages)) {
    tell('Reading', number);
    try {
      const source = await pdf.getPage(number);
      pages.push(await inkOf(source));
      source.cleanup();
    } catch {
      broken.push(number);
    }
    if (number % 50 === 0) await pdf.cleanup();
  }
  if (pages.length === 0) throw damaged();
  refuseGarbled(pages);
  const pictures = new Map<string, Uint8Array>();
  const { blocks, remarks } = await layOut(pages, numbering, async (page, figures) => {
    if (figures.length === 0) return [];
    tell('Keeping the pictures of', page.number);
    const source = await pdf.getPage(page.number);
    const names: (string | undefined)[] = [];
    for (const figure of figures) {
      const picture = await paint(source, page, figure).catch(() => undefined);
      const name = picture && `page-${page.number}-${names.length + 1}.${picture.ending}`;
      if (name) pictures.set(name, picture.bytes);
      names.push(name);
    }
    source.cleanup();
    return names;
  });
  if (broken.length > 0)
    remarks.unshift(`The file is damaged, and nothing could be read of ${pagesIn(broken)}.`);
  const { Title, Language } = (await pdf.getMetadata()).info as Record<string, string | null>;
  // Programs put the name of their own file there.
  const title = /\.\w{3,4}$|^untitled|^about:/i.test(Title ?? '') ? '' : Title?.trim();
  return {
    ...(title && { title }),
    ...(Language && { lang: Language }),
    blocks,
    pictures,
    remarks,
  };
}

export const readPdf: Reader = async (source) => {
  const home = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
  const task = getDocument({
    data: new Uint8Array(source.bytes),
    verbosity: VerbosityLevel.ERRORS,
    // For the names of fonts, which tell bold and italic.
    fontExtraProperties: true,
    cMapUrl: `${home}/cmaps/`,
    standardFontDataUrl: `${home}/standard_fonts/`,
    wasmUrl: `${home}/wasm/`,
  });
  try {
    const pdf = await task.promise.catch((error: Error) => {
      throw error.name === 'PasswordException'
        ? new BookError(
            'This PDF is locked with a password.',
            'Open it with the password, save a copy without one, and import that.',
          )
        : damaged();
    });
    return await readPages(pdf, source);
  } finally {
    await task.destroy();
  }
};
