import { expectAccessible, expectNoSidewaysScroll } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';

test.use({ viewport: { width: 320, height: 640 } });

for (const [path, result, isSample] of [
  [
    '/pl/east-front/combat/?attack=4+2&defence=1&river=true&armourOnly=true&date=1942-01&dice=1',
    'D1',
    true,
  ],
  ['/es/east-front/combat/?attack=abc&defence=0&dice=11', 'invalid'],
  ['/it/east-front/blitzkrieg/?attack=9&defence=1&date=1945-01', 'unavailable'],
  ['/it/alpine-front/assault/?attack=16&defence=2&cliff=true&dice=1', 'D1/1D1R'],
  ['/pl/alpine-front/bombardment/?firepower=14&trench=1&cover=wood&dice=4,2', 'D1'],
  ['/es/direct-fire/fire/?range=3&defence=5&spent=true&dice=4,4', 'loss'],
] as const) {
  const tag = isSample ? [] : '@slow';
  test(
    `${path} has no accessibility violation with its answer showing`,
    { tag },
    async ({ page }) => {
      await page.goto(path);
      await expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', result);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    },
  );
}
