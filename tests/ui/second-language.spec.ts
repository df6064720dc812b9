import type { Page } from '@playwright/test';
import { axeOn } from '../support/access.ts';
import { expect, test } from '../support/fixtures.ts';

const picker = (page: Page) => page.locator('[data-second-language]').first();

test('each rule shows its twin, until the choice is taken back', async ({ page }) => {
  await page.goto('/es/alpine-front/assault/');
  await picker(page).selectOption('it');
  const twin = page.locator('[data-twin=cliff]');
  await expect(twin).toContainText('dirupo');
  await expect(twin).toHaveAttribute('lang', 'it');
  await expect(page.locator('[data-twin=cliff] + .heading #morale')).toHaveCount(1);
  await expect(page.locator('.twin')).toHaveCount(await page.locator('.heading').count());
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(ids).toEqual([...new Set(ids)]);
  expect((await axeOn(page).include('.twin').analyze()).violations).toEqual([]);

  await picker(page).selectOption('pl');
  await expect(twin).toContainText('urwisk');
  await picker(page).selectOption('');
  await expect(page.locator('.twin')).toHaveCount(0);
});

test('the choice is announced, kept, and ignored on pages in that language', async ({ page }) => {
  await page.goto('/es/');
  await page.evaluate(() =>
    addEventListener('secondlanguage', () => {
      document.title = `heard ${localStorage.getItem('vademecum:second')}`;
    }),
  );
  await picker(page).selectOption('pl');
  await expect(page).toHaveTitle('heard pl');
  await page.goto('/es/east-front/rulings/#no-stacking');
  await expect(page.locator('[data-twin=no-stacking]')).toBeVisible();
  await expect(page.locator('#no-stacking')).toBeInViewport();
  await page.goto('/pl/east-front/rulings/', { waitUntil: 'networkidle' });
  await expect(picker(page)).toHaveValue('');
  await expect(page.locator('.twin')).toHaveCount(0);
});

test('a twin that cannot be fetched is reported', async ({ page, problems }) => {
  problems.allow('Failed to load resource');
  await page.route('**/pl/**', (route) => route.abort());
  await page.goto('/en/direct-fire/opportunity/');
  await picker(page).selectOption('pl');
  await expect(page.getByRole('alert')).toHaveText('The second language could not be loaded.');
});
