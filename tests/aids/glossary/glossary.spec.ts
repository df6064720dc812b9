import { axeOn } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';

test('an entry has its rule, every language and its false friend', async ({ page }) => {
  await page.goto('/it/east-front/glossary/#swamp');
  const entry = page.locator('#swamp');
  await expect(entry.getByRole('heading')).toHaveText('palude');
  await expect(entry.locator('[lang=es] dd')).toHaveText('pantano');
  await expect(entry.locator('[lang=pl] dd')).toHaveText('bagno');
  await expect(entry.locator('.false-friend')).toContainText('bagno');
  await entry.getByRole('link', { name: 'Leggi la regola' }).click();
  await expect(page).toHaveURL(/\/it\/east-front\/combat\/#terrain$/);
});

test('a term opens in place by keyboard, and Escape gives the focus back', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('/en/direct-fire/opportunity/');
  const term = page.locator('a.term[href$="#pinned"]').first();
  await term.press('Enter');
  const definition = page.getByRole('dialog', { name: 'pinned' });
  await expect(definition).toContainText('przygwożdżony');
  await expect(definition).toBeInViewport({ ratio: 1 });
  expect((await axeOn(page).analyze()).violations).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(definition).toHaveCount(0);
  await expect(term).toBeFocused();
  await expect(page).toHaveURL(/\/opportunity\/$/);
});

test('a code opens its own game’s meaning, with the right plural', async ({ page }) => {
  await page.goto('/pl/east-front/combat/');
  await page.locator('a.term', { hasText: /^D2$/ }).first().click();
  await expect(page.getByRole('dialog')).toContainText('Obrońca: Traci 2 poziomy siły.');
  await page.mouse.click(2, 2);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goto('/pl/alpine-front/assault/');
  await page.locator('a.term', { hasText: /^D2$/ }).first().click();
  await expect(page.getByRole('dialog')).toContainText('2 punkty dezorganizacji');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('terms and codes are links', async ({ page }) => {
    await page.goto('/en/east-front/combat/');
    await page.locator('a.term', { hasText: /^X2$/ }).first().click();
    await expect(page).toHaveURL(/\/combat\/#exchange$/);
    await page.locator('a.term[href$="#step"]').first().click();
    await expect(page.locator('.term-entry:target h2')).toHaveText('step');
  });
});
