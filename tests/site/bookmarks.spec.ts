import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from '../support/access.ts';
import { expect, test } from '../support/fixtures.ts';
import { readPdf } from '../support/pdf.ts';
import { button, downloaded, fillStorage, openWith } from '../support/saved.ts';
import { sample } from '../support/store.ts';

const TURN = '/en/civil-war/turn/';
const NOTE = '<b>Zugzwang</b> & {{count}}';
const KEPT = sample('backup', '-bookmarks');

const star = (page: Page, anchor: string) => page.locator(`#${anchor} ~ .star`);
const field = (page: Page) => page.getByRole('textbox', { name: 'Your note' });

test.use({ viewport: { width: 360, height: 640 } });

test('a note is saved as it is typed, for every tab and language, and is not printed', async ({
  page,
  context,
}) => {
  const scripts: string[] = [];
  const other = await context.newPage();
  other.on('request', (request) => scripts.push(request.url()));
  await other.goto('/pl/civil-war/turn/');
  expect(scripts.join()).not.toMatch(/bookmarks/);

  await page.goto(TURN);
  await star(page, 'f2').press('Enter');
  await expect(field(page)).toBeVisible();
  await page.keyboard.press('Tab');
  await page.keyboard.type(NOTE);
  await expectAccessible(page);
  await expect(other.locator('.rule:has(#f2) .my-note p[dir]')).toHaveText(NOTE);
  expect(scripts.join()).not.toMatch(/widgets/);

  await page.reload();
  await expect(page.getByText(NOTE)).toBeVisible();
  await expect(star(page, 'f2')).toHaveAccessibleName(/^Bookmarked/);
  expect((await readPdf(await page.pdf())).text).not.toContain('Zugzwang');
});

test('the list is in the book’s order, keeps a lost rule’s note, and undoes a removal', async ({
  page,
}) => {
  await openWith(page, KEPT, TURN);
  await page.locator('[data-contents]').click();
  await page.getByRole('link', { name: 'Bookmarks and notes' }).click();
  const items = page.locator('#my-bookmarks li');
  await expect(items).toHaveText([/^The turn.*Friday/s, /^Rulings/, /^An old.*no longer.*Marta/]);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await button(items.last(), /^Bookmarked/).press('Enter');
  await button(items.last(), /^Remove/).press('Enter');
  await expect(page.getByText('Ask Marta.')).toBeHidden();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Ask Marta.')).toBeVisible();
  await page.goto('/en/saved/');
  await expect(page.locator('li[data-game=civil-war] li')).toHaveText(['3 bookmarks', '2 notes']);
  await expect(page.locator('[data-copy]')).toHaveCount(0);
});

test('an import keeps both of two notes, and a backup holds them', async ({ page }) => {
  await page.goto(TURN);
  await page.locator('.title .star').click();
  await field(page).fill('Mine.');
  await page.goto('/en/saved/');
  await expect(button(page, 'Import a backup')).toBeEnabled();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer: Buffer.from(KEPT) });
  await expect(page.locator('[data-import=done]')).toContainText('both notes');
  const backup = JSON.parse(await downloaded(page, button(page.locator('main'), 'Download a')));
  expect(backup.games['civil-war'].bookmarks['turn#'].note).toBe(
    'Mine.\n\nRead this\nbefore Friday.',
  );
});

test('with full storage a note says that it is unsaved, and is saved once there is room', async ({
  page,
  context,
}) => {
  await page.goto(TURN);
  await fillStorage(page);
  await star(page, 'f1').click();
  await field(page).fill(NOTE);
  await expect(page.getByText('Not saved.')).toBeVisible();
  await expect(page.locator('[data-storage=full]')).toBeVisible();
  const other = await context.newPage();
  await other.goto(TURN);
  await other.evaluate(() => localStorage.removeItem('filler'));
  await expect(other.getByText(NOTE)).toBeVisible();
});

test('under a base path, a game’s home leads to a bookmark', async ({ page, club }) => {
  await page.goto(`${club.url}en/trials/lore/`);
  await star(page, 'fords').click();
  await field(page).fill(NOTE);
  await page.goto(`${club.url}es/trials/`);
  await page.locator('#my-bookmarks').getByRole('link', { name: 'Fords' }).click();
  await expect(page.locator('.rule').getByText(NOTE)).toBeVisible();
});
