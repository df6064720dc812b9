import type { Page } from '@playwright/test';
import { expectAccessibleInUse } from '../support/access.ts';
import { expect, test } from '../support/fixtures.ts';
import { test as withWorker, visitAndSave } from '../support/offline.ts';
import { siteDir } from '../support/sites.ts';

const hits = (page: Page) => page.locator('[data-search="done"] a[data-hit]');
const box = (page: Page) => page.getByRole('searchbox');
const result = (page: Page) => page.locator('[data-result]');
const searchFor = (lang: string, query: string) => `${lang}/search/?q=${encodeURIComponent(query)}`;
const saved = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));

test('the first hit is the result, and opens a try-out of it', async ({ page }) => {
  const query = '13 contra 4 en bosque de noche, saqué un 6';
  await page.goto(`/${searchFor('es', query)}&game=east-front`);
  const hit = hits(page).first();
  await expect(hit.locator('strong')).toHaveText('X2');
  for (const text of ['Columna 3:1', 'Bosque', 'no cuenta: «noche»', 'Solo cuenta un terreno'])
    await expect(hit).toContainText(text);
  await expect(hits(page).nth(1)).toHaveAttribute('data-game', 'alpine-front');
  await hit.click();
  await expect(result(page)).toHaveAttribute('data-result', 'X2');
  expect(await saved(page)).not.toContain('X2');
  await page.goBack();
  await expect(box(page)).toHaveValue(query);
  await expect(hit).toBeFocused();
});

test('without a die it gives the column and the chances, and counts as a result', async ({
  page,
}) => {
  await page.goto(`/${searchFor('pl', 'ostrzał 14 okop 1')}`);
  await expect(hits(page).first()).toContainText(/kolumnie 9–11.*1D1T 16,7%/);
  await page.goto(`/${searchFor('en', '131v47')}&only=east-front`);
  await expect(hits(page)).toHaveCount(1);
  await expect(page.locator('[data-search] [role=status]')).toHaveText('1 result.');
});

test('on the resolver’s own page it brings its own figures, and Back restores both', async ({
  page,
}) => {
  await page.goto('/en/east-front/combat/');
  await page.locator('input[name=attack]').fill('8');
  await page.locator('input[name=defence]').fill('4');
  await expect(page).toHaveURL(/attack=8&defence=4/);
  await page.locator('[data-search-open]').click();
  await box(page).fill('13 vs 4 one shturmovik roll 4');
  await box(page).press('Enter');
  await expect(result(page)).toHaveAttribute('data-result', 'D3');
  await expect(box(page)).toBeHidden();
  await page.goBack();
  await expect(box(page)).toHaveValue('13 vs 4 one shturmovik roll 4');
  await expect(page.locator('input[name=attack]')).toHaveValue('8');
});

test('a hit for the combat that is open already leads to it, and back', async ({ page }) => {
  await page.goto('/en/east-front/combat/?attack=13&defence=4&dice=8');
  await page.locator('[data-search-open]').click();
  await box(page).fill('13 vs 4 roll 8');
  await hits(page).first().click();
  await expect(box(page)).toBeHidden();
  await expect(result(page)).toHaveAttribute('data-result', 'D3');
  await page.goBack();
  await expect(box(page)).toHaveValue('13 vs 4 roll 8');
});

test('only a figure loads the script, and only a table that fits is fetched', async ({ page }) => {
  const fetched: string[] = [];
  page.on('request', (request) => {
    const [name] = /situations\.\w+|\w+-\w+\/\w+\.json/.exec(request.url()) ?? [];
    if (name) fetched.push(name);
  });
  await page.goto(`/${searchFor('en', 'D1 in a forest')}`);
  await hits(page).first().waitFor();
  expect(fetched).toEqual([]);
  await box(page).fill('bombard 14');
  await page.locator('[data-situation]').waitFor();
  expect(fetched).toEqual(['situations.js', 'situations.json', 'alpine-front/bombardment.json']);
});

for (const file of ['situations.js', 'situations.json', 'bombardment.json'])
  test(`a search that lacks ${file} says so, and can be tried again`, async ({
    page,
    problems,
  }) => {
    problems.allow(/./);
    await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    await page.goto(`/${searchFor('en', 'bombard 14')}`);
    await page.locator('[data-wait=failed] button').click();
    await expect(hits(page).first()).toHaveAttribute('data-situation', 'needs-roll');
  });

test('it fits a small phone, and passes axe', async ({ page }) => {
  const query = 'szturm 12 do 2 urwisko okop 2 nocąnocąnocąnocąnocąnocąnocąnocąnocąnocą rzut 3';
  await expectAccessibleInUse(page, `/${searchFor('pl', query)}`, '[data-situation] .left-out');
});

withWorker('it works offline', async ({ page, host }) => {
  await host.deploy(siteDir('first'));
  await visitAndSave(page, `${host.origin}/en/`);
  await host.stop();
  await page.goto(`${host.origin}/${searchFor('en', 'rally roll 9')}`);
  await hits(page).first().click();
  await expect(result(page)).toHaveAttribute('data-result', 'shaken');
});

test('no worked example with other dice follows a situation', async ({ page }) => {
  await page.goto(`/it/search/?q=${encodeURIComponent('sparo al t34 a 3 esagoni ho fatto 5 e 6')}`);
  const found = page.locator('[data-search=done] a[data-hit]');
  await expect(found.first()).toHaveAttribute('href', /direct-fire\/fire\/\?range=3&dice=5/);
  await expect(found.nth(1)).toHaveAttribute('href', /direct-fire\/fire\/#defence$/);
  await expect(found.and(page.locator('[href*="/example/#"]'))).toHaveCount(0);
});
