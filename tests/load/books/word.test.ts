import { strToU8, zipSync } from 'fflate';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { readWord } from '../../../src/load/books/word/read.ts';
import * as word from '../../support/docx.ts';
import { linesOf, PNG } from '../../support/manuscript.ts';

const {
  abstractList,
  docx,
  inList,
  level,
  list,
  paragraph,
  picture,
  run,
  set,
  startAt,
  style,
  styled,
} = word;

const open = async (bytes: Uint8Array) =>
  readWord({ bytes, beside: () => undefined, progress() {} });
const read = (...file: Parameters<typeof docx>) => open(docx(...file));
const lines = async (...file: Parameters<typeof docx>) => linesOf(await read(...file));

describe('automatic numbers', () => {
  /** Each item is its list and its level: "10" is list 1, level 0. */
  async function numbers(numbering: string, items: string, styles = ''): Promise<string> {
    const body = items
      .split(' ')
      .map(([id = '', depth = '']) => paragraph('x', inList(+id, +depth)));
    return (await lines(body, { numbering, styles })).join(' ').replaceAll(' x', '');
  }
  const legal =
    abstractList(1, level(0, '%1.0'), level(1, '%1.%2'), level(2, '%1.%2.%3')) + list(1);

  test('count on, and start again under each new parent', async () => {
    expect(await numbers(legal, '10 11 12 12 11 12 10 11')).toBe(
      '1.0 1.1 1.1.1 1.1.2 1.2 1.2.1 2.0 2.1',
    );
    expect(await numbers(legal, '10 12 11')).toBe('1.0 1.1.1 1.2');
  });

  test.each([
    ['lowerLetter', 26, '(z) (aa) (bb)'],
    ['upperLetter', 1, '(A) (B) (C)'],
    ['lowerRoman', 8, '(viii) (ix) (x)'],
    ['upperRoman', 48, '(XLVIII) (XLIX) (L)'],
    ['decimalZero', 8, '(08) (09) (10)'],
    ['decimal', 0, '(0) (1) (2)'],
    ['ordinal', 11, '(11th) (12th) (13th)'],
    ['cardinalText', 19, '(Nineteen) (Twenty) (Twenty-one)'],
    ['ordinalText', 19, '(Nineteenth) (Twentieth) (Twenty-first)'],
  ])('%s from %i', async (numFmt, start, shown) => {
    expect(
      await numbers(abstractList(1, level(0, '(%1)', { numFmt, start })) + list(1), '10 10 10'),
    ).toBe(shown);
  });

  test('are shared by lists of one definition, until one starts afresh', async () => {
    const others =
      list(2, 1) + list(3, 1, startAt(0, 7)) + abstractList(4, level(0, '[%1]')) + list(4);
    expect(await numbers(legal + others, '10 20 40 11 30 30 10 40')).toBe(
      '1.0 2.0 [1] 2.1 7.0 8.0 9.0 [2]',
    );
  });

  test('follow a level that a list overrides', async () => {
    const own = `<w:lvlOverride w:ilvl="1">${level(1, '%1%2)', { numFmt: 'lowerLetter' })}</w:lvlOverride>`;
    expect(await numbers(legal + list(2, 1, own), '10 11 21')).toBe('1.0 1.1 1b)');
  });

  test('may run through the book, or start again only with a chapter', async () => {
    const restarting = (lvlRestart: number) =>
      abstractList(1, level(0, '%1.0'), level(1, '%1.%2'), level(2, '[%3]', { lvlRestart })) +
      list(1);
    expect(await numbers(restarting(0), '10 12 11 12 10 12')).toBe('1.0 [1] 1.2 [2] 2.0 [3]');
    expect(await numbers(restarting(1), '10 12 11 12 10 12')).toBe('1.0 [1] 1.2 [2] 2.0 [1]');
  });

  test('are all figures in a legal level', async () => {
    const levels = [
      level(0, 'Part %1', { numFmt: 'upperRoman', start: 4 }),
      level(1, '%1.%2', { isLgl: 1 }),
    ];
    expect(await numbers(abstractList(1, ...levels) + list(1), '10 11')).toBe('Part IV 4.1');
  });

  test('follow a link to a list style', async () => {
    const linked = abstractList(2, set({ numStyleLink: 'Cases' })) + list(2);
    expect(await numbers(legal + linked, '10 21 20', style('Cases', 'Cases', inList(1)))).toBe(
      '1.0 1.1 2.0',
    );
  });

  test('come through styles and those based on them, unless switched off', async () => {
    const styles = word.NUMBERED.styles + style('Optional', 'Optional', '', 'Rule');
    const book = await read(
      [
        styled('Title', 'River War'),
        paragraph('Foreword', set({ pStyle: 'Heading1' }) + inList(0)),
        ...['Heading1', 'Heading2', 'Rule', 'Optional', 'Heading1'].map((id) =>
          styled(id, 'Fords'),
        ),
      ],
      { ...word.NUMBERED, styles },
    );
    expect(book.title).toBe('River War');
    expect(linesOf(book)).toEqual([
      '# River War',
      '# Foreword',
      '# 1 Fords',
      '## 1.1 Fords',
      '1.1.1 Fords',
      '1.1.2 Fords',
      '# 2 Fords',
    ]);
  });

  test('leave bullets and plain steps as lists', async () => {
    const numbering =
      abstractList(1, level(0, '%1.', { start: 3 }), level(1, '\uf0b7', { numFmt: 'bullet' })) +
      list(1);
    const item = (text: string, depth = 0) => paragraph(text, inList(1, depth));
    const { blocks } = await read([item('A'), item('B', 1), item('C'), paragraph('D'), item('E')], {
      numbering,
    });
    expect(linesOf({ blocks })).toEqual(['3. A', '   - B', '4. C', 'D', '5. E']);
    expect(blocks.map(({ type }) => type)).toEqual(['list', 'paragraph', 'list']);
  });

  test('may stand alone in the cells of a table', async () => {
    const rows = ['A ford costs three points.', 'A bridge costs one point.'].map((text) => [
      paragraph('', inList(1, 1)),
      text,
    ]);
    expect(await lines([word.table(rows)], { numbering: legal })).toEqual([
      '1.1 A ford costs three points.',
      '1.2 A bridge costs one point.',
    ]);
  });

  test('skip what was deleted, and keep what was put in', async () => {
    const gone = `<w:del><w:r><w:delText>Old</w:delText></w:r></w:del>`;
    const body = [
      paragraph([gone], `${inList(1)}<w:rPr><w:del/></w:rPr>`),
      paragraph('Wade ', `${inList(1)}<w:rPr><w:del/></w:rPr>`),
      paragraph([gone, `<w:ins>${run('across')}</w:ins>`], inList(1)),
    ];
    expect(await lines(body, { numbering: legal })).toEqual(['1.0 Wade across']);
  });
});

test('headings go by outline level, whatever the style is called', async () => {
  const styles =
    style('Nagwek1', 'heading 1') +
    style('Case', 'Case', set({ outlineLvl: 2 })) +
    style('Small', 'Small', '', 'Case') +
    style('Plain', 'Plain', set({ outlineLvl: 9 }), 'Nagwek1');
  const body = [
    ...['Nagwek1', 'Small', 'Plain'].map((id) => styled(id, id)),
    paragraph('Own', set({ outlineLvl: 1 })),
  ];
  expect(await lines(body, { styles })).toEqual(['# Nagwek1', '### Small', 'Plain', '## Own']);
});

test('emphasis comes from runs and from their styles', async () => {
  const styles = `<w:style w:type="character" w:styleId="Term"><w:rPr><w:i/></w:rPr></w:style>`;
  const runs = [
    run('Fords ', '<w:b/>'),
    run('are'),
    run(' '),
    run('slow', set({ rStyle: 'Term' })),
    run(' <b>', set({ rStyle: 'Term', i: 0 })),
  ];
  expect(await lines([paragraph(runs)], { styles })).toEqual(['**Fords** are *slow* <b>']);
});

test('merged and skipped cells leave the others under their columns', async () => {
  const cell = (settings: string, text = '') => `<w:tcPr>${settings}</w:tcPr>${paragraph(text)}`;
  const grid = word.table([
    ['Die', '1:1', '2:1'],
    ['1', cell(set({ vMerge: 'restart' }), 'Pin'), 'Hit'],
    ['2', cell('<w:vMerge/>'), 'Rout'],
    [cell(set({ gridSpan: 2 }), 'Miss')],
  ]);
  const body = grid.replace(
    /(.*<w:tr>)/,
    `$1<w:trPr>${set({ gridBefore: 1 })}</w:trPr><w:bookmarkStart w:name="a"/>`,
  );
  expect(await lines([body])).toEqual([
    '| Die | 1:1 | 2:1 |',
    '| - | - | - |',
    '| 1 | Pin | Hit |',
    '| 2 | Pin | Rout |',
    '| | Miss | Miss |',
  ]);
});

test('footnotes and endnotes are kept', async () => {
  const call = (kind: string) => `<w:r><w:${kind}Reference w:id="2"/></w:r>`;
  const note = (kind: string, text: string) => `<w:${kind} w:id="2">${paragraph(text)}</w:${kind}>`;
  const parts = { footnotes: note('footnote', 'Foot.'), endnotes: note('endnote', 'End.') };
  expect(await lines([paragraph([run('Wade'), call('footnote'), call('endnote')])], parts)).toEqual(
    ['Wade[^n1][^n2]', '[^n1]: Foot.', '[^n2]: End.'],
  );
});

test('fields and equations keep what they show, and a text box is read once', async () => {
  const mark = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const code = '<w:r><w:instrText> REF _Ref1 \\r \\h </w:instrText></w:r>';
  const box = `<w:txbxContent>${paragraph('Example')}</w:txbxContent>`;
  const half =
    '<m:oMath><m:f><m:num><m:r><m:t>a+b</m:t></m:r></m:num><m:den><m:r><m:t>2</m:t></m:r></m:den></m:f></m:oMath>';
  const body = [
    paragraph([run('See '), mark('begin'), code, mark('separate'), run('2.1'), mark('end')]),
    paragraph([
      `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback><w:pict><v:oval><v:textbox>${box}</v:textbox></v:oval></w:pict></mc:Fallback></mc:AlternateContent></w:r>`,
      `<w:fldSimple w:instr="SEQ Case">${run('7 ')}</w:fldSimple>`,
      half,
    ]),
  ];
  expect(await lines(body)).toEqual(['See [2.1](#_Ref1)', '7 (a+b)/2', 'Example']);
});

test('pictures keep their captions, and none is read from outside the file', async () => {
  const book = await read(
    [
      paragraph([picture('map.png', 'Map')]),
      styled('Legenda', 'The river'),
      paragraph([picture('old.emf', 'Counter')]),
      paragraph([picture('far', 'Logo', 'link')]),
    ],
    {
      styles: style('Legenda', 'caption'),
      media: { 'map.png': PNG, 'old.emf': new Uint8Array([1, 0, 0, 0]) },
      linked: { far: pathToFileURL('docs/screenshot.png').href },
    },
  );
  expect(linesOf(book)).toEqual(['![Map](map.png "The river")', 'Counter', 'Logo']);
  expect([...book.pictures]).toEqual([['map.png', new Uint8Array(PNG)]]);
  expect(book.remarks).toEqual([
    expect.stringContaining('linked'),
    expect.stringContaining('old.emf'),
  ]);
});

test('whatever is left out is named', async () => {
  const book = await read(
    [
      styled('TOC1', 'Fords 3'),
      paragraph([
        run('Wade.'),
        run('Draft', '<w:vanish/>'),
        '<w:r><w:commentReference w:id="1"/></w:r>',
      ]),
    ],
    {
      styles: style('TOC1', 'toc 1'),
      header: paragraph('Our club'),
      comments: `<w:comment w:id="1">${paragraph('Too slow?')}</w:comment>`,
    },
  );
  expect(linesOf(book)).toEqual(['Wade.']);
  for (const text of ['Fords 3', 'Draft', 'Our club', 'Too slow?'])
    expect(book.remarks.join()).toContain(text);
});

describe('is refused', () => {
  const compound = (stream: string) =>
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);
  const huge = zipSync({ 'word/document.xml': new Uint8Array(101 * 2 ** 20) }, { level: 1 });
  test.each([
    ['with a password', compound('EncryptedPackage'), /locked with a password/],
    ['in the old format', compound('WordDocument'), /old \.doc format/],
    ['cut short', docx([paragraph('Wade.')]).subarray(0, 400), /damaged/],
    ['with broken XML', docx(['<w:p><w:r']), /damaged/],
    ['if it is some other zip', zipSync({ 'a.txt': strToU8('a') }), /not a Word document/],
    ['if it unpacks past the limit', huge, /unpacks to 101 MB/],
  ])('%s', (_, bytes, message) => expect(open(bytes)).rejects.toThrow(message));
});
