import { createCanvas, loadImage } from '@napi-rs/canvas';
import * as fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { openBundled } from '../../../src/cli/disk.ts';
import { range } from '../../../src/core/maps.ts';
import { numberingFor } from '../../../src/load/books/language.ts';
import { LIMITS } from '../../../src/load/books/manuscript.ts';
import { joinerOf } from '../../../src/load/books/pdf/hyphens.ts';
import { readPdf } from '../../../src/load/books/pdf/read.ts';
import { bundledLocales } from '../../../src/load/text/locales.ts';
import { linesOf } from '../../support/manuscript.ts';
import { bitmap, column, pdfOf, rule, text } from '../../support/typeset.ts';

const numbering = numberingFor(undefined, [...bundledLocales(openBundled())]);
const open = async (bytes: Uint8Array, progress = (_: string) => {}) =>
  readPdf({ bytes, beside: () => undefined, progress, numbering });
const read = (...pages: string[][]) => open(pdfOf(pages));
const linesIn = async (...pages: string[][]) => linesOf(await read(...pages));

const BOLD = { font: 'bold' } as const;

/** Four lines of one sentence. */
const tale = (who: string) => [
  `The ${who} go down to the`,
  'ford at dawn and wait for',
  'the water to fall before',
  'they cross.',
];
const told = (who: string) => tale(who).join(' ');

describe('columns', () => {
  const two = (y: number, a: string, b: string) => [
    ...column(50, y, tale(a)),
    ...column(230, y, tale(b)),
  ];
  const byRows = (marks: string[]) => {
    const y = (mark: string) => Number(/(\d+) Td/.exec(mark)![1]);
    return marks.toSorted((a, b) => y(b) - y(a));
  };

  test.each([
    ['column by column', (marks: string[]) => marks],
    ['row by row', byRows],
  ])('start afresh under a short heading, in a file written %s', async (_, order) => {
    const page = [
      ...two(200, 'ants', 'bees'),
      text(50, 275, 'Night', { size: 16 }),
      ...two(300, 'cats', 'dogs'),
    ];
    expect(await linesIn(order(page))).toEqual([
      told('ants'),
      told('bees'),
      '# Night',
      told('cats'),
      told('dogs'),
    ]);
  });

  test('change in number, and a paragraph runs through them and over the page', async () => {
    const three = [...two(200, 'ants', 'bees'), ...column(410, 200, tale('cats').slice(0, 3))];
    expect(
      await linesIn(three, [
        text(50, 200, 'they cross, with all of their carts and all of their tents.'),
      ]),
    ).toEqual([
      told('ants'),
      told('bees'),
      told('cats').replace('.', ', with all of their carts and all of their tents.'),
    ]);
  });

  test('come after a title that is centred over the middle one', async () => {
    const page = [
      ...two(200, 'ants', 'bees'),
      ...column(410, 200, tale('cats')),
      text(280, 160, 'Fords', { size: 16 }),
    ];
    expect(await linesIn(page)).toEqual(['# Fords', told('ants'), told('bees'), told('cats')]);
  });

  test('keep every word in order, whatever the lengths of the rules', async () => {
    const word = fc.constantFrom('boat', 'a', 'marsh', 'crosses', 'the', 'unsupported', 'of');
    const book = fc.array(fc.array(word, { minLength: 4, maxLength: 30 }), {
      minLength: 6,
      maxLength: 12,
    });
    await fc.assert(
      fc.asyncProperty(book, async (bodies) => {
        const rules = bodies.map((words, at) => `4.${at + 1} Each ${words.join(' ')}.`);
        const lines = rules.flatMap((it) => it.match(/\S.{0,35}(?= |$)/g)!);
        const half = Math.ceil(lines.length / 2);
        const page = [
          ...column(50, 200, lines.slice(0, half)),
          ...column(290, 200, lines.slice(half)),
        ];
        expect(await linesIn(page)).toEqual(rules);
      }),
      { seed: 13, numRuns: 40 },
    );
  });
});

describe('paragraphs', () => {
  test.each([
    [
      'a number after a full line',
      ['2.1 Boats sail on any of the rivers.', '2.2 Carts do not.'],
      2,
    ],
    [
      'a number after a line with no stop',
      ['2a) Boats sail on any of the rivers', '2c) Carts do not'],
      2,
    ],
    ['a word and a number', ['Rule 1: Boats sail on all the rivers.', 'Rule 2: Carts do not.'], 2],
    ['a reference', ['2.1 Boats sail as is set out in rule', '2.2. Carts do not.'], 1],
    ['a reference in brackets', ['2a) Boats sail on a river (but note', '2b) And so do rafts.'], 1],
    [
      'a reference that opens a sentence',
      ['2.1 Boats sail on any of the rivers.', '2.2 lists them.'],
      1,
    ],
    ['a figure', ['2.1 A boat on a river moves at most', '1.5 hexes.'], 1],
    [
      'an indent',
      [
        'Boats sail on any river or lake, but',
        'they may never be carried over land.',
        '  Carts may.',
      ],
      2,
    ],
    ['a gap', ['Boats sail on any river or any lake.', '', 'Carts do not.'], 2],
  ])('at %s', async (_, lines, count) => {
    const found = await linesIn(column(50, 200, lines));
    expect(found).toHaveLength(count);
    expect(found.join(' ')).toBe(lines.join(' ').replace(/ +/g, ' '));
  });

  test('hanging numbers are no column and no table', async () => {
    const page = ['ants', 'bees', 'cats'].flatMap((who, at) => [
      text(50, 200 + at * 48, `3.${at + 1}`),
      ...column(90, 200 + at * 48, tale(who)),
    ]);
    expect(await linesIn(page)).toEqual([
      `3.1 ${told('ants')}`,
      `3.2 ${told('bees')}`,
      `3.3 ${told('cats')}`,
    ]);
  });

  test('headings are ranked and joined, and emphasis and lists are kept', async () => {
    const page = [
      text(50, 140, 'Crossing the', { size: 18 }),
      text(50, 161, 'Great Marsh', { size: 18 }),
      text(50, 188, 'Fords', BOLD),
      text(50, 200, 'Take'),
      text(80, 200, 'all', BOLD),
      text(104, 200, 'of', { font: 'italic' }),
      ...column(122, 200, ['these:']),
      ...column(50, 212, [
        '• a boat that is large enough for',
        '  the king',
        '    • with oars',
        '• a rope',
        '1. Row.',
        '2. Land.',
      ]),
    ];
    expect(await linesIn(page)).toEqual([
      '# Crossing the Great Marsh',
      '## Fords',
      'Take **all** *of* these:',
      '- a boat that is large enough for the king',
      '  - with oars',
      '- a rope',
      '1. Row.',
      '2. Land.',
    ]);
  });

  test('a footnote leaves the text, which goes on past it', async () => {
    const first = [
      text(50, 200, 'Boats'),
      text(80, 196, '1', { size: 6 }),
      text(90, 200, 'sail on any river and'),
      text(50, 600, '1 Rafts too.', { size: 8 }),
    ];
    expect(await linesIn(first, [text(50, 200, 'on any lake.')])).toEqual([
      'Boats[^1-1] sail on any river and on any lake.',
      '[^1-1]: Rafts too.',
    ]);
  });
});

describe('headings', () => {
  const under = (heads: string[], type: Parameters<typeof text>[3]) =>
    heads.flatMap((head, at) => [
      text(50, 100 + at * 90, head, type),
      ...column(50, 124 + at * 90, tale('ants')),
    ]);
  const headingsIn = async (page: string[]) =>
    (await linesIn(page)).filter((line) => line.startsWith('#'));

  test('a bold lead-in is one, except among numbered rules', async () => {
    const page = under(['PROCEDURE:', 'Example', 'Example', 'Fords'], BOLD);
    const rules = column(50, 600, [
      '[2.1] Boats sail.',
      '',
      '[2.2] Carts roll.',
      '',
      '[2.3] Ants walk.',
    ]);
    expect(await headingsIn(page)).toHaveLength(4);
    expect(await headingsIn([...page, ...rules])).toEqual(['# Fords']);
  });

  test('a bold sentence that ends in a bracket is none', async () =>
    expect(await headingsIn(under(['1.2 Field Kitchens (FK).'], BOLD))).toEqual([]));

  test('a bold list of names is none', async () => {
    const names = column(50, 300, ['Maps: Ann Reed', '', 'Bo Sedge', '', 'Art: Cy Rush'], BOLD);
    expect(await headingsIn([...under(['Credits'], { size: 16 }), ...names])).toEqual([
      '# Credits',
    ]);
  });

  test.each([
    [
      ['a. going Ashore', 'Rule 2: Deep Water', 'dry Fords of Note'],
      ['A. Going Ashore', 'Rule 2: Deep Water', 'Dry Fords of Note'],
    ],
    [
      ['Regla 1: agua profunda', 'Vados secos', 'barcos grandes'],
      ['Regla 1: Agua profunda', 'Vados secos', 'Barcos grandes'],
    ],
    [
      ['a. Boats', 'b. Carts', 'Rule 2: water'],
      ['a. Boats', 'b. Carts', 'Rule 2: water'],
    ],
  ])('their case is evened out only where it is noise: %j', async (heads, even) =>
    expect(await headingsIn(under(heads, { size: 16 }))).toEqual(even.map((it) => `# ${it}`)),
  );
});

describe('words', () => {
  test.each([
    ['move-', 'ment', '', 'movement'],
    ['half-', 'track', 'a half-track', 'half-track'],
    ['counter-', 'attack', 'counter attack counterattack', 'counterattack'],
    ['under-', 'stand', 'under stand understands', 'understand'],
    ['anti-', 'boat', 'anti-tank boat', 'anti-boat'],
    ['non-', 'French', '', 'non-French'],
    ['2-', 'hex', '', '2-hex'],
    ['re\u00ad', 'treat', '', 'retreat'],
    ['biało-', '-czerwony', '', 'biało-czerwony'],
    ['one-', 'or two', 'one', 'one- or two'],
    ['and/', 'or', '', 'and/or'],
  ])('%s and %s beside "%s"', (above, below, elsewhere, whole) => {
    const [cut, glue] = joinerOf([elsewhere, above, below], numbering)(above, below);
    expect(above.slice(0, above.length - cut) + glue + below).toBe(whole);
  });

  test.each([
    ['a ligature', [text(50, 200, 'Open ﬁre at once')], 'Open fire at once'],
    [
      'an accent apart',
      [text(50, 200, 'The C'), text(74, 198, 'ˇ'), text(80, 200, 'ech army')],
      'The Čech army',
    ],
    [
      'a space with no width',
      [text(50, 200, 'The move '), text(98, 200, 'ment phase')],
      'The movement phase',
    ],
    [
      'a letter set last',
      [text(50, 200, 'The f'), text(86, 200, 'rd phase'), text(80, 200, 'o')],
      'The ford phase',
    ],
    ['spaced-out letters', ['3 Tc', text(50, 200, 'The river phase')], 'The river phase'],
    [
      'a shadow',
      [text(50, 200, 'The river phase'), text(50.4, 200.4, 'The river phase')],
      'The river phase',
    ],
    ['a page on its side', ['0 1 -1 0 800 0 cm', ...column(50, 400, tale('ants'))], told('ants')],
  ])('%s', async (_, page, line) => expect(await linesIn(page)).toEqual([line]));
});

describe('margins', () => {
  const WHO = ['ants', 'bees', 'cats', 'dogs', 'eels', 'figs'];

  test('heads that alternate and change by chapter go, with page numbers, and are named', async () => {
    const heads = ['Marsh Kings', 'Fords', 'Marsh Kings', 'Boats', 'Marsh Kings', 'Night'];
    const book = await read(
      ...WHO.map((who, at) => [
        text(at % 2 ? 400 : 50, 40, heads[at]),
        ...column(50, 80, tale(who)),
        text(at % 2 ? 500 : 50, 770, `Page ${at + 7}`),
      ]),
    );
    expect(linesOf(book)).toEqual(WHO.map(told));
    for (const head of heads) expect(book.remarks[0]).toContain(`“${head}”`);
  });

  test('a heading at the top of each page stays', async () => {
    const pages = WHO.map((who, at) => [
      text(50, 50, `Rule ${at + 1}`, BOLD),
      ...column(50, 80, tale(who)),
    ]);
    expect(await linesIn(...pages)).toEqual(
      WHO.flatMap((who, at) => [`# Rule ${at + 1}`, told(who)]),
    );
  });
});

describe('tables', () => {
  const CELLS = [
    ['Die', '1-2', '1-1', '2-1'],
    ['1', 'AE', '', 'DR'],
    ['2', 'AR', 'EX', 'DE'],
  ];
  const TABLE = [
    '| Die | 1-2 | 1-1 | 2-1 |',
    '| - | - | - | - |',
    '| 1 | AE | | DR |',
    '| 2 | AR | EX | DE |',
  ];
  const cells = (y: number, step: number, rows = CELLS) =>
    rows.flatMap((row, down) =>
      row.map((cell, at) => text(51 + at * step, y + 11 + down * 14, cell)),
    );
  const ruled = (y: number, rows = CELLS) => [
    ...cells(y, 20, rows),
    ...range(0, rows.length).map((at) => rule(50, y + at * 14, 130, y + at * 14)),
    ...range(0, 4).map((at) => rule(50 + at * 20, y, 50 + at * 20, y + rows.length * 14)),
  ];

  test('with tight, ruled cells', async () =>
    expect(await linesIn([...column(50, 150, tale('ants')), ...ruled(200)])).toEqual([
      told('ants'),
      ...TABLE,
    ]));

  test('over two pages, with the head repeated', async () =>
    expect(
      await linesIn(
        [...column(50, 150, tale('ants')), ...ruled(600, CELLS.slice(0, 2))],
        ruled(200, [CELLS[0], CELLS[2]]),
      ),
    ).toEqual([told('ants'), ...TABLE]));

  const TOLLS = [
    ['Load', 'Toll'],
    ['Cart', '2'],
    ['Horse', '1'],
    ['Barge', '4'],
  ];
  const TOLL_TABLE = [
    '| Load | Toll |',
    '| - | - |',
    '| Cart | 2 |',
    '| Horse | 1 |',
    '| Barge | 4 |',
  ];

  test.each([1, 2, 3])('with no rules, and a new page after %i rows', async (count) =>
    expect(
      await linesIn(
        [...column(50, 540, tale('ants')), ...cells(600, 180, TOLLS.slice(0, count))],
        [...cells(200, 180, [TOLLS[0], ...TOLLS.slice(count)]), ...column(50, 300, tale('bees'))],
      ),
    ).toEqual([told('ants'), ...TOLL_TABLE, told('bees')]),
  );

  test('with a row before the new page that cannot be joined, which is remarked', async () => {
    const { remarks } = await read(
      cells(600, 180, [
        ['Raft', 'by'],
        ['', 'weight'],
      ]),
      cells(200, 180, TOLLS),
    );
    expect(remarks).toEqual([expect.stringMatching(/may be a table/)]);
  });

  test('with a bold caption, which stays in its rule', async () => {
    const rules = ['[2.1] Boats sail.', '[2.2] Carts roll.', '[2.3] All pay.'];
    const page = [
      ...rules.map((it, at) => text(50, 100 + at * 24, it)),
      text(50, 190, 'Tolls', BOLD),
      ...cells(200, 80, TOLLS),
    ];
    expect(await linesIn(page)).toEqual([...rules, '**Tolls**', ...TOLL_TABLE]);
  });

  test('wider than its column, whose full lines still run on', async () => {
    const lines = ['2.1 A boat on a river pays', '2 coins at each ford that', 'it comes to.'];
    expect(await linesIn([...cells(100, 300, TOLLS), ...column(50, 200, lines)])).toEqual([
      ...TOLL_TABLE,
      lines.join(' '),
    ]);
  });

  test('in small type, with a head that wraps and rows that start like a rule or a bullet', async () => {
    const rows = [
      ['Die'],
      ...['roll', '1.5', '-', '2.5'].map((first) => [first, ...Array(9).fill('AE/DR')]),
    ];
    const page = rows.flatMap((row, down) =>
      row.map((cell, at) => text(50 + at * 30, 300 + down * 8, cell, { size: 7 })),
    );
    const rest = ' AE/DR |'.repeat(9);
    expect(await linesIn([text(50, 200, 'Roll one die'), ...page])).toEqual([
      'Roll one die',
      `| Die roll |${rest}`,
      `|${' - |'.repeat(10)}`,
      ...['1.5', '-', '2.5'].map((first) => `| ${first} |${rest}`),
    ]);
  });

  test('with no rules, across two columns', async () => {
    const page = [
      ...column(50, 150, tale('ants')),
      ...column(230, 150, tale('bees')),
      ...cells(210, 100),
      ...column(50, 290, tale('cats')),
      ...column(230, 290, tale('dogs')),
    ];
    expect(await linesIn(page)).toEqual([
      told('ants'),
      told('bees'),
      ...TABLE,
      told('cats'),
      told('dogs'),
    ]);
  });
});

describe('pictures', () => {
  test('one in strips is whole and in its place, and ornaments and backgrounds are left out', async () => {
    const pages = ['ants', 'bees', 'cats'].map((who, at) => [
      bitmap(0, 0, 600, 800, `eeeee${at}`),
      bitmap(500, 20, 40, 40, '00ff00'),
      ...column(50, 300, tale(who)),
    ]);
    pages[1].push(bitmap(50, 200, 100, 30, 'ff0000'), bitmap(50, 230, 100, 30, '0000ff'));
    const book = await read(...pages);
    expect(linesOf(book)).toEqual([told('ants'), '![](page-2-1.png)', told('bees'), told('cats')]);
    expect(book.remarks).toEqual([expect.stringMatching(/ornaments .* pages 1–3/)]);
    const image = await loadImage(book.pictures.get('page-2-1.png')!);
    const paper = createCanvas(image.width, image.height).getContext('2d');
    paper.drawImage(image, 0, 0);
    expect([image.width, image.height]).toEqual([100, 60]);
    expect([10, 50].map((y) => [...paper.getImageData(50, y, 1, 1).data])).toEqual([
      [255, 0, 0, 255],
      [0, 0, 255, 255],
    ]);
  });

  test('a drawing is kept with its labels', async () => {
    const drawing = [
      rule(50, 300, 150, 380),
      rule(150, 300, 50, 380),
      rule(50, 300, 150, 320),
      text(60, 345, 'Ford'),
    ];
    expect(await linesIn([...column(50, 200, tale('ants')), ...drawing])).toEqual([
      told('ants'),
      '![Ford](page-1-1.png)',
    ]);
  });

  test('a cover is no scan', async () => {
    const book = await read([bitmap(0, 0, 600, 800, '336699')], column(50, 200, tale('ants')));
    expect(linesOf(book)).toEqual(['![](page-1-1.png)', told('ants')]);
    expect(book.remarks).toEqual([expect.stringMatching(/no text.* page 1\./)]);
  });
});

describe('files', () => {
  const scan = [bitmap(0, 0, 600, 800, 'eeeeee')];
  const key = `<${'ab'.repeat(32)}>`;
  const lock = `/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>/ID[${key}${key}]`;

  test.each([
    ['a scan', pdfOf([scan, scan]), /no text/],
    [
      'a stamped scan',
      pdfOf(range(1, 3).map((n) => [...scan, text(50, 780, `Scanned with a phone ${n}`)])),
      /no text/,
    ],
    ['a locked file', pdfOf([column(50, 200, tale('ants'))], lock), /password/],
    ['half a file', pdfOf([column(50, 200, tale('ants'))]).subarray(0, 200), /damaged/],
    ['nonsense for text', pdfOf([[text(50, 200, '!"#$%&\'*+ ,-/:;<=>?@ !"#$%&')]]), /encoding/],
    ['too many pages', pdfOf(range(0, LIMITS.pages).map(() => [])), /2001 pages/],
  ])('%s is refused', (_, bytes, message) =>
    expect(open(bytes)).rejects.toMatchObject({
      name: 'BookError',
      message: expect.stringMatching(message),
    }),
  );

  test('a flawed one is read in silence, with its title and with progress', async () => {
    const printed = (['log', 'info', 'warn'] as const).map((way) => vi.spyOn(console, way));
    const progress = vi.fn();
    const book = await open(
      pdfOf([['nonsense', ...column(50, 200, tale('ants'))]], '/Info<</Title(Marsh Kings)>>'),
      progress,
    );
    expect([book.title, ...linesOf(book)]).toEqual(['Marsh Kings', told('ants')]);
    expect(progress).toHaveBeenCalledWith('Reading page 1 of 1…');
    for (const spy of printed) expect(spy).not.toHaveBeenCalled();
  });
});
