import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { filesOf } from '../../src/build/built-site.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../support/access.ts';
import { expect, test } from '../support/fixtures.ts';
import { weigh } from '../support/weight.ts';

const PAGES = filesOf(fileURLToPath(new URL('../../dist', import.meta.url)))
  .filter((file) => file.endsWith('/index.html'))
  .map((file) => `/${file.replace('index.html', '')}`);
const LANGUAGES = readdirSync('content/locales', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
const ROUTES = PAGES.filter((path) => path.startsWith(`/${LANGUAGES[0]}/`)).map((path) =>
  path.replace(/^\/[^/]+/, ''),
);

/** Pages whose script is the point of them, though it is no island. */
const TOOLS = /\/(sheet|search)\/$/;

// 320 px is also a 1280 px window at 400% zoom.
test.use({ viewport: { width: 320, height: 640 } });

for (const path of PAGES) {
  test(`${path} is within its budget, under the policy, and does not scroll sideways`, async ({
    page,
  }) => {
    const weight = await weigh(page, async () => {
      await page.goto(path);
      await expect(page.locator('[data-asleep]')).toHaveCount(0);
    });
    const hasWidget = TOOLS.test(path) || (await page.locator('[data-island]').count()) > 0;
    expect(weight.all).toBeLessThanOrEqual(hasWidget ? 45 : 20);
    if (!hasWidget) expect(weight.script).toBeLessThanOrEqual(5);

    const policy = await page
      .locator('meta[http-equiv=content-security-policy]')
      .getAttribute('content');
    expect(policy).toContain("default-src 'self'");
    expect(policy).not.toMatch(/'unsafe-(inline|eval)'/);
    // A string that is missing shows as its key.
    expect(await page.locator('body').innerText()).not.toMatch(
      /{{|\b[a-z]{3,}\.[a-z][\w-]{3,}|undefined|NaN/,
    );
    await expectNoSidewaysScroll(page);
    await page.setViewportSize({ width: 640, height: 400 });
    await expectNoSidewaysScroll(page);
  });
}

// The languages share their markup, so each page takes one in turn. AXE=all takes them all.
ROUTES.forEach((route, at) => {
  for (const lang of process.env.AXE === 'all' ? LANGUAGES : [LANGUAGES[at % LANGUAGES.length]]) {
    test(`/${lang}${route} has no accessibility violation`, async ({ page }) => {
      await page.goto(`/${lang}${route}`);
      await expect(page.locator('[data-asleep]')).toHaveCount(0);
      await expectAccessible(page);
    });
  }
});

for (const [path, result] of [
  [
    '/pl/east-front/combat/?attack=4+2&defence=1&river=true&armourOnly=true&date=1942-01&dice=1',
    'D1',
  ],
  ['/es/east-front/combat/?attack=abc&defence=0&dice=11', 'invalid'],
  ['/it/east-front/blitzkrieg/?attack=9&defence=1&date=1945-01', 'unavailable'],
  ['/it/alpine-front/assault/?attack=16&defence=2&cliff=true&dice=1', 'D1/1D1R'],
  ['/pl/alpine-front/bombardment/?firepower=14&trench=1&cover=wood&dice=4,2', 'D1'],
  ['/es/direct-fire/fire/?range=3&defence=5&spent=true&dice=4,4', 'loss'],
]) {
  test(`${path} has no accessibility violation with its answer showing`, async ({ page }) => {
    await page.goto(path);
    await expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', result);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}
