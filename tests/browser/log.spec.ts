import type { Page } from '@playwright/test';
import { entry, sample } from '../store/support.ts';
import { expect, test } from '../support/fixtures.ts';
import { button, openWith, savedText, violations } from '../support/saved.ts';

const LOG = '/en/east-front/log/';
const entries = (page: Page) => page.locator('[data-entry]');

test('an empty log leads to the tables', async ({ page }) => {
  await page.goto(LOG);
  await page.locator('.empty').getByRole('link', { name: 'Combat results table' }).click();
  await expect(page).toHaveURL(/\/combat\/$/);
});

test('entries stand newest first, in words, and reopen', async ({ page }) => {
  await openWith(page, sample('store'), LOG);
  await expect(entries(page)).toHaveText([
    /^DE.*Attack: 8 · Defence: 2 · Terrain: Forest · All attack across a river.*Rolled here/,
    /^X2.*Attack: 13 · Defence: 4.*Real dice/,
  ]);
  await expect(entries(page).last().getByRole('img', { name: '6' })).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await entries(page).last().getByRole('link').click();
  await expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', 'X2');
});

test('an entry of a table that is gone still shows, as text', async ({ page }) => {
  await openWith(page, sample('backup'), LOG);
  await expect(entries(page).first()).toHaveText(/P1partisans.*bands: <b>2<\/b>.*no longer/);
  await expect(entries(page).first().getByRole('link')).toHaveCount(0);
});

test('a deleted entry comes back with the same key', async ({ page }) => {
  await openWith(page, sample('store'), LOG);
  await button(entries(page).last(), /^Delete/).press('Enter');
  await expect(button(page, /^Undo/)).toBeFocused();
  expect(await savedText(page)).not.toContain('"a1"');
  await page.keyboard.press('Enter');
  expect(JSON.parse((await savedText(page))!)).toEqual(JSON.parse(sample('store')));
});

test('combats from two tabs both reach an open log', async ({ page, context }) => {
  await page.goto(LOG);
  const tabs = [await context.newPage(), await context.newPage()];
  for (const tab of tabs) await tab.goto('/en/east-front/combat/?attack=13&defence=4');
  for (const [at, tab] of tabs.entries()) {
    await tab.getByRole('button', { name: String(6 + at), exact: true }).click();
    await expect(entries(page)).toHaveCount(at + 1);
  }
  await expect(entries(page)).toHaveText([/^D2/, /^X2/]);
});

test('a page that returns from the back/forward cache catches up', async ({ page }) => {
  await page.goto(LOG);
  await expect(page.locator('.empty')).toBeVisible();
  // A page hears no storage event for its own write, just as a cached page hears none.
  await page.evaluate((text) => {
    localStorage.setItem('vademecum:store', text);
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  }, sample('store'));
  await expect(entries(page)).toHaveCount(2);
});

test('10,000 combats are shown a page at a time', async ({ page }) => {
  const log = Array.from({ length: 10_000 }, (_, at) => entry(`e${at}`, at));
  await openWith(page, JSON.stringify({ format: 1, games: { 'east-front': { log } } }), LOG);
  await expect(entries(page)).toHaveCount(20);
  await button(page, 'Older').click();
  await page.reload();
  await expect(entries(page).first()).toHaveAttribute('data-entry', 'e9979');
  await button(page, 'Oldest').click();
  await expect(entries(page).last()).toHaveAttribute('data-entry', 'e0');
});
