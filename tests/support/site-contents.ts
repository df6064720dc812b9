/** The content folders of the shared sites. */
import { cpSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { parse, stringify } from 'yaml';
import { MECHANICS } from './content.ts';
import { FERRY } from './ferry.ts';
import { folderWith } from './folder.ts';
import { MARCHES } from './marches.ts';
import { LEVY, outsize } from './sheets.ts';
import { freshStarter } from './workspace.ts';

const mdx = (text: string) => `---\ntitle: El paso\n---\n\n${text}\n`;
const game = (files: Record<string, string | Uint8Array>) =>
  Object.fromEntries(
    Object.entries({
      'game.yaml': 'format: 1\noriginal: es',
      'es/strings.yaml': 'title: El paso',
      ...files,
    }).map(([name, text]) => [`games/paso/${name}`, text]),
  );
const counted = (length: number, name: (number: number) => string) =>
  Array.from({ length }, (_, at) => name(at + 1));
const row = (cells: string[]) => `| ${cells.join(' | ')} |`;

function blankPng(width: number, height: number) {
  const words = (...numbers: number[]) => Buffer.from(Uint32Array.from(numbers).buffer).swap32();
  const chunk = (name: string, ...data: Buffer[]) => {
    const named = Buffer.concat([Buffer.from(name), ...data]);
    return Buffer.concat([words(named.length - 4), named, words(crc32(named))]);
  };
  return Buffer.concat([
    words(0x89504e47, 0x0d0a1a0a),
    chunk('IHDR', words(width, height), Buffer.from([8, 0, 0, 0, 0])),
    chunk('IDAT', deflateSync(Buffer.alloc((width + 1) * height))),
    chunk('IEND'),
  ]);
}

export const UNITS = counted(30, (number) => `Destacamento${number}x`);
export const COSTS = counted(30, (number) => `coste${number}x`);
export const LOSSES = counted(40, (number) => `B${100 + number}`);
/** Each is longer than the last, so that pages end at all kinds of places. */
export const SECTIONS = counted(12, (number) => `1.${number} Jornada`);
export const BUILD_WORDS = 'import.meta.env.HOME, process.env.NODE_ENV e import.meta.env';

/** Everything that an author may write in a page. */
const PASO = game({
  'es/index.mdx': mdx(`{/* @jsxImportSource ./trampa */}

## Alcance {#alcance}

El fusil llega a 1~2 casillas y el cañón a 5~8. Vale bajas*2, o bajas*4 de noche.[^a]

Son solo palabras: ${BUILD_WORDS}.

1. Mover.
2. Disparar.
5. Reagrupar.

| Izquierda | Centro | Derecha |
|:--|:-:|--:|
| a | b | c |

<div style="break-after: page; color: rgb(1, 2, 3)">Salto</div>

<table><tbody><tr><td><a href="costes#costes">Los costes ![Plano](plano.svg)</a></td></tr></tbody></table>

![Icono](<../mis dibujos/Icono.PNG>)

[^a]: Salvo con luna.`),
  'es/costes.mdx': mdx(
    `## Costes {#costes}\n\n${[
      ['Terreno', ...UNITS],
      ['-', ...UNITS.map(() => '-')],
      ['Marisma', ...COSTS],
    ]
      .map(row)
      .join('\n')}`,
  ),
  'es/mapa.mdx': mdx(`## Mapa {#mapa}

${'Un párrafo.\n\n'.repeat(20)}## 2.1 Vados {#r2-1}

El vado ![Vado](plano.svg) se cruza a pie.[^a]

![El río](rio.svg "El río & sus vados")

![Escaneo](escaneo.png)

| | |
|-|-|
| Lluvia | Toda unidad mueve la mitad, y ningún cañón sale del camino hasta que escampe. |

[^a]: Salvo en crecida.`),
  'es/marcha.mdx': mdx(
    [
      ...SECTIONS.map(
        (title, at) =>
          `## ${title} {#r1-${at + 1}}\n\n${counted(35 * at + 9, (word) => `s${at}p${word}x`).join(' ')}`,
      ),
      counted(60, (step) => `${step}. orden${step}x`).join('\n'),
      ['| Día | Etapa |\n|-|-|', ...counted(60, (day) => row([`${day}`, `etapa${day}x`]))].join(
        '\n',
      ),
      '## Mapa {#mapa}\n\nVéase la regla 1.2, la regla 2.1 y [el mapa](mapa#mapa).',
      'Antes del corte.\n\n<div style="break-after: page" />\n\nTras el corte.',
    ].join('\n\n'),
  ),
  'es/rio.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 300"><path d="M0 0l900 300" stroke="#000"/></svg>',
  'es/escaneo.png': blankPng(3000, 1500),
  'es/fuego.mdx': mdx('<Resolver table="fuego" />'),
  'es/fuego.yaml': `tables: { fuego: { name: Fuego } }\ninputs: { fuerza: { label: Fuerza } }\nlegend: { 'B#': 'Bajas: #.' }`,
  'tables/fuego.yaml': `inputs: [{ id: fuerza, type: count, min: 1, max: 40 }]\ncolumns: { input: fuerza }\nlegend: [{ code: 'B#' }]`,
  'tables/fuego.tsv': `\t${counted(40, String).join('\t')}\n1\t${LOSSES.join('\t')}\n`,
  'es/plano.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"><script>alert(1)</script><rect width="30" height="20"/></svg>',
  'mis dibujos/Icono.PNG': readFileSync('public/icon-192.png'),
  // The loader reads none of these, so the build must not.
  'tables/trampa.mdx': 'export const a = process.exit(1)',
  'scans/manual.pdf': '',
});

const CODED = game({
  'es/index.mdx': mdx(`import Turnos from '../widgets/Turnos.tsx'

export const primero = 6

{frontmatter.title} empieza en el turno {primero}.

<Turnos client:load desde={primero} />`),
  'es/fuego.mdx': mdx('<Resolver table="fuego" />'),
  'es/fuego.yaml': `tables: { fuego: { name: Fuego } }\nlegend: { 'B#': 'Bajas: #.' }`,
  'tables/fuego.yaml': `dice: 1d6\nrows: { roll: total }\nlegend: [{ code: 'B#' }]`,
  'tables/fuego.tsv': '\tBajas\n1..3\tB1\n4..6\tB2\n',
  'es/_borrador.mdx': 'No es MDX <3',
  'widgets/Turnos.tsx': `import { useState } from 'preact/hooks';
export default function Turnos({ desde }) {
  const [turno, setTurno] = useState(desde);
  return <button onClick={() => setTurno(turno + 1)}>Turno {turno}</button>;
}`,
});

export const LONG_RESULT = 'The commander falls ill and nobody moves this turn';

/** A table that is both wordy and tall. */
const EVENTS = {
  'games/events/game.yaml':
    'format: 1\noriginal: en\ninputs: { turn: { type: count, min: 1, countsTurns: true } }',
  'games/events/tables/events.tsv': [
    'plain\t..2\t3..',
    'hills\t..4\t5..',
    ...counted(30, (roll) => `${roll}\t${LONG_RESULT}\tCalm`),
  ].join('\n'),
  'games/events/tables/events.yaml': `dice: 1d30
inputs: [{ id: attack, type: number, above: 0 }, { id: terrain, type: choice, options: [plain, hills] }]
columns: { input: attack, headersBy: terrain }
rows: { roll: total }
legend: [{ code: ${LONG_RESULT} }, { code: Calm }]`,
  'games/events/en/strings.yaml': `title: Events
tables: { events: { name: Events } }
inputs:
  attack: { label: Attack }
  turn: { label: Turn }
  terrain: { label: Terrain, options: { plain: Plain, hills: Hills } }
legend: { ${LONG_RESULT}: Nobody moves., Calm: Nothing happens. }`,
  'games/events/en/index.mdx': '---\ntitle: Events\n---\n\nWhat befalls an army.\n',
  'games/events/en/events.mdx': '---\ntitle: Events\n---\n\n<Resolver table="events" />\n',
};

const TWENTY = counted(20, (number) => `mod${number}`);

/** A chart as it might be imported: twenty modifiers, and nothing said of which are common. */
const CROWDED = {
  'games/events/tables/crowded.tsv': '\t1 to 1\t2 to 1\n..6\tA\tA\n7..\tA\tD\n',
  'games/events/tables/crowded.yaml': stringify({
    dice: '2d6',
    inputs: [
      ...['attack', 'defence'].map((id) => ({ id, type: 'number', above: 0 })),
      ...TWENTY.map((id) => ({ id, type: 'flag' })),
      { id: 'unit', type: 'choice', options: counted(24, (number) => `kind${number}`) },
    ],
    columns: { ratio: ['attack', 'defence'], below: 'nearest', above: 'nearest' },
    rows: { roll: 'total', add: TWENTY.map((id) => ({ id, by: -1, when: { [id]: true } })) },
    legend: [{ code: 'A' }, { code: 'D' }],
  }),
  'games/events/en/crowded.yaml': stringify({
    tables: { crowded: { name: 'Crowded', legend: { A: 'Thrown back.', D: 'Carried.' } } },
    modifiers: Object.fromEntries(TWENTY.map((id) => [id, { label: id }])),
    inputs: {
      defence: { label: 'Defence' },
      unit: {
        label: 'Unit',
        options: Object.fromEntries(counted(24, String).map((n) => [`kind${n}`, `Kind ${n}`])),
      },
      ...Object.fromEntries(
        TWENTY.map((id, at) => [
          id,
          {
            label: `Uphill at ford ${at + 1}${at % 3 === 2 ? ' with the baggage train in tow' : ''}`,
          },
        ]),
      ),
    },
  }),
  'games/events/en/crowded.mdx': '---\ntitle: Crowded\n---\n\n<Resolver table="crowded" />\n',
};

const MORE_TRIALS = {
  'games/trials/en/lore.mdx':
    '\uFEFF---\ntitle: Lore\n---\n\n## Fords {#fords}\n\nWade with `zzz`.\n',
  'games/trials/uk/index.mdx':
    '---\ntitle: Випробування\n---\n\n## Переправа через річку {#river}\n\nКиньте кубик.\n',
  'games/trials/en/_draft.mdx': 'Not MDX <3',
  'games/_old/en/index.mdx': 'Not MDX <3',
};

/** The starter game, whose original has changed since it was translated into Spanish. */
function behind() {
  const folder = freshStarter('en', 'es');
  folder.edit('en/strings.yaml', 'Retreats one hex', 'Retreats three hexes');
  folder.edit('en/strings.yaml', 'retreats one hex', 'retreats three hexes');
  folder.edit('en/strings.yaml', 'One level', 'Half');
  folder.edit('en/combat.mdx', 'round down', 'round up');
  folder.edit('en/combat.mdx', '## 4.6 Retreats', '<Note id="flip" />\n\n## 4.6 Retreats');
  folder.edit(
    'en/combat.mdx',
    /$/,
    '\n## Rout {#rout}\n\nA routed unit flees.\n\n<Note id="flip" />\n',
  );
  folder.edit('game.yaml', /$/, 'notes: { flip: ruling }\n');
  folder.edit('en/strings.yaml', /$/, 'notes: { flip: { title: Steps flip, text: We guess. } }\n');
  folder.edit('en/addenda.yaml', 'wins at once', 'wins there and then');
  for (const [at, asked] of ['Is <b>this</b> bold?', 'And at night?', 'And in fog?'].entries())
    folder.edit(
      'en/addenda.yaml',
      /$/,
      `  - { id: ask-${at}, rule: 'turns#length', kind: question, title: '${asked}', text: 'Woods take 1.5 hexes, as 3.2 says.' }\n`,
    );
  return folder.root;
}

const shape = (width: number, height: number) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><script>alert(1)</script><circle cx="5" cy="5" r="5"/></svg>`;

const BRANDING = {
  'site.yaml':
    'name: { es: Club del Paso, en: Pass Club }\nlogo: logo.svg\ncovers: { paso: caja.svg }',
  'logo.svg': shape(30, 10),
  'caja.svg': shape(2000, 3000),
};

/** Games in English, Spanish and Ukrainian, which has no locale. */
export function clubContent() {
  const { path } = folderWith(
    {
      ...PASO,
      ...EVENTS,
      ...CROWDED,
      ...MORE_TRIALS,
      ...MARCHES,
      ...BRANDING,
      ...LEVY,
      ...outsize(),
    },
    MECHANICS,
  );
  // The club keeps its own site.yaml.
  cpSync(behind(), path, { recursive: true, force: false });
  cpSync(FERRY, path, { recursive: true });
  // Sparse, so it takes no room.
  truncateSync(join(path, 'games/paso/scans/manual.pdf'), 3 * 2 ** 30);
  return path;
}

/** The invented game with its rally table alone: the worker saves every file, in every test. */
function rallyAnd(files: Record<string, string | Uint8Array>) {
  const kept = ['tables/rally.tsv', 'tables/rally.yaml', 'en/rally.mdx'].map((name) => {
    const file = `games/trials/${name}`;
    return [file, readFileSync(join(MECHANICS, file))];
  });
  const words = parse(readFileSync(join(MECHANICS, 'games/trials/en/strings.yaml'), 'utf8'));
  return folderWith({
    ...Object.fromEntries(kept),
    'games/trials/game.yaml': 'format: 1\noriginal: en',
    'games/trials/en/strings.yaml': stringify({ ...words, tables: { rally: words.tables.rally } }),
    'games/trials/en/index.mdx': '---\ntitle: Trials\n---\n\n## Fords {#fords}\n\nWade across.\n',
    ...files,
  }).path;
}

export const codedContent = () => rallyAnd({ ...CODED, ...outsize(['sided', 'tall', 'wordy']) });

/** A rally roll of 9 is shaken in the first version, and a rout in the second. */
export const trialsContent = (version: 'first' | 'second') =>
  rallyAnd({
    'games/trials/pl/strings.yaml': 'title: Próby\n',
    'games/trials/it/strings.yaml': 'title: Prove\n',
    ...(version === 'second' && {
      'games/trials/tables/rally.tsv': '\tResult\n3..9\trout\n10..12\tshaken\n13..18\tsteady\n',
    }),
  });
