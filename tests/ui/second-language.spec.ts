import type { Page } from '@playwright/test';
import { axeOn } from '../support/access.ts';
import { expect, test } from '../support/fixtures.ts';
import { chooseSecond, switchLanguage } from '../support/header.ts';

const picker = (page: Page) => page.locator('[data-second-language]');

test('each rule shows its twin, until the choice is taken back', async ({ page }) => {
  await page.goto('/es/alpine-front/assault/');
  await chooseSecond(page, 'it');
  const twin = page.locator('[data-twin=cliff]');
  await expect(twin).toContainText('dirupo');
  await expect(twin).toHaveAttribute('lang', 'it');
  await expect(
    page.locator('.rule:has(> [data-twin=cliff]:last-child) + .rule #morale'),
  ).toHaveCount(1);
  await expect(page.locator('.twin')).toHaveCount(await page.locator('.heading').count());
  const ids = await page.locator('[id]').evaluateAll((all) => all.map(({ id }) => id));
  expect(ids).toEqual([...new Set(ids)]);
  expect((await axeOn(page).include('.twin').analyze()).violations).toEqual([]);

  await chooseSecond(page, 'pl');
  await expect(twin).toContainText('urwisk');
  await chooseSecond(page, '');
  await expect(page.locator('.twin')).toHaveCount(0);
});

test('the choice is announced, holds on every page, and swaps on pages in that language', async ({
  page,
}) => {
  await page.goto('/es/');
  await page.evaluate(() =>
    addEventListener('secondlanguage', () => {
      document.title = `heard ${localStorage.getItem('vademecum:second')}`;
    }),
  );
  await chooseSecond(page, 'pl');
  await expect(page).toHaveTitle('heard pl');
  await page.goto('/es/east-front/rulings/#no-stacking');
  await expect(page.locator('[data-twin=no-stacking]')).toBeVisible();
  await expect(page.locator('#no-stacking')).toBeInViewport();

  await page.goto('/es/east-front/examples/');
  await expect(page.locator('article > p:first-child + .twin')).toContainText('arkusz');
  await page.goto('/es/east-front/glossary/');
  await expect(page.locator('.lead + .twin')).toContainText('Słowniczek');
  await expect(page.locator('#swamp .twin strong')).toHaveText('bagno');
  await switchLanguage(page, 'pl');
  await expect(page.locator('#swamp .twin strong')).toHaveText('pantano');
  await page.goBack();
  await expect(picker(page)).toHaveValue('pl');

  await page.goto('/es/east-front/combat/');
  await page.locator('[data-twin=air] a[href*=bombers]').click();
  await expect(page).toHaveURL(/\/es\/east-front\/bombers\//);
  await expect(page.locator('.twin[lang=pl]').first()).toBeVisible();
});

test('a twin that cannot be fetched is reported', async ({ page, problems }) => {
  problems.allow('Failed to load resource');
  await page.route('**/pl/**', (route) => route.abort());
  await page.goto('/en/direct-fire/opportunity/');
  await page.locator('footer').scrollIntoViewIfNeeded();
  await chooseSecond(page, 'pl');
  const alert = page.locator('#notices').getByRole('alert');
  await expect(alert).toHaveText('The second language could not be loaded.');
  await expect(alert).toBeInViewport();
});
