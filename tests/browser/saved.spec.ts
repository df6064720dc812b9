import type { Page } from '@playwright/test';
import { sample } from '../store/support.ts';
import { expect, test } from '../support/fixtures.ts';
import {
  button,
  downloaded,
  fillStorage,
  openWith,
  savedText,
  violations,
} from '../support/saved.ts';

const SAVED = '/en/saved/';
const TURN = '/en/east-front/bombers/?date=1941-09';
const card = (page: Page, game: string) => page.locator(`li[data-game="${game}"]`);
const notice = (page: Page) => page.locator('[data-storage]');

async function importFile(page: Page, text: string | Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import a backup').click(),
  ]);
  await chooser.setFiles({
    name: 'a.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
}

async function flyTwice(page: Page) {
  await button(page, /^Fly a bomber/).click();
  await button(page, /^Fly a bomber/).click();
  await expect(page.locator('input[name="flown"]')).toHaveValue('2');
}

test('a backup carries everything to an empty browser', async ({ page }) => {
  await openWith(page, sample('store'), SAVED);
  await expect(card(page, 'east-front')).toContainText('2 log entries');
  const backup = await downloaded(page, button(page, 'Download a backup'));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await importFile(page, backup);
  await expect(card(page, 'civil-war')).toContainText('A game in the turn tracker');
  expect(JSON.parse((await savedText(page))!)).toEqual(JSON.parse(sample('store')));
});

test('an import adds to what is there, and what it replaces can be restored', async ({ page }) => {
  await openWith(page, sample('store'), SAVED);
  await importFile(page, sample('backup'));
  await expect(card(page, 'east-front')).toContainText('4 log entries');
  await expect(card(page, 'sea-lanes')).toContainText('not on this site');
  expect(await savedText(page)).toContain('"side":"german"');
  expect(await violations(page)).toEqual([]);
  await button(page, 'Restore').click();
  expect(await savedText(page)).toContain('"side":"soviet"');
});

test('a bad import says why and changes nothing', async ({ page }) => {
  await openWith(page, sample('store'), SAVED);
  for (const [text, reason] of [
    ['hello', 'not a Vademecum backup'],
    ['{"format":9}', 'needs a newer version'],
    ['{"format":1,"games":{"east-front":{"log":[1]}}}', 'damaged at “east-front/log”'],
    [Buffer.alloc(10_000_001), 'larger than 10 MB'],
  ] as const) {
    await importFile(page, text);
    await expect(page.locator('[data-import]')).toContainText(reason);
  }
  expect(await savedText(page)).toBe(sample('store'));
});

test('clearing one game leaves the others, and can be undone', async ({ page }) => {
  await openWith(page, sample('store'), SAVED);
  await button(page, /^Clear.*East Front/).click();
  expect(await savedText(page)).not.toContain('Panzer');
  expect(await savedText(page)).toContain('Unia');
  await button(page, /^Undo/).click();
  expect(JSON.parse((await savedText(page))!)).toEqual(JSON.parse(sample('store')));
});

test('with storage blocked, play goes on and can be downloaded', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get });
  });
  await page.goto(TURN);
  await flyTwice(page);
  await expect(notice(page)).toContainText('blocks saving');
  expect(await downloaded(page, button(page, 'Download a backup'))).toContain('flown=2');
  await page.goto(SAVED);
  await expect(notice(page)).toContainText('blocks saving');
});

test('with storage full, play goes on and is saved once another tab makes room', async ({
  page,
  context,
}) => {
  await page.goto(TURN);
  await fillStorage(page);
  await flyTwice(page);
  await expect(notice(page)).toContainText('no room left');
  const other = await context.newPage();
  await other.goto('/en/');
  await other.evaluate(() => localStorage.removeItem('filler'));
  await expect(notice(page)).toBeHidden();
  expect(await savedText(page)).toContain('flown=2');
});

for (const [flaw, text] of [
  ['corrupt', '{"format":1,"games":{"east-fr'],
  ['newer', '{"format":2,"campaigns":[]}'],
] as const) {
  test(`${flaw} data is reported, and can be downloaded after more play`, async ({ page }) => {
    await openWith(page, text, TURN);
    await expect(notice(page)).toHaveAttribute('data-storage', flaw);
    await flyTwice(page);
    await notice(page).getByRole('link').click();
    expect(await downloaded(page, button(page, /^Download$/))).toBe(text);
  });
}

test('data that cannot be kept aside stays until the player discards it', async ({ page }) => {
  await openWith(page, 'damaged', '/en/');
  await fillStorage(page);
  await page.goto(TURN);
  await flyTwice(page);
  await expect(notice(page)).toContainText('left untouched');
  await page.goto(SAVED);
  expect(await downloaded(page, button(page, /^Download$/))).toBe('damaged');
  page.once('dialog', (dialog) => void dialog.accept());
  await button(page, 'Discard').click();
  await expect(page.locator('[data-copy]')).toBeHidden();
  expect(await savedText(page)).not.toBe('damaged');
});
