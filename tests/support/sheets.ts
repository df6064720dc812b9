/** Invented games for the reference sheet: one that its author composes, and one of outsize tables. */
import { stringify } from 'yaml';

const counted = <Item>(length: number, make: (number: number) => Item) =>
  Array.from({ length }, (_, at) => make(at + 1));
const inGame = (game: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`games/${game}/${name}`, text]));
const mdx = (title: string, text: string) => `---\ntitle: ${title}\n---\n\n${text}\n`;

/** Words that can each be looked for in a PDF. */
export const wordsOf = (name: string, count: number) => counted(count, (word) => `${name}${word}x`);

/** A game with no table. Its Spanish has the first rule and a part of the sheet. */
export const LEVY = inGame('levy', {
  'game.yaml': 'format: 1\noriginal: en\npages: [march, camp, annals]\nnotes: { fords: ruling }',
  'sheet.yaml': `format: 1
sections:
  - { id: march, text: [march#r1-1, march#r1-3] }
  - { id: ground, text: [sheet#ground] }
  - { id: camp, text: [camp#r2-1] }
  - { id: map, text: [sheet#map], wide: true }
`,
  'map.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 200"><path d="M0 0l900 200" stroke="#000"/></svg>',
  'en/strings.yaml': stringify({
    title: 'Levy',
    notes: { fords: { title: 'Fords count as bridges', text: 'The book is silent.' } },
    addenda: [
      { id: 'mules', rule: 'march#r1-1', kind: 'erratum', text: 'Mules march four leagues.' },
      { id: 'oxen', rule: 'march#r1-1', kind: 'question', title: 'And oxen?', text: 'Two.' },
    ],
  }),
  'en/index.mdx': mdx('Levy', 'Raise a host and march it home.'),
  'en/march.mdx': mdx(
    '1 The march',
    `## 1.1 Pace {#r1-1}

A host marches three leagues a day.[^night] See 2.1.

### 1.1.1 {#r1-1-1}

Rain takes one league away.

## 1.2 Forage {#r1-2}

A host eats one sack a day.

## 1.3 Rivers {#r1-3}

A river is crossed at a bridge.

<Note id="fords" />

<figure><svg viewBox="0 0 300 60" role="img" aria-label="A bridge"><path d="M0 50Q150 0 300 50" fill="none" stroke="black" /></svg></figure>

[^night]: Never by night.`,
  ),
  'en/camp.mdx': mdx(
    '2 The camp',
    '## 2.1 Sentries {#r2-1}\n\nPost two sentries at each gate.\n\n<div style="break-after: page" />\n\nRelieve them at dawn.',
  ),
  'en/annals.mdx': mdx(
    '3 Annals',
    [
      `## 3.1 Spring {#r3-1}\n\n${wordsOf('spring', 2600).join(' ')}`,
      `## 3.2 Summer {#r3-2}\n\n${wordsOf('summer', 60)
        .map((word, at) => `${at + 1}. The host rests at ${word} and mends its carts.`)
        .join('\n')}`,
      `## 3.3 Autumn {#r3-3}\n\n${wordsOf('autumn', 2600).join(' ')}`,
    ].join('\n\n'),
  ),
  'en/sheet.mdx': mdx(
    'Marshal’s card',
    `Keep this card by the map.

## Ground {#ground}

| Ground | Leagues |
|-|-|
| Heath | 1 |
| Fen | 3 |

1. Count the leagues.
2. Pay for the worst ground, as in [1.1](march#r1-1).

## The valley {#map}

![A road across the valley](../map.svg "From the pass to the sea")`,
  ),
  'es/strings.yaml': 'title: Leva',
  'es/march.mdx': mdx(
    '1 La marcha',
    '## 1.1 Paso {#r1-1}\n\nUna hueste marcha tres leguas al día.',
  ),
  'es/sheet.mdx': mdx(
    'Ficha del mariscal',
    'Ten esta ficha junto al mapa.\n\n## Terreno {#ground}\n\nEl páramo cuesta una legua.',
  ),
});

const RALLY = 'The colours are raised and all who can still stand fall in behind them';

/** Rows, columns, and the cell at each, counted from 1. */
const OUTSIZE = {
  sided: [22, 12, (row, column) => `${row}/${column}R`],
  broad: [8, 28, (row, column) => `L${row * 100 + column}`],
  vast: [45, 60, (row, column) => `L${row * 100 + column}`],
  tall: [100, 2, (row, column) => `L${row * 100 + column}`],
  wordy: [40, 3, (row, column) => (column === 1 ? `L${row * 100}` : RALLY)],
} satisfies Record<string, [number, number, (row: number, column: number) => string]>;

type Outsize = keyof typeof OUTSIZE;

export const cellsOf = (id: Outsize) => {
  const [rows, columns, cell] = OUTSIZE[id];
  return counted(rows, (row) => counted(columns, (column) => cell(row, column)));
};

/** The tall table has a doubt in its first row and another in its last. */
export function outsize(ids = Object.keys(OUTSIZE) as Outsize[]) {
  const doubts = { head: 1, tail: 100 };
  const files = ids.flatMap((id) => {
    const [rows, columns] = OUTSIZE[id];
    const lines = cellsOf(id).map((cells, at) => [at + 1, ...cells]);
    const descriptor = {
      dice: `1d${rows}`,
      ...(id === 'sided' && { sides: ['attacker', 'defender'] }),
      inputs: [{ id: 'force', type: 'count', min: 1, max: columns }],
      columns: { input: 'force' },
      rows: { roll: 'total' },
      legend: { sided: ['#', 'R'], wordy: ['L#', RALLY] }[id as string]?.map((code) => ({
        code,
      })) ?? [{ code: 'L#' }],
      notes: Object.entries(id === 'tall' ? doubts : {}).map(([note, row]) => ({
        id: note,
        cells: [[row, 1]],
      })),
    };
    return [
      [
        `tables/${id}.tsv`,
        [['', ...counted(columns, String)], ...lines].map((line) => line.join('\t')).join('\n'),
      ],
      [`tables/${id}.yaml`, stringify(descriptor)],
      [`en/${id}.mdx`, mdx(`The ${id} table`, `<Resolver table="${id}" />`)],
    ];
  });
  return inGame('outsize', {
    ...Object.fromEntries(files),
    'game.yaml': stringify({
      format: 1,
      original: 'en',
      pages: ids,
      notes: { head: 'doubtful', tail: 'doubtful' },
    }),
    'en/index.mdx': mdx('Outsize', 'Tables that no side was made for.'),
    'en/strings.yaml': stringify({
      title: 'Outsize',
      tables: Object.fromEntries(ids.map((id) => [id, { name: `The ${id} table` }])),
      inputs: { force: { label: 'Force' } },
      sides: { attacker: 'Attacker', defender: 'Defender' },
      // The last letter of R's is of the Garay script, which no usual font has.
      legend: {
        '#': 'Steps lost.',
        R: 'Retreat \u{10d50}.',
        'L#': 'So many are lost.',
        [RALLY]: 'Rally.',
      },
      notes: Object.fromEntries(
        Object.keys(doubts).map((id) => [id, { title: `The ${id} is smudged`, text: 'Ask.' }]),
      ),
    }),
  });
}
