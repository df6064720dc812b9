import type { Page } from '@playwright/test';
import { axeOn } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';
import { chooseSecond, switchLanguage } from '../../support/header.ts';
import { printed, printedAsStated, sidesOf } from './paper.ts';

const scrollsSideways = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

test('choices change the paper, live in the address and print as shown', async ({ page }) => {
  await page.goto('/en/east-front/sheet/');
  await page.getByRole('checkbox', { name: 'Bombers' }).uncheck();
  await page.getByRole('radio', { name: 'Letter' }).check();
  await page.getByRole('checkbox', { name: 'Large print' }).check();
  await chooseSecond(page, 'pl');
  await expect(page).toHaveURL(
    /\?sections=combat,blitzkrieg,movement&paper=letter&large=true&second=pl$/,
  );

  await page.reload();
  const sides = await sidesOf(page);
  await expect(page.getByRole('checkbox', { name: 'Bombers' })).not.toBeChecked();
  await expect(page.locator('.choices')).toContainText(`Prints on ${sides} sides.`);
  await expect(page.locator('.paper dd', { hasText: 'The battle rages' }).first()).toContainText(
    'Walka trwa',
  );
  const { pages, text } = await printed(page);
  expect(pages.map(({ size }) => size)).toEqual(Array(sides).fill([612, 792]));
  expect(pages[0].smallest).toBeGreaterThanOrEqual(9);
  expect(text).toContain('English / Polski');
  expect(text).not.toContain('May–December');

  await page.goto('/en/direct-fire/sheet/');
  await expect(page.locator('.masthead [lang=pl]').first()).toBeVisible();
  await expect(page.locator('select')).toHaveCount(1);
});

for (const game of ['alpine-front', 'civil-war', 'direct-fire', 'east-front'])
  for (const query of ['large=true', 'second=pl', 'large=true&second=it&paper=letter']) {
    const tag = game === 'alpine-front' && query.includes('&') ? [] : '@slow';
    test(
      `${game} with ${query} prints on the sides shown, with nothing over an edge`,
      { tag },
      async ({ page }) => {
        await page.goto(`/es/${game}/sheet/?${query}`);
        const sides = await sidesOf(page);
        const points = await page
          .locator('.leaf')
          .evaluateAll((leaves) =>
            leaves.map((leaf) => parseFloat(getComputedStyle(leaf).fontSize) * 0.75),
          );
        // The flow chart shares its side with five notes, and in two languages they all have to shrink.
        const large = game === 'civil-war' && query.includes('second') ? 9 : 11;
        expect(Math.min(...points)).toBeGreaterThan(query.includes('large') ? large : 7);
        const { pages } = await printed(page);
        expect(pages.length).toBe(sides);
        for (const { margin } of pages) expect(margin).toBeGreaterThan(25);
      },
    );
  }

test('a table that is chosen alone has the modifiers that it shares', async ({ page }) => {
  const lines = page.locator('.paper [data-section=blitzkrieg] dl > div');
  await page.goto('/en/east-front/sheet/?sections=blitzkrieg&second=es');
  await expect(lines.filter({ hasText: 'Stuka' })).toHaveText(/^\+1 Each Stuka.*Cada Stuka/);
  await expect(lines.filter({ hasText: 'Shturmovik' })).toHaveText(/^\+2 /);
  await expect(page.locator('.paper')).toContainText(
    '(if “Die modifiers in a Blitzkrieg” applies)',
  );
  await expect(page.locator('.paper')).toContainText('Only one terrain counts');
  await expect(page.locator('.paper table')).toHaveCount(1);

  await page.getByRole('checkbox', { name: 'Combat results table' }).check();
  await expect(page.locator('.paper table')).toHaveCount(2);
  await expect(page.locator('.paper dd', { hasText: 'Each Stuka' })).toHaveCount(1);

  // The link's pair of languages can be swapped, and is not the reader's own.
  await switchLanguage(page, 'es');
  await expect(page.locator('.masthead [lang=en]').first()).toBeVisible();
  await page.goto('/en/east-front/');
  await expect(page.locator('[data-second-language]')).toHaveValue('');
});

test('an address that names nothing gives the whole sheet', async ({ page }) => {
  await page.goto('/it/alpine-front/sheet/?sections=<b>&paper=a0&large=maybe&second=xx');
  expect(await sidesOf(page)).toBe(2);
  await expect(page.locator('.paper table')).toHaveCount(2);
  await expect(page.getByRole('radio', { name: 'A4' })).toBeChecked();
});

test('a second language that cannot be loaded is reported', async ({ page, problems }) => {
  problems.allow(/net::ERR_/);
  await page.route('**/pl/**', (route) => route.abort());
  await page.goto('/en/direct-fire/sheet/?second=pl');
  await expect(page.locator('.choices')).toContainText('could not be loaded');
  await expect(page.locator('.needs')).toBeVisible();
});

test('the grid of rolls needed agrees with a count of the 36 throws', async ({ page }) => {
  await page.goto('/en/direct-fire/sheet/');
  const faces = [1, 2, 3, 4, 5, 6];
  const throws = faces.flatMap((first) => faces.map((second) => [first, second]));
  const cell = (need: number, count: number) =>
    count ? `${need}+ ${Math.round((count / 36) * 1000) / 10}%` : '–';
  for (const range of [1, 2, 3, 4, 5]) {
    const hits = throws.filter((dice) => dice.every((die) => die > range));
    const losses = Array.from({ length: 10 }, (_, at) => range + at + 1).map((need) =>
      cell(need, hits.filter(([first, second]) => first + second >= need).length),
    );
    await expect(page.locator(`.needs tbody tr:nth-child(${range}) td`)).toHaveText([
      cell(range + 1, hits.length),
      ...losses,
    ]);
  }
  await expect(page.locator('.needs tbody tr').last()).toContainText('No roll is high enough');
});

test('on a phone the paper is scaled to fit, and prints the same', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 700 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/es/east-front/sheet/');
  expect(await sidesOf(page)).toBe(2);
  await expect
    .poll(async () => (await page.locator('.leaf').first().boundingBox())?.width)
    .toBeLessThan(320);
  expect(await scrollsSideways(page)).toBe(false);
  expect((await axeOn(page).analyze()).violations).toEqual([]);
  // Nothing was chosen, but A4 looks so.
  expect((await printed(page, 'Letter')).pages.map(({ size }) => size)).toEqual(
    Array(2).fill([595, 842]),
  );

  await page.getByRole('checkbox', { name: 'Ampliar para leer' }).check();
  await expect
    .poll(async () => (await page.locator('.leaf').first().boundingBox())?.width)
    .toBeGreaterThan(640);
  expect(await scrollsSideways(page)).toBe(false);
  expect((await printed(page)).pages).toHaveLength(2);
});

for (const game of ['alpine-front', 'civil-war', 'direct-fire', 'east-front'])
  test(`each note of ${game} has a mark of its own, and is on every side that shows the mark`, async ({
    page,
  }) => {
    await page.goto(`/en/${game}/sheet/`);
    const titles = new Map<string, string>();
    for (const { text } of (await printedAsStated(page)).pages) {
      const NOTE = /([†‡§¶◊∆]+|\[\d+\]) (?:Ruling|Doubtful|Lost): (.{15})/g;
      const notes = [...text.matchAll(NOTE)];
      const shown = text.replace(NOTE, '').match(/[†‡§¶◊∆]+|\[[\d,]+\]/g)!;
      const marks = new Set(shown.flatMap((mark) => mark.replaceAll(',', '] [').split(' ')));
      expect(notes.map(([, mark]) => mark).sort()).toEqual([...marks].sort());
      for (const [, mark, title] of notes) {
        expect(titles.get(mark) ?? title).toBe(title);
        titles.set(mark, title);
      }
    }
  });

test('alpine-front’s cells hold both sides, and its key reads as sentences', async ({ page }) => {
  await page.goto('/en/alpine-front/sheet/?sections=assault');
  const { text } = await printedAsStated(page);
  expect(text).toContain('1 1D2R/– 1D2R/– 1D2R/D1');
  expect(text).toContain('D1–D3 Disorganisation points for each unit: D2 is two points.');
  expect(text).not.toContain(': #');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false, viewport: { width: 320, height: 700 } });

  test('a sheet reads on a phone and prints on two sides', async ({ page }) => {
    for (const game of ['alpine-front', 'civil-war', 'direct-fire', 'east-front']) {
      await page.goto(`/es/${game}/sheet/`);
      await expect(page.locator('.paper h2').first()).toBeVisible();
      expect.soft(await scrollsSideways(page), game).toBe(false);
      const { pages } = await printed(page, 'Letter');
      expect.soft(pages.length, game).toBeLessThanOrEqual(2);
      expect.soft(pages.at(-1)?.text, game).toContain(`${pages.length}/${pages.length}`);
    }
  });
});

test('a game with no sheet.yaml gets all its tables, modifiers and edges', async ({
  page,
  club,
}) => {
  await page.goto(`${club.url}en/trials/sheet/?paper=letter`);
  const { pages, text } = await printedAsStated(page);
  await expect(page.locator('.paper table')).toHaveCount(8);
  expect(pages).toHaveLength(2);
  for (const line of ['×2 The defender holds a fort', 'A natural 9', 'Below 1. No effect.'])
    expect(text).toContain(line);
});
