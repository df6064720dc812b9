import { CLUB_BASE } from '../support/sites.ts';
import { expect, test } from '../support/fixtures.ts';

test('a club’s name, logo and cover show, in their own shapes', async ({ page, club }) => {
  await page.goto(`${club.url}es/`);
  await expect(page).toHaveTitle(/Club del Paso$/);
  const shapeOf = (selector: string) =>
    page.locator(selector).evaluate(async (image: HTMLImageElement) => {
      await image.decode();
      return [image.width / image.height, image.naturalHeight <= 400];
    });
  expect(await shapeOf('.top .logo')).toEqual([expect.closeTo(3, 1), true]);
  expect(await shapeOf('[data-game=paso] .cover')).toEqual([expect.closeTo(2 / 3, 1), true]);
  await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', /rules\/pictures\/.*png$/);

  const app = await (await page.request.get(`${club.url}en/manifest.webmanifest`)).json();
  expect(app.name).toBe('Pass Club');
  for (const { src, sizes } of app.icons) {
    const png = await (await page.request.get(new URL(src, club.url).href)).body();
    expect([src, `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`]).toEqual([
      expect.stringContaining('/pictures/'),
      sizes,
    ]);
  }
});

test('a game’s card leads to its rules and its resolver', async ({ page, club }) => {
  await page.goto(`${club.url}es/`);
  const link = (name: RegExp) => page.locator('[data-game=paso]').getByRole('link', { name });
  await expect(link(/^Reglas/)).toHaveAttribute('href', `${CLUB_BASE}es/paso/`);
  await expect(page.locator('[data-game=paso] a', { hasText: 'Calculadora' })).toHaveAttribute(
    'href',
    `${CLUB_BASE}es/paso/fuego/`,
  );
});
