import * as fc from 'fast-check';
import type { Nodes, PhrasingContent, RootContent } from 'mdast';
import { expect, test } from 'vitest';
import { openBundled } from '../../../src/cli/disk.ts';
import { labelOf } from '../../../src/core/book/numbers.ts';
import { filesFrom, Folder } from '../../../src/core/files/folder.ts';
import { SLUG } from '../../../src/core/files/schema.ts';
import { numberingFor } from '../../../src/load/books/language.ts';
import { paragraph, textOf } from '../../../src/load/books/nodes.ts';
import { pagesOf } from '../../../src/load/books/pages.ts';
import { structureOf } from '../../../src/load/books/structure.ts';
import { mdxOf } from '../../../src/load/books/mdx.ts';
import { namer } from '../../../src/load/books/names.ts';
import { writePages } from '../../../src/load/books/write.ts';
import { parseMdx } from '../../../src/load/page/mdx.ts';
import { readPage } from '../../../src/load/page/page.ts';
import { bundledLocales } from '../../../src/load/text/locales.ts';

const words = numberingFor('en', [...bundledLocales(openBundled())]);
const runs = { seed: 13, numRuns: 200 };

const SIGNS = String.raw`* ** _ ~ ~~ \ [ ] ( ) { } {#a} < > </b> <Resolver/> <!-- & &amp; &#1; # ## | ! - + = --- 1. 2) 3 : " ' $ [^1] [a]: ![a](b) import export x Łoś 日本 😀 http://a.b/_c_ www.a.b a@b.c javascript:a {1} ${'`'} ${'```'}`;
const hostile = fc
  .array(fc.constantFrom(...SIGNS.split(' '), ' ', ' ', ' ', '\u00a0'), {
    minLength: 1,
    maxLength: 6,
  })
  .map((signs) => signs.join(''));
const text = hostile.map((value): PhrasingContent => ({ type: 'text', value }));
const wrapped = (inner: fc.Arbitrary<PhrasingContent>) =>
  fc.record({
    type: fc.constantFrom('strong', 'emphasis', 'delete'),
    children: fc.array(inner, { minLength: 1, maxLength: 2 }),
  });
const line = fc.array(
  fc.oneof(
    text,
    text,
    wrapped(fc.oneof(text, wrapped(text))),
    fc.constant({ type: 'break' }),
    hostile.map((value) => ({ type: 'inlineCode', value })),
    text.map((child) => ({
      type: 'link',
      url: 'https://example.org/a_(b)?c={d}|e',
      children: [child],
    })),
  ),
  { minLength: 1, maxLength: 4 },
) as fc.Arbitrary<PhrasingContent[]>;
const prose = line.map(paragraph);
const holding = (type: string, children: fc.Arbitrary<unknown>) =>
  fc.record({
    type: fc.constant(type),
    children: fc.array(children, { minLength: 1, maxLength: 3 }),
  });
const block = fc.oneof(
  prose,
  holding('blockquote', prose),
  holding('list', holding('listItem', prose)),
  holding(
    'table',
    holding(
      'tableRow',
      line.map((children) => ({ type: 'tableCell', children })),
    ),
  ),
  hostile.map((value) => ({ type: 'code', value })),
) as fc.Arbitrary<RootContent>;

const heading = (depth: 1 | 2, value: string): RootContent => ({
  type: 'heading',
  depth,
  children: paragraph(value).children,
});
const squeezed = (value: string) => value.replace(/\s+/g, '');

function throughLoader(blocks: RootContent[], title = 'Title') {
  const book = structureOf({ blocks: [], pictures: new Map(), remarks: [] }, words);
  const [rule] = structureOf(
    {
      blocks: [heading(1, '1 Chapter'), heading(2, `[1.1] ${title}`)],
      pictures: new Map(),
      remarks: [],
    },
    words,
  ).root.sections;
  Object.assign(rule?.sections[0] ?? {}, { blocks });
  book.root.sections = rule ? [rule] : [];
  book.root.title = 'Book';
  const { pages } = writePages(pagesOf(book.root), book, { fresh: namer([]), pictures: new Map() });
  const folder = new Folder(filesFrom(pages));
  const read = [...pages.keys()].flatMap(
    (slug) => readPage(folder, { file: slug, slug, lang: 'en' }) ?? [],
  );
  expect(folder.faults, [...pages.values()].join('').slice(0, 500)).toEqual([]);
  expect(read.filter(({ has }) => has.code ?? has.style)).toEqual([]);
  return {
    pages: read,
    text: squeezed(read.flatMap(({ texts }) => texts.map((each) => each.text)).join('')),
  };
}

test('hostile text comes back through the loader as the same text', async () => {
  await fc.assert(
    fc.property(fc.array(block, { minLength: 1, maxLength: 3 }), (blocks) => {
      const { text: shown, pages } = throughLoader(blocks);
      expect(shown, pages[1]?.source).toBe(squeezed(blocks.map(textOf).join('')));
    }),
    runs,
  );
});

test('a hostile title leaves the number and the anchor sound', async () => {
  await fc.assert(
    fc.property(hostile, (signs) => {
      const title = `A ${signs} z${signs}`.replace(/[:\s]+$/, '');
      const [found, more] = throughLoader([], title).pages.flatMap(({ headings }) => headings);
      const label = labelOf(found?.text ?? '', words);
      expect([label.number, squeezed(label.title), found?.id, more]).toEqual([
        '1.1',
        squeezed(title),
        'r1-1',
        undefined,
      ]);
    }),
    runs,
  );
});

test("a picture's words and caption stay as they are", async () => {
  await fc.assert(
    fc.property(hostile, hostile, (alt, title) => {
      const written = mdxOf([paragraph([{ type: 'image', url: 'a.png', alt, title }])]);
      const read = parseMdx(new Folder(filesFrom([])), 'page', written)?.nodes.find(
        (node) => node.type === 'image',
      );
      expect(
        [read?.alt, read?.title].map((each) => squeezed(each ?? '')),
        written,
      ).toEqual([alt, title].map(squeezed));
    }),
    runs,
  );
});

const bold: Nodes = { type: 'strong', children: paragraph('*').children };
test.each<[string, RootContent[]]>([
  ['brackets that never close', [paragraph('( [ { '.repeat(300))]],
  ['tags in code', [{ type: 'code', value: '<a '.repeat(300) }]],
  [
    'more stresses than a page may have tags',
    [paragraph(Array.from({ length: 10_100 }, () => bold))],
  ],
  ['one paragraph of over a megabyte', [paragraph('żółw '.repeat(150_000))]],
])('%s', (_, blocks) => {
  const { text: shown, pages } = throughLoader(blocks);
  expect(shown).toBe(squeezed(blocks.map(textOf).join('')));
  for (const { slug } of pages) expect(slug).toMatch(SLUG);
});
