/** Invented tables that no side was made for, read back from the PDF. */
import { expect, test } from '../../support/fixtures.ts';
import { cellsOf } from '../../support/sheets.ts';
import { printedAsStated, sidesOf } from './paper.ts';

const SHEET = 'en/outsize/sheet/';
const A_CELL = /L\d{3}|\d\/\d+R/;

test('22 rows of two-sided cells print as 22 rows, on one side', async ({ page, club }) => {
  await page.goto(`${club.url}${SHEET}?sections=sided`);
  const { pages, text } = await printedAsStated(page);
  expect(pages).toHaveLength(1);
  await expect(page.locator('.paper tbody tr')).toHaveCount(22);
  expect(text).toContain('Attacker/Defender');
  for (const [at, row] of cellsOf('sided').entries())
    expect(text).toContain(`${at + 1} ${row.join(' ')}`);
});

test('a broad table turns the paper, and keeps its type', async ({ page, club }) => {
  await page.goto(`${club.url}${SHEET}?sections=broad`);
  const { pages, text, type } = await printedAsStated(page);
  expect([pages.map(({ size }) => size), type]).toEqual([[[842, 595]], 9]);
  for (const row of cellsOf('broad')) expect(text).toContain(row.join(' '));
});

test('a long table runs down the columns under its header, and each side has its own note', async ({
  page,
  club,
}) => {
  await page.goto(`${club.url}${SHEET}?sections=tall&paper=letter`);
  const [front, back] = (await printedAsStated(page)).pages.map(({ text }) => text);
  // Larger type would send more of it overleaf.
  await expect(page.locator('.paper')).toHaveAttribute('style', /font-size: 9\.05pt/);
  expect(front.match(/Roll 1 2/g)).toHaveLength(2);
  expect(front).toMatch(/L101 ?†.*† Doubtful: The head is smudged/);
  expect(back).toMatch(/The tall table \(continued\).*L10001 ?‡.*‡ Doubtful: The tail is smudged/);
  expect(front).not.toContain('The tail');
  expect(back).not.toContain('The head');
});

test('what does not fit is named and still printed, and without it the sheet has two sides', async ({
  page,
  club,
}) => {
  test.slow();
  await page.goto(club.url + SHEET);
  const { pages, text, said } = await printedAsStated(page);
  const names = /does not fit on 2 sides, even in 7 pt type: (.*)\./.exec(said)![1].split('; ');
  expect(names).toContain('The vast table');
  expect(names).not.toContain('The sided table');
  const words = new Set(text.split(/[\s†‡]+/));
  for (const id of ['sided', 'broad', 'vast', 'tall'] as const)
    expect(
      cellsOf(id)
        .flat()
        .filter((cell) => !words.has(cell)),
    ).toEqual([]);
  for (const side of pages) expect(side.text).toMatch(A_CELL);

  for (const name of names) await page.getByRole('checkbox', { name }).uncheck();
  const fitted = await printedAsStated(page);
  expect(fitted.pages).toHaveLength(2);
  expect(fitted.type).toBeLessThan(9);
  expect(fitted.said).not.toContain('does not fit');
});

for (const sections of ['wordy', 'vast', 'sided,tall', 'broad,wordy', 'sided,broad,tall,wordy'])
  for (const query of [
    'paper=a4',
    'paper=letter',
    'large=true',
    'large=true&paper=letter&second=es',
  ])
    test(
      `${sections} with ${query} prints as stated, with more than a title on each side`,
      { tag: '@slow' },
      async ({ page, club }) => {
        await page.goto(`${club.url}${SHEET}?sections=${sections}&${query}`);
        for (const { text } of (await printedAsStated(page)).pages)
          expect(text).toMatch(/L\d{3}|\d\/\d+R|So many are lost|Rally\.|Retreat\./);
      },
    );

test('of hurried changes, the last one counts', async ({ page, club }) => {
  await page.goto(`${club.url}${SHEET}?sections=sided`);
  await sidesOf(page);
  const box = page.getByRole('checkbox', { name: 'The vast table' });
  await box.press('Space');
  await box.press('Space');
  expect((await printedAsStated(page)).pages).toHaveLength(1);
  await expect(page.locator('table')).toHaveCount(1);
});
