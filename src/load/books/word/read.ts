/** A Word document. What mammoth would lose is first written into the XML, and its HTML is read. */
import { XMLSerializer } from '@xmldom/xmldom';
import { strToU8, zipSync } from 'fflate';
import mammoth from 'mammoth';
import { cached } from '../../../core/maps.ts';
import { leftOut } from '../html/tree.ts';
import { manuscriptOfHtml } from '../html/read.ts';
import { BookError, type Reader } from '../manuscript.ts';
import { oneLine } from '../nodes.ts';
import { counter } from './numbering.ts';
import { nameParagraphs, STYLE_MAP } from './paragraphs.ts';
import { settle, type Drop } from './settle.ts';
import { readStyles } from './styles.ts';
import { all, child, textOf, value } from './xml.ts';
import { damaged, isXml, partsOf, unpack } from './zip.ts';

/** The language that most of the text is marked with. */
function languageOf(body: Element, styles: Element | undefined): string | undefined {
  const usual = value(styles, 'docDefaults', 'rPrDefault', 'rPr', 'lang');
  const normal = value(readStyles(styles)(undefined)[0], 'rPr', 'lang') ?? usual;
  const runs = Map.groupBy(all(body, 'r'), (run) => value(run, 'rPr', 'lang') ?? normal);
  return [...runs].sort(([, a], [, b]) => b.length - a.length)[0]?.[0];
}

function prepare(files: Map<string, Uint8Array>, drop: Drop, unknown: Set<string>) {
  const [main] = partsOf(files, '', 'officeDocument');
  if (!main || !child(main.root, 'body')) throw damaged();
  const parts = (...kinds: string[]) => kinds.flatMap((kind) => partsOf(files, main.name, kind));
  const [styleSheet] = parts('styles');
  const [numbering] = parts('numbering');
  const styles = readStyles(styleSheet?.root);
  const lang = languageOf(main.root, styleSheet?.root);
  const comments = parts('comments');
  for (const { root } of parts('header', 'footer'))
    if (textOf(root).trim()) drop('page headers and footers', textOf(root));
  for (const { root } of comments)
    for (const comment of all(root, 'comment')) drop('comments', textOf(comment));

  // Mammoth needs no picture: each is swapped for its own name, which it hands back.
  const plain = new Map(
    [...files].map(([name, bytes]) => [name, isXml(name) ? bytes : strToU8(name)]),
  );
  for (const part of [styleSheet, numbering, ...comments]) plain.delete(part?.name ?? '');
  const [title] = [main, ...parts('footnotes', 'endnotes')].map(({ name, root }) => {
    settle(root, drop);
    const title = nameParagraphs(
      root,
      styles,
      counter(numbering?.root, styles, lang ?? 'en', unknown),
      drop,
    );
    plain.set(name, strToU8(new XMLSerializer().serializeToString(root)));
    return title;
  });
  const stated = child(
    partsOf(files, '', 'core-properties')[0]?.root,
    'title',
  )?.textContent?.trim();
  return { zip: zipSync(Object.fromEntries(plain), { level: 0 }), title: title || stated, lang };
}

async function convert(bytes: Uint8Array, drop: Drop, unknown: Set<string>) {
  const files = unpack(bytes);
  const { zip, ...stated } = prepare(files, drop, unknown);
  const { value: html, messages } = await mammoth.convertToHtml(
    { buffer: Buffer.from(zip.buffer, zip.byteOffset, zip.length) },
    {
      styleMap: STYLE_MAP,
      includeDefaultStyleMap: false,
      includeEmbeddedStyleMap: false,
      externalFileAccess: false,
      convertImage: mammoth.images.imgElement(async (image) => ({
        src: await image.readAsBuffer().then(
          (name) => encodeURI(name.toString()),
          () => 'a linked picture',
        ),
      })),
    },
  );
  for (const { message } of messages) {
    if (message.includes('w:sym'))
      drop('symbols that have no match in Unicode', /char .*/.exec(message)?.[0]);
    if (/ignored: v:(line|oval|polyline|curve|arc)/.test(message)) drop('shapes drawn in Word');
  }
  return { files, html, ...stated };
}

export const readWord: Reader = async ({ bytes }) => {
  const dropped = new Map<string, string[]>();
  const drop: Drop = (kind, text = '') =>
    cached(dropped, kind, (): string[] => []).push(oneLine(text));
  const unknown = new Set<string>();
  const { files, html, title, lang } = await convert(bytes, drop, unknown).catch(
    (error: unknown) => {
      throw error instanceof BookError ? error : Object.assign(damaged(), { cause: error });
    },
  );
  const book = manuscriptOfHtml(html, (name) => files.get(name));
  for (const [kind, texts] of dropped) book.remarks.push(leftOut(kind, texts));
  for (const format of unknown)
    book.remarks.push(`Numbers in Word's format "${format}" are given as plain figures.`);
  return { ...book, ...(title && { title }), ...(lang && { lang }) };
};
