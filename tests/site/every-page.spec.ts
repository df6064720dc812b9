import { readdirSync } from 'node:fs';
import { expectAccessible, expectNoSidewaysScroll } from '../support/access.ts';
import { expect, test } from '../support/fixtures.ts';
import { weigh } from '../support/weight.ts';
import { UNFILLED } from '../support/unfilled.ts';
import { budgetOf, PAGES } from './budget.ts';

const LANGUAGES = readdirSync('content/locales', { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);
const ROUTES = PAGES.filter((path) => path.startsWith(`/${LANGUAGES[0]}/`)).map((path) =>
  path.replace(/^\/[^/]+/, ''),
);

// 320 px is also a 1280 px window at 400% zoom.
test.use({ viewport: { width: 320, height: 640 } });

/** `npm test` takes one page of each kind, and `npm run test:slow` the rest. */
const SAMPLE = [
  '/it/',
  '/es/east-front/rulings/',
  '/pl/east-front/combat/',
  '/it/direct-fire/example/',
  '/en/civil-war/tracker/',
];

/** The languages share their markup, so axe takes each page in one of them. AXE=all takes them all. */
const isAudited = (path: string) =>
  process.env.AXE === 'all' ||
  SAMPLE.includes(path) ||
  ROUTES.some((route, at) => path === `/${LANGUAGES[at % LANGUAGES.length]}${route}`);

for (const path of PAGES) {
  const tag = SAMPLE.includes(path) ? [] : '@slow';
  test(
    `${path} is within its budget, accessible, and does not scroll sideways`,
    { tag },
    async ({ page }) => {
      const weight = await weigh(page, async () => {
        await page.goto(path);
        await expect(page.locator('[data-asleep], .book:not([data-sides])')).toHaveCount(0);
      });
      const budget = budgetOf(path, (await page.locator('[data-island]').count()) > 0);
      expect(weight.all).toBeLessThanOrEqual(budget.all);
      expect(weight.script).toBeLessThanOrEqual(budget.script);
      expect(await page.locator('body').innerText()).not.toMatch(UNFILLED);
      await expectNoSidewaysScroll(page);
      if (isAudited(path)) await expectAccessible(page);
      await page.setViewportSize({ width: 640, height: 400 });
      await expectNoSidewaysScroll(page);
    },
  );
}
