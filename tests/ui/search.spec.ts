import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { axeOn } from '../support/access.ts';
import { expect, test } from '../support/fixtures.ts';

const hits = (page: Page) => page.locator('[data-search="done"] a[data-hit]');
const box = (page: Page) => page.getByRole('searchbox');
const status = (page: Page) => page.locator('[data-search="done"] [role=status]');
const gamesOf = (page: Page) =>
  hits(page).evaluateAll((links) => links.map((link) => link.dataset.game));

async function search(page: Page, lang: string, query: string) {
  await page.goto(`/${lang}/search/?q=${encodeURIComponent(query)}`);
  await status(page).waitFor();
}

test('a hit names its game and rule, marks the words and lands on the rule', async ({ page }) => {
  await search(page, 'it', 'dirupo');
  const hit = hits(page).first();
  await expect(hit).toContainText('Fronte alpino');
  await expect(hit.locator('strong mark')).toHaveText('dirupo');
  await hit.click();
  await expect(page).toHaveURL(/\/it\/alpine-front\/assault\/#cliff$/);
  await expect(page.locator('#cliff')).toBeInViewport();
  await page.goBack();
  await expect(box(page)).toHaveValue('dirupo');
  await expect(hit).toBeFocused();
});

test('a hit carries its rule’s number, and marks what hangs on that rule', async ({
  page,
  club,
}) => {
  const first = async (query: string) => {
    await page.goto(`${club.url}en/search/?q=${query}&only=two-rivers`);
    return hits(page).first();
  };
  await expect(await first('rule 3.2.1')).toHaveAttribute('data-rule', '3.2.1');
  await expect(hits(page).first()).toContainText('3 Movement › 3.2 Difficult ground');
  await expect(await first('sudden victory')).toContainText(
    'House rule · not official Sudden victory',
  );
  await expect(await first('and in fog')).toHaveAttribute('data-rule', '2.1');
  await expect(hits(page).first().locator('[data-addendum]')).toHaveText([
    /^Question And in fog/,
    /^Question/,
  ]);
  // They show with the rule, whatever it was found by.
  await expect((await first('2.1')).locator('[data-addendum=question]')).toHaveCount(2);
  await expect(await first('D1')).toHaveAttribute('data-rule', '4.4');
});

test('an excerpt is the words of the page, not the alias that found it', async ({ page }) => {
  await search(page, 'es', 'dirupo');
  await expect(hits(page).first()).not.toContainText('dirupo');
  const excerpt = await hits(page).first().locator('p').innerText();
  await hits(page).first().click();
  await expect(page.locator('article')).toContainText(excerpt.replace(/^… | …$/g, ''));
});

test('a code is decoded first, once for each game that has it', async ({ page }) => {
  await search(page, 'en', 'd 1');
  await expect(page.locator('.decoded')).toHaveCount(2);
  expect((await gamesOf(page)).slice(0, 2).sort()).toEqual(['alpine-front', 'east-front']);
  await expect(page.locator('.decoded[data-game=east-front]')).toContainText('Loses 1 step.');
  await expect(page.locator('.decoded[data-game=alpine-front]')).toContainText(
    '1 disorganisation point.',
  );
});

test('a typo says what was searched instead', async ({ page }) => {
  await search(page, 'es', 'trinchrea');
  await expect(status(page)).toContainText('«trinchera»');
});

test('the query is in the address and stays text', async ({ page }) => {
  await page.goto('/en/search/');
  const query = '<img src=x onerror=alert(1)> {{count}} $& "zzz';
  await box(page).fill(query);
  await expect(status(page)).toBeVisible();
  expect(new URL(page.url()).searchParams.get('q')).toBe(query);
  await page.reload();
  await expect(box(page)).toHaveValue(query);
  await box(page).fill('<zqxw>');
  await expect(status(page)).toContainText('“<zqxw>”');
  await expect(page.locator('main :is(img, zqxw)')).toHaveCount(0);
});

test('the keyboard opens, walks and closes the dialog', async ({ page }) => {
  await page.goto('/en/east-front/rulings/');
  await page.keyboard.press('/');
  await page.keyboard.type('river');
  await expect(box(page)).toHaveValue('river');
  await expect(hits(page).first()).toBeVisible();
  await page.keyboard.press('ArrowDown');
  await expect(hits(page).first()).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await expect(box(page)).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  for (const keys of ['Control+k', 'Meta+k']) {
    await page.keyboard.press(keys);
    await expect(box(page)).toBeFocused();
    await page.keyboard.press('Escape');
  }
  await page.keyboard.press('/');
  await page.keyboard.type('marshal');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/\/en\/east-front\/combat\/#marshals$/);
});

test('a hit on the same page keeps the combat that was typed, and Back finds the search', async ({
  page,
}) => {
  await page.goto('/en/east-front/combat/?attack=13&defence=4');
  await page.evaluate(() => history.replaceState({ ...history.state, widget: 1 }, ''));
  // The second time, the hit leads to the very address that the page has.
  for (const query of ['river', 'across a river']) {
    await page.getByRole('link', { name: 'Search' }).click();
    await box(page).fill(query);
    const hit = hits(page).and(page.locator('[href$="#river"][data-game=east-front]'));
    await hit.click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(page).toHaveURL(/attack=13&defence=4.*#river$/);
    await page.goBack();
    await expect(box(page)).toHaveValue(query);
    await expect(hit).toBeFocused();
    await page.goForward();
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await page.goBack();
  await page.goBack();
  await expect(box(page)).toHaveValue('river');
  expect(await page.evaluate(() => history.state.widget)).toBe(1);
});

test('Back from another page opens the dialog as it was left, until it is closed', async ({
  page,
}) => {
  await page.goto('/en/east-front/');
  await page.keyboard.press('/');
  await page.getByLabel('Only East Front').check();
  await box(page).fill('attack');
  await page.locator('.more').click();
  const href = await hits(page).nth(8).getAttribute('href');
  await hits(page).nth(8).click();
  await page.waitForURL(href);
  await page.goBack();
  await expect(box(page)).toHaveValue('attack');
  await expect(page.getByLabel('Only East Front')).toBeChecked();
  await expect(hits(page).nth(8)).toBeFocused();
  await page.keyboard.press('Escape');
  await page.waitForFunction(() => !history.state.search);
  await page.reload();
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('the current game comes first and can be the only one', async ({ page }) => {
  for (const game of ['east-front', 'alpine-front']) {
    await page.goto(`/en/${game}/`);
    await page.keyboard.press('/');
    await box(page).fill('retreat');
    await expect(hits(page).first()).toHaveAttribute('data-game', game);
  }
  await box(page).fill('supply');
  await expect.poll(() => gamesOf(page)).toContain('east-front');
  await page.getByLabel('Only Alpine Front').check();
  await expect.poll(async () => [...new Set(await gamesOf(page))]).toEqual(['alpine-front']);
  await page.getByRole('link', { name: 'Open as a page' }).click();
  await expect(page.getByRole('combobox', { name: 'Game' })).toHaveValue('alpine-front');
  await expect.poll(async () => [...new Set(await gamesOf(page))]).toEqual(['alpine-front']);
});

test('a slow answer never replaces a later one', async ({ page }) => {
  await search(page, 'en', 'marshal');
  const held = Promise.withResolvers<undefined>();
  await page.route('**/codes.json*', (route) => held.promise.then(() => route.continue()));
  const asked = page.waitForRequest('**/codes.json*');
  await box(page).fill('X2');
  const late = await asked;
  await box(page).fill('cliff');
  await expect(hits(page).first()).toHaveAttribute('href', /#cliff$/);
  held.resolve(undefined);
  await (await late.response())!.finished();
  await page.evaluate(() => new Promise((done) => requestIdleCallback(done)));
  await expect(hits(page).first()).toHaveAttribute('href', /#cliff$/);
});

for (const files of ['lexicon.json', '*.pf_index']) {
  test(`a search without ${files} says so, and the next one works`, async ({ page, problems }) => {
    problems.allow(/Failed to (load|fetch)/);
    await page.route(`**/${files}`, (route) => route.abort());
    await page.goto('/en/search/?q=cliff');
    await expect(page.locator('[data-search="failed"]')).toContainText('could not be loaded');
    await page.unrouteAll();
    await box(page).press('Enter');
    await expect(hits(page).first()).toHaveAttribute('href', /#cliff$/);
  });
}

for (const [lang, query] of [
  ['en', 'how many columns does a trench shift an assault after D1'],
  ['es', 'cuántas columnas desplaza una trinchera en el asalto tras un D1'],
  ['it', 'di quante colonne sposta l’assalto una trincea dopo un D1'],
  ['pl', 'o ile kolumn okopy przesuwają szturm po wyniku D1'],
] as const) {
  test(
    `a first search in ${lang} loads at most 120 kB, and none of it before`,
    { tag: lang === 'pl' ? [] : '@slow' },
    async ({ page }) => {
      const before: string[] = [];
      page.on('request', (request) => before.push(request.url()));
      await page.goto(`/${lang}/alpine-front/rulings/`, { waitUntil: 'networkidle' });
      expect(before.filter((url) => /pagefind|search-box/.test(url))).toEqual([]);
      const sizes: Promise<number>[] = [];
      page.on('response', (got) => sizes.push(got.body().then((body) => gzipSync(body).length)));
      await page.keyboard.press('/');
      await box(page).fill(query);
      await expect(hits(page).first()).toBeVisible();
      const total = (await Promise.all(sizes)).reduce((sum, size) => sum + size);
      expect(total).toBeGreaterThan(50_000);
      expect(total).toBeLessThanOrEqual(120_000);
    },
  );
}

test('the dialog is accessible and fits a small phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('/pl/east-front/');
  await page.keyboard.press('/');
  await box(page).fill('D1 wycofanie');
  await expect(hits(page).first()).toBeVisible();
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    expect((await axeOn(page).analyze()).violations, colorScheme).toEqual([]);
  }
  const overflow = (node: Element) => node.scrollWidth - node.clientWidth;
  expect(await page.getByRole('dialog').evaluate(overflow)).toBe(0);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the search link leads to a page that offers the glossaries', async ({ page }) => {
    await page.goto('/en/east-front/');
    await page.getByRole('link', { name: 'Search' }).click();
    await expect(page.getByText('Search needs JavaScript')).toBeVisible();
    await page.getByRole('link', { name: 'East Front' }).click();
    await expect(page).toHaveURL(/\/en\/east-front\/glossary\/$/);
  });
});
