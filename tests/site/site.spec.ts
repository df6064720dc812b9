import { expectAccessible } from '../support/access.ts';
import { expect, test } from '../support/fixtures.ts';
import { openContents, switchLanguage } from '../support/header.ts';
import { readPdf } from '../support/pdf.ts';

test.describe('the first page', () => {
  test.use({ locale: 'pl-PL' });

  test("goes on to the browser's language, and later to the one last read", async ({ page }) => {
    await page.goto('/');
    await expect(page).toHaveURL(/\/pl\/$/);
    await switchLanguage(page, 'it');
    await expect(page.locator('h1')).toHaveText('Le regole, a portata di mano');
    await page.goto('/');
    await expect(page).toHaveURL(/\/it\/$/);
  });
});

test.describe('in a language that the site lacks', () => {
  test.use({ locale: 'ja-JP' });

  test('the first page offers a choice', async ({ page }) => {
    await page.goto('/');
    await expect(page.getByRole('link', { name: 'Español' })).toBeVisible();
    await expectAccessible(page);
  });
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a player reaches a whole table, its legend and its modifiers', async ({ page }) => {
    await page.goto('/');
    await page.getByRole('link', { name: 'Polski' }).click();
    await page.getByRole('link', { name: 'Walka', exact: true }).click();
    await expect(page.locator('.grid td')).toHaveCount(143);
    await expect(page.locator('.key dt', { hasText: 'DE*' })).toBeVisible();
    await expect(page.locator('.key dd', { hasText: /Stukas/i })).toBeVisible();
    await expect(page.locator('.resolver')).toBeHidden();
    await switchLanguage(page, 'es');
    await expect(page.locator('h1')).toHaveText('Combate');
    await page.locator('[data-contents]').click();
    await page.locator('header').getByRole('link', { name: 'Glosario' }).click();
    await expect(page.locator('h1')).toHaveText('Glosario');
  });
});

test("a rule's link, and a combat's, can be copied", async ({ page, context, baseURL }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copied = async () =>
    (await page.evaluate(() => navigator.clipboard.readText())).replace(baseURL, '');
  await page.goto('/es/east-front/combat/?attack=13&defence=4');
  await page.locator('a[href="#odds"][data-copy-link]').click();
  await expect(page.locator('#toast')).toHaveText('Enlace copiado');
  expect(await copied()).toBe('es/east-front/combat/#odds');
  await page.getByRole('button', { name: 'Copiar enlace' }).click();
  await expect.poll(copied).toBe('es/east-front/combat/?attack=13&defence=4');
});

test('the theme follows the system until it is switched, and is then remembered', async ({
  page,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/it/');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(24, 23, 20)');
  await openContents(page);
  await page.locator('[data-theme-toggle]').click();
  await page.goto('/es/');
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(246, 241, 230)');
});

test('an ordinary page prints with page numbers and its whole table, and no controls', async ({
  page,
}) => {
  await page.goto('/en/east-front/combat/');
  const { pages, text } = await readPdf(await page.pdf({ format: 'A4', preferCSSPageSize: true }));
  for (const [at, each] of pages.entries())
    expect(each.text).toContain(`${at + 1} / ${pages.length}`);
  expect(text.replace(/\s/g, '')).toContain('11A2A1BRBRX2D3DEDE*DE*DE*DE*');
  expect(text).toContain('Working out the odds');
  expect(text).not.toMatch(
    /Next combat|Skip to|All games|Reference sheet|On this page|Second language/,
  );
});

test('the site can be installed', async ({ page, request }) => {
  await page.goto('/it/');
  const session = await page.context().newCDPSession(page);
  const { url, errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data!);
  expect(manifest).toMatchObject({ lang: 'it', display: 'standalone', start_url: '/' });
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(
    expect.arrayContaining(['192x192', '512x512']),
  );
  for (const { src, sizes } of manifest.icons) {
    const png = await (await request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
