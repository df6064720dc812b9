/** Makes a Word file from pieces of its XML. */
import { strToU8, zipSync } from 'fflate';

const OPEN_XML = 'http://schemas.openxmlformats.org';
const RELATIONS = `${OPEN_XML}/officeDocument/2006/relationships`;
const SPACES = Object.entries({
  w: `${OPEN_XML}/wordprocessingml/2006/main`,
  r: RELATIONS,
  m: `${OPEN_XML}/officeDocument/2006/math`,
  mc: `${OPEN_XML}/markup-compatibility/2006`,
  wp: `${OPEN_XML}/drawingml/2006/wordprocessingDrawing`,
  a: `${OPEN_XML}/drawingml/2006/main`,
  pic: `${OPEN_XML}/drawingml/2006/picture`,
  v: 'urn:schemas-microsoft-com:vml',
}).map(([prefix, name]) => `xmlns:${prefix}="${name}"`);

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

/** `set({ b: 1, rStyle: 'Strong' })` gives `<w:b w:val="1"/><w:rStyle w:val="Strong"/>`. */
export const set = (values: Record<string, string | number>): string =>
  Object.entries(values)
    .map(([name, value]) => `<w:${name} w:val="${value}"/>`)
    .join('');

export const run = (text: string, settings = ''): string =>
  `<w:r><w:rPr>${settings}</w:rPr><w:t xml:space="preserve">${escaped(text)}</w:t></w:r>`;

/** `content` is plain text, or a list of runs. */
export const paragraph = (content: string | string[], settings = ''): string =>
  `<w:p><w:pPr>${settings}</w:pPr>${typeof content === 'string' ? run(content) : content.join('')}</w:p>`;

export const styled = (pStyle: string, content: string | string[]): string =>
  paragraph(content, set({ pStyle }));

export const inList = (numId: number, ilvl = 0): string =>
  `<w:numPr>${set({ ilvl, numId })}</w:numPr>`;

export const style = (id: string, name: string, settings = '', basedOn = 'Normal'): string =>
  `<w:style w:type="paragraph" w:styleId="${id}">${set({ name, basedOn })}<w:pPr>${settings}</w:pPr></w:style>`;

/** One level of a list, such as `level(1, '%1.%2')`. */
export const level = (
  depth: number,
  lvlText: string,
  more: Parameters<typeof set>[0] = {},
): string =>
  `<w:lvl w:ilvl="${depth}">${set({ start: 1, numFmt: 'decimal', ...more, lvlText })}</w:lvl>`;

export const abstractList = (id: number, ...levels: string[]): string =>
  `<w:abstractNum w:abstractNumId="${id}">${levels.join('')}</w:abstractNum>`;

export const list = (id: number, abstractNumId = id, overrides = ''): string =>
  `<w:num w:numId="${id}">${set({ abstractNumId })}${overrides}</w:num>`;

export const startAt = (depth: number, startOverride: number): string =>
  `<w:lvlOverride w:ilvl="${depth}">${set({ startOverride })}</w:lvlOverride>`;

/** A cell is plain text, or its own XML. */
export function table(rows: string[][]): string {
  const cell = (one: string) => `<w:tc>${one.startsWith('<w:') ? one : paragraph(one)}</w:tc>`;
  const body = rows.map((row) => `<w:tr>${row.map(cell).join('')}</w:tr>`).join('');
  return `<w:tbl><w:tblPr><w:tblLook w:firstRow="1"/></w:tblPr>${body}</w:tbl>`;
}

/** A run that shows one of `media`, or one of `linked`. */
export const picture = (name: string, alt = '', how: 'embed' | 'link' = 'embed'): string =>
  `<w:r><w:drawing><wp:inline><wp:extent cx="914400" cy="914400"/><wp:docPr id="1" name="Picture" descr="${alt}"/>
  <a:graphic><a:graphicData uri="${OPEN_XML}/drawingml/2006/picture"><pic:pic><pic:blipFill><a:blip r:${how}="${name}"/>
  </pic:blipFill></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;

/** Heading1 and Heading2 count 1 and 1.1, and the style Rule counts 1.1.1 under them. */
export const NUMBERED = {
  styles: [
    style('Title', 'Title'),
    style('Heading1', 'heading 1', inList(1, 0)),
    style('Heading2', 'heading 2', inList(1, 1)),
    style('Rule', 'Rule', inList(1, 2)),
  ].join(''),
  numbering:
    abstractList(
      1,
      level(0, '%1', { pStyle: 'Heading1' }),
      level(1, '%1.%2', { pStyle: 'Heading2' }),
      level(2, '%1.%2.%3', { pStyle: 'Rule' }),
    ) + list(1),
};

export interface Parts extends Partial<
  Record<'styles' | 'numbering' | 'footnotes' | 'endnotes' | 'comments' | 'header', string>
> {
  media?: Record<string, Uint8Array>;
  /** Pictures that lie outside the file, by name and address. */
  linked?: Record<string, string>;
}

export function docx(
  body: string[],
  { media = {}, linked = {}, ...parts }: Parts = {},
): Uint8Array {
  const all = Object.entries({ document: `<w:body>${body.join('')}</w:body>`, ...parts });
  const link = (id: string, kind: string, target: string, mode = 'Internal') =>
    `<Relationship Id="${id}" Type="${RELATIONS}/${kind}" Target="${target}" TargetMode="${mode}"/>`;
  const links = (...some: string[]) =>
    `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${some.join('')}</Relationships>`;
  const types = all.map(
    ([name]) =>
      `<Override PartName="/word/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.${name === 'document' ? 'document.main' : name}+xml"/>`,
  );
  const texts: Record<string, string> = {
    '[Content_Types].xml': `<Types xmlns="${OPEN_XML}/package/2006/content-types"><Default Extension="png" ContentType="image/png"/>
      <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${types.join('')}</Types>`,
    '_rels/.rels': links(link('main', 'officeDocument', 'word/document.xml')),
    'word/_rels/document.xml.rels': links(
      ...Object.keys(parts).map((name) => link(name, name, `${name}.xml`)),
      ...Object.keys(media).map((name) => link(name, 'image', `media/${name}`)),
      ...Object.entries(linked).map(([name, address]) => link(name, 'image', address, 'External')),
    ),
  };
  for (const [name, xml] of all) {
    const tag = name === 'header' ? 'w:hdr' : `w:${name}`;
    texts[`word/${name}.xml`] = `<${tag} ${SPACES.join(' ')}>${xml}</${tag}>`;
  }
  return zipSync({
    ...Object.fromEntries(Object.entries(texts).map(([name, xml]) => [name, strToU8(xml)])),
    ...Object.fromEntries(
      Object.entries(media).map(([name, bytes]) => [
        `word/media/${name}`,
        [bytes, { level: 0 }] as const,
      ]),
    ),
  } as Parameters<typeof zipSync>[0]);
}
