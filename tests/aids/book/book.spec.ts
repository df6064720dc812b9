import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';
import { readPdf } from '../../support/pdf.ts';
import { COSTS, LOSSES, SECTIONS, UNITS } from '../../support/site-contents.ts';
import { siteDir } from '../../support/sites.ts';

async function openBook(page: Page, address: string) {
  await page.goto(`${address}book/`);
  return Number(await page.locator('[data-sides]').getAttribute('data-sides'));
}

const upTo = (length: number) => Array.from({ length }, (_, at) => at + 1);

// Pages that were set on a phone are the same as any others.
for (const [format, width] of [
  ['A4', 360],
  ['Letter', 1280],
] as const)
  test(`on ${format}, the book is whole and its contents are true`, async ({ page, club }) => {
    await page.setViewportSize({ width, height: 640 });
    const sides = await openBook(page, `${club.url}es/paso/`);
    const { pages, text } = await readPdf(await page.pdf({ format }));
    expect(pages).toHaveLength(sides);
    const [, contents, ...chapters] = pages;

    const numbers = [...SECTIONS, 'Alcance', 'Costes'].map((title) => {
      const listed = Number(contents.text.split(`${title} `)[1].split(' ')[0]);
      expect(pages[listed - 1].text, title).toContain(title);
      expect(listed).toBeGreaterThan(2);
      return listed;
    });
    expect(new Set(numbers).size).toBeGreaterThan(5);
    SECTIONS.forEach((title, at) =>
      expect(pages[numbers[at] - 1].text, 'a heading keeps its text').toContain(
        `${title} s${at}p1x`,
      ),
    );
    chapters.forEach(({ text, margin, smallest }, at) => {
      expect(text).toMatch(new RegExp(`El paso ${at + 3}\\b`));
      expect(margin).toBeGreaterThan(25);
      expect(smallest).toBeGreaterThan(7);
      if (/etapa\d/.test(text)) expect(text).toContain('Día Etapa');
    });

    const sideOf = (words: string) => pages.findIndex(({ text }) => text.includes(words));
    expect(sideOf('Tras el corte')).toBe(sideOf('Antes del corte') + 1);
    expect(text.match(/s\d+p\d+x/g)).toEqual(
      SECTIONS.flatMap((_, at) => upTo(35 * at + 9).map((word) => `s${at}p${word}x`)),
    );
    const whole = [
      ...upTo(60).flatMap((n) => [`${n}. orden${n}x`, `${n} etapa${n}x`]),
      ...UNITS,
      ...COSTS,
      ...LOSSES,
    ];
    expect(whole.filter((words) => !text.includes(words))).toEqual([]);
  });

test('links and footnotes lead within the book, and no control is left', async ({ page, club }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await openBook(page, `${club.url}es/paso/`);
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(ids).toEqual([...new Set(ids)]);
  await expect(page.locator('.book :is(input, select, button)')).toHaveCount(0);

  const book = page.locator('.book');
  for (const [link, found] of [
    [book.getByRole('link', { name: '1.2', exact: true }), '1.2 Jornada'],
    [book.getByText('se cruza a pie').getByRole('link'), 'Salvo en crecida.'],
    [book.getByText('El fusil llega').getByRole('link'), 'Salvo con luna.'],
  ] as const) {
    await link.click();
    await expect(page.locator(':target')).toHaveText(found);
  }
  await book.getByRole('link', { name: 'el mapa' }).click();
  await expect(page.locator('.rule:has(:target)')).toContainText('Un párrafo.');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('pages that are untranslated or behind say so', async ({ page, club }) => {
  await openBook(page, `${club.url}en/paso/`);
  await expect(page.getByText('This page is not translated yet')).toHaveCount(5);
  await openBook(page, `${club.url}es/two-rivers/`);
  await expect(page.getByText('A routed unit flees.')).toBeVisible();
});

test('a book with a chapter missing prints no numbers', async ({ page, club, problems }) => {
  problems.allow(/ERR_FAILED|marcha/);
  await page.route('**/marcha/', (route) => route.abort());
  await page.goto(`${club.url}es/paso/book/`);
  const retry = page.getByRole('button', { name: 'Reintentar' });
  await expect(retry).toBeVisible();
  await expect(page.getByRole('button', { name: 'Imprimir' })).toBeDisabled();
  const { text } = await readPdf(await page.pdf());
  expect(text).toContain('aún no se había cargado');
  expect(text).not.toMatch(/\d/);
  await page.unrouteAll();
  await retry.click();
  await expect(page.getByRole('button', { name: 'Imprimir' })).toBeEnabled();
});

test('pdf writes the book in the languages that have pages', async ({ page, coded }) => {
  const path = (lang: string, paper: string) => `${lang}/paso/book/paso-book-${lang}-${paper}.pdf`;
  for (const [paper, size] of Object.entries({ a4: [596, 843], letter: [612, 792] })) {
    const pdf = await readPdf(readFileSync(join(siteDir('coded'), path('es', paper))));
    pdf.pages[0].size.forEach((side, at) => expect(Math.abs(side - size[at])).toBeLessThan(2));
    expect(pdf.outline).toEqual(['Índice', 'El paso', 'El paso']);
    expect(pdf.pages[1].text).toContain('El paso 3 El paso 4');
    expect(pdf.pages[3].text).toContain('B2');
  }
  expect(existsSync(join(siteDir('coded'), path('en', 'a4')))).toBe(false);
  await page.goto(`${coded.url}en/paso/`);
  await page.getByRole('main').getByRole('link', { name: 'The whole book' }).click();
  await expect(page.getByRole('link', { name: 'PDF · A4 · Español' })).toHaveJSProperty(
    'href',
    coded.url + path('es', 'a4'),
  );
});
