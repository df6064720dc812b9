import { expect, test } from '../support/fixtures.ts';

test('counters slide only for readers who allow motion', async ({ page }) => {
  await page.goto('/es/direct-fire/example/');
  const counter = page.locator('.piece').first();
  await expect(counter).not.toHaveCSS('transition-duration', '0s');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(counter).toHaveCSS('transition-duration', '0s');
});

test('with forced colours, what is chosen and what came up keep an edge', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.goto('/pl/east-front/combat/?attack=13&defence=4&dice=6');
  await expect(page.locator('[name=terrain]:checked')).toHaveCSS('border-top-width', '3px');
  await expect(page.locator('.faces [aria-pressed=true]')).toHaveCSS('border-top-width', '3px');
  await expect(page.locator('.came-up')).toHaveCSS('outline-style', 'solid');
  await expect(page.locator('td[aria-current]')).toHaveCSS('outline-style', 'solid');
});
