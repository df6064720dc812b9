import type { Locator } from '@playwright/test';
import { expectAccessible } from '../support/access.ts';
import { expect, test } from '../support/fixtures.ts';
import { doubleTap, PHONE, tap } from '../support/phone.ts';

test.use(PHONE);

const CONTROLS = ['[data-contents]', '[data-search-open]', '[data-language-menu]'];
const topOf = async (element: Locator) => (await element.boundingBox()).y;

test('search, contents and language stay in reach, on one line that hides nothing', async ({
  page,
}) => {
  await page.goto('/it/alpine-front/bombardment/');
  const [contents, search, language] = CONTROLS.map((each) => page.locator(each));
  const menu = page.locator('.menu:visible');

  const linesOfFirstWord = await page.locator('h1').evaluate(({ firstChild }) => {
    const word = new Range();
    word.setStart(firstChild, 0);
    word.setEnd(firstChild, 'Bombardamento'.length);
    return word.getClientRects().length;
  });
  expect(linesOfFirstWord).toBe(1);

  await doubleTap(contents);
  await expectAccessible(page);
  const last = menu.locator('.outline a').nth(-3);
  const rule = page.locator(await last.getAttribute('href'));
  await last.press('Enter');
  await expect(menu).toHaveCount(0);
  await expect(rule).toBeInViewport();
  const landed = await topOf(rule);
  expect(landed).toBeGreaterThanOrEqual(48);
  expect(await page.locator('.top').boundingBox()).toEqual({ x: 0, y: 0, width: 360, height: 48 });
  for (const control of [contents, search, language]) {
    const { x, y, width, height } = await control.boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
    expect([x + width <= 360, y + height <= 48]).toEqual([true, true]);
  }

  await doubleTap(language);
  await expect(menu.getByRole('link', { name: 'Polski' })).toHaveAttribute('href', /^\/pl\/.*#/);
  await page.keyboard.press('Tab');
  await page.keyboard.press('Escape');
  await expect(menu).toHaveCount(0);
  await expect(language).toBeFocused();

  await tap(contents);
  await expect(menu).toHaveCount(1);
  await page.touchscreen.tap(350, 400);
  await expect(menu).toHaveCount(0);

  await tap(language);
  await doubleTap(search);
  await expect(page.getByRole('searchbox')).toBeFocused();
  await expect(menu).toHaveCount(0);
  expect(await topOf(rule), 'the page has not moved').toBe(landed);
});

test('a double tap on a term leaves its definition open', async ({ page }) => {
  await page.goto('/pl/east-front/combat/');
  const code = page.locator('a.term', { hasText: /^D2$/ }).first();
  // Once its script is at hand, the definition opens between the two taps.
  await tap(code);
  await page.getByRole('dialog').press('Escape');
  await doubleTap(code);
  await expect(page.getByRole('dialog')).toContainText('Traci 2 poziomy siły');
});
