// What an author wrote is what the built page and the paper show.
import { readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures.ts';
import { readPdf } from '../support/pdf.ts';
import { buildAndServe, folderWith } from '../support/site.ts';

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

const UNITS = counted(30, (number) => `Destacamento${number}x`);
const COSTS = counted(30, (number) => `coste${number}x`);
const LOSSES = counted(40, (number) => `B${100 + number}`);
const BUILD_WORDS = 'import.meta.env.HOME, process.env.NODE_ENV e import.meta.env';

const FILES = game({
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

function siteOf(build: () => ReturnType<typeof buildAndServe>) {
  const site = {} as Awaited<ReturnType<typeof buildAndServe>>;
  test.describe.configure({ mode: 'default' });
  test.beforeAll(async () => {
    test.setTimeout(300_000);
    Object.assign(site, await build());
  });
  test.afterAll(() => site.close?.());
  return site;
}

test.describe('a folder of data', () => {
  const site = siteOf(() => {
    const content = folderWith(FILES).path;
    // Sparse, so it takes no room.
    truncateSync(join(content, 'games/paso/scans/manual.pdf'), 3 * 2 ** 30);
    return buildAndServe({ content });
  });

  test('shows every sign, number, style, link and picture', async ({ page }) => {
    await page.goto(`${site.url}es/paso/`);
    const text = page.locator('article');
    await expect(text).toContainText('1~2 casillas y el cañón a 5~8. Vale bajas*2, o bajas*4 de');
    await expect(text).toContainText(BUILD_WORDS);
    await expect(text.getByText('Reagrupar')).toHaveAttribute('value', '5');
    await expect(text.getByText('Centro')).toHaveCSS('text-align', 'center');
    await expect(text.getByText('Salto')).toHaveCSS('color', 'rgb(1, 2, 3)');
    await expect(text.getByText('Los costes')).toHaveAttribute('href', '/es/paso/costes/#costes');
    await expect(text.getByAltText('Plano')).toHaveJSProperty('naturalWidth', 30);
    await text.getByAltText('Icono').scrollIntoViewIfNeeded();
    await expect(text.getByAltText('Icono')).toHaveJSProperty('naturalWidth', 192);
    await expect(text.getByRole('heading', { name: 'Notas' })).toBeVisible();
    await expect(text.getByRole('link', { name: 'Volver al texto' })).toBeVisible();
  });

  test('gives an SVG no address at which its script could run', () => {
    const files = readdirSync(site.dir, { recursive: true, encoding: 'utf8' });
    expect(files.filter((file) => file.endsWith('.svg'))).toEqual(['icon.svg']);
  });

  for (const [slug, words] of [
    ['costes', [...UNITS, ...COSTS]],
    ['fuego', LOSSES],
  ] as const)
    test(`prints all the columns of ${slug}, whole and legible`, async ({ page }) => {
      await page.goto(`${site.url}es/paso/${slug}/`);
      const tables = await page.locator('table').count();
      const pdf = await readPdf(await page.pdf({ format: 'A4' }));
      expect(words.filter((word) => !pdf.text.includes(word))).toEqual([]);
      for (const { margin, smallest } of pdf.pages) {
        expect(margin).toBeGreaterThan(15);
        expect(smallest).toBeGreaterThan(7);
      }
      await expect(page.locator('table:not([hidden])')).toHaveCount(tables);
    });
});

test.describe('with --allow-code', () => {
  const site = siteOf(() => {
    const files = game({
      'es/index.mdx': mdx(`import Turnos from '../widgets/Turnos.tsx'

export const primero = 6

{frontmatter.title} empieza en el turno {primero}.

<Turnos client:load desde={primero} />`),
      'es/_borrador.mdx': 'No es MDX <3',
      'widgets/Turnos.tsx': `import { useState } from 'preact/hooks';
export default function Turnos({ desde }) {
  const [turno, setTurno] = useState(desde);
  return <button onClick={() => setTurno(turno + 1)}>Turno {turno}</button>;
}`,
    });
    return buildAndServe({ content: folderWith(files).path, allowCode: true });
  });

  test('an author’s own widget works', async ({ page }) => {
    await page.goto(`${site.url}es/paso/`);
    await expect(page.getByText('El paso empieza en el turno 6.')).toBeVisible();
    await page.locator('astro-island:not([ssr])').getByText('Turno 6').click();
    await expect(page.getByRole('button', { name: 'Turno 7' })).toBeVisible();
  });
});
