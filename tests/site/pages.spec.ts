// What an author wrote is what the built page and the paper show.
import { readdirSync } from 'node:fs';
import { expect, test } from '../support/fixtures.ts';
import { readPdf } from '../support/pdf.ts';
import { BUILD_WORDS, COSTS, LOSSES, UNITS } from '../support/site-contents.ts';
import { CLUB_BASE, siteDir } from '../support/sites.ts';

test.describe('a folder of data', () => {
  test('shows every sign, number, style, link and picture', async ({ page, club }) => {
    await page.goto(`${club.url}es/paso/`);
    const text = page.locator('article');
    await expect(text).toContainText('1~2 casillas y el cañón a 5~8. Vale bajas*2, o bajas*4 de');
    await expect(text).toContainText(BUILD_WORDS);
    await expect(text.getByText('Reagrupar')).toHaveAttribute('value', '5');
    await expect(text.getByText('Centro')).toHaveCSS('text-align', 'center');
    await expect(text.getByText('Salto')).toHaveCSS('color', 'rgb(1, 2, 3)');
    await expect(text.getByText('Los costes')).toHaveAttribute(
      'href',
      `${CLUB_BASE}es/paso/costes/#costes`,
    );
    await expect(text.getByAltText('Plano')).toHaveJSProperty('naturalWidth', 30);
    await text.getByAltText('Icono').scrollIntoViewIfNeeded();
    await expect(text.getByAltText('Icono')).toHaveJSProperty('naturalWidth', 192);
    await expect(text.getByRole('heading', { name: 'Notas' })).toBeVisible();
    await expect(text.getByRole('link', { name: 'Volver al texto' })).toBeVisible();
  });

  test('gives an SVG no address at which its script could run', () => {
    const files = readdirSync(siteDir('club'), { recursive: true, encoding: 'utf8' });
    expect(files.filter((file) => file.endsWith('.svg'))).toEqual(['icon.svg']);
  });

  for (const [slug, words] of [
    ['costes', [...UNITS, ...COSTS]],
    ['fuego', LOSSES],
  ] as const)
    test(`prints all the columns of ${slug}, whole and legible`, async ({ page, club }) => {
      await page.goto(`${club.url}es/paso/${slug}/`);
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
  test('an author’s own widget works', async ({ page, coded }) => {
    await page.goto(`${coded.url}es/paso/`);
    await expect(page.getByText('El paso empieza en el turno 6.')).toBeVisible();
    await page.locator('astro-island:not([ssr])').getByText('Turno 6').click();
    await expect(page.getByRole('button', { name: 'Turno 7' })).toBeVisible();
  });
});
