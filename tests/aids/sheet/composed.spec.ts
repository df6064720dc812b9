import type { Page } from '@playwright/test';
import { axeOn } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';
import { wordsOf } from '../../support/sheets.ts';
import { printed, printedAsStated, sidesOf } from './paper.ts';

const printButton = (page: Page) => page.getByRole('button', { name: 'Print' });

async function bookmark(page: Page, address: string, number: string, note?: string) {
  await page.goto(address);
  await page.locator(`[data-rule="${number}"] .star`).click();
  await page.getByRole('textbox', { name: 'Your note' }).fill(note ?? '');
  await page.getByRole('button', { name: 'Done' }).click();
}

test('a sheet has the rules that it names with their marks, and its own lists, tables and pictures', async ({
  page,
  club,
}) => {
  await page.goto(`${club.url}en/levy/sheet/`);
  const { pages, text } = await printedAsStated(page);
  expect(pages).toHaveLength(1);
  for (const line of [
    'Levy Marshal’s card Keep this card by the map.',
    '1 The march 1.1 Pace A host marches three leagues a day. (Never by night.) See 2.1.',
    'Erratum Mules march four leagues.',
    '1.1.1 Rain takes one league away.',
    'Ruling Fords count as bridges The book is silent.',
    'Ground Ground Leagues Heath 1 Fen 3 1. Count the leagues. 2. Pay for the worst ground',
    '2.1 Sentries Post two sentries',
    'From the pass to the sea',
  ])
    expect(text.split(line), line).toHaveLength(2);
  expect(text).not.toMatch(/Forage|oxen|Rulings, doubts/);

  const paper = page.locator('.paper');
  await expect(paper.locator('a, button')).toHaveCount(0);
  const widthOf = async (name: string) =>
    (await paper.getByRole('img', { name }).boundingBox())!.width;
  expect((await widthOf('A road across the valley')) / (await widthOf('A bridge'))).toBeGreaterThan(
    2,
  );
  expect((await axeOn(page).analyze()).violations).toEqual([]);
});

test('in a language that is partly translated, the original stands in and says so', async ({
  page,
  club,
}) => {
  await page.goto(`${club.url}es/levy/sheet/?second=en`);
  await sidesOf(page);
  const block = (hasText: string) => page.locator('.paper .quoted:not(.second)', { hasText });
  await expect(block('Una hueste marcha')).not.toHaveAttribute('lang');
  await expect(block('A river is crossed')).toHaveAttribute('lang', 'en');
  await expect(block('A river is crossed')).toContainText('Sin traducir');
  await expect(
    page.locator('.paper .quoted.second', { hasText: 'A host marches' }),
  ).toHaveAttribute('lang', 'en');
  const { text } = await printed(page);
  expect(text).toMatch(/Ficha del mariscal.*El páramo cuesta una legua/);
  expect(text.match(/Post two sentries/g)).toHaveLength(1);
});

test('Print is offered only when a section is ticked', async ({ page, club }) => {
  await page.goto(`${club.url}en/levy/sheet/?sections=camp`);
  await expect(printButton(page)).toBeEnabled();
  await page.getByRole('checkbox', { name: 'Sentries' }).uncheck();
  await expect(page.locator('.sides')).toHaveText('Choose at least one section.');
  await expect(printButton(page)).toBeDisabled();
  await expect(page.locator('.leaf')).toHaveCount(0);
  await page.getByRole('checkbox', { name: 'Ground' }).check();
  await expect(printButton(page)).toBeEnabled();
});

test('a sheet whose rules cannot be had is not offered in part', async ({
  page,
  club,
  problems,
}) => {
  problems.allow(/net::ERR_/);
  await page.route('**/camp/', (route) => route.abort());
  await page.goto(`${club.url}en/levy/sheet/`);
  await expect(page.locator('.choices')).toContainText(
    'The rules for this sheet could not be loaded',
  );
  await expect(printButton(page)).toBeDisabled();
  await page.unrouteAll();
  await page.locator('[data-wait=failed] button').click();
  await expect(page.locator('.paper')).toContainText('Post two sentries');
});

test('a game with no sheet gives its reader one of their bookmarks, in the book’s order', async ({
  page,
  club,
  context,
}) => {
  await page.goto(`${club.url}en/ferry/sheet/`);
  await expect(page.locator('.sides')).toContainText('You have no bookmarks');
  await expect(printButton(page)).toBeDisabled();

  await bookmark(page, `${club.url}en/ferry/combat/`, '2.1');
  await bookmark(page, `${club.url}en/ferry/movement/`, '1.2', 'Ask <b>Ann</b>');
  await page.goto(`${club.url}en/ferry/`);
  await page.getByRole('link', { name: 'Make a sheet of these' }).click();
  const { text } = await printedAsStated(page);
  expect(text).toMatch(/1 Movement 1\.2 .*Your note: Ask <b>Ann<\/b> 2 Combat 2\.1 /);

  await bookmark(await context.newPage(), `${club.url}en/ferry/movement/`, '1.1');
  await expect(page.locator('.paper .quoted > p > b:first-child:not([lang])')).toHaveText([
    '1.1',
    '1.2',
    '2.1',
  ]);
});

test('a bookmarked step of an example prints with its board', async ({ page }) => {
  await page.goto('/en/alpine-front/on-the-map/#step-assault');
  await page.locator('.current .star').click();
  await page.getByRole('button', { name: 'Done' }).click();
  await page.goto('/en/alpine-front/sheet/?sections=my-bookmarks');
  await expect(page.locator('.paper .game-board')).toHaveText(/Invented position/);
  await expect(page.locator('.paper')).toContainText('D1/D2R');
});

test('long rules go on over columns and sides with no word lost, beside the author’s sections', async ({
  page,
  club,
}) => {
  for (const number of ['3.1', '3.2', '3.3'])
    await bookmark(page, `${club.url}en/levy/annals/`, number);
  await page.goto(`${club.url}en/levy/sheet/`);
  expect(await sidesOf(page)).toBe(1);
  await page.getByRole('checkbox', { name: 'My bookmarks' }).check();
  await expect(page.locator('.sides')).toContainText('even in 7 pt type: 3 Annals.');
  const { text } = await printedAsStated(page);
  expect(text.match(/[a-z]+\d+x/g)).toEqual([
    ...wordsOf('spring', 2600),
    ...wordsOf('summer', 60),
    ...wordsOf('autumn', 2600),
  ]);
  for (let item = 1; item <= 60; item++)
    expect(text).toContain(`${item}. The host rests at summer${item}x`);
  expect(text).toContain('Post two sentries');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a sheet links to its rules, and shows its own text', async ({ page, club }) => {
    await page.goto(`${club.url}en/levy/sheet/`);
    await expect(page.getByText('Count the leagues.')).toBeVisible();
    await page.locator('.paper').getByRole('link', { name: '1.3 Rivers' }).click();
    await expect(page).toHaveURL(/march\/#r1-3$/);
  });
});
