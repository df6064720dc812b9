import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** No page has frames, so axe needs no second tab, and no test reads what passed. */
export const axeOn = (page: Page) =>
  new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });

/** Runs axe on the page as it stands, in both themes. */
export async function expectAccessible(page: Page) {
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await axeOn(page).withTags(WCAG_22_AA).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
    expect(found, `in the ${colorScheme} theme`).toEqual([]);
  }
}

export async function expectNoSidewaysScroll(page: Page) {
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow, 'pixels of sideways scroll').toBe(0);
}

export async function violations(page: Page) {
  const found = await axeOn(page).include('main').withTags(WCAG_22_AA).analyze();
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
}

/** Opens a page on a small phone, and runs every rule of axe once `shown` is there, in both themes. */
export async function expectAccessibleInUse(page: Page, address: string, shown: string) {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto(address);
  await expect(page.locator(shown).first()).toBeVisible();
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    expect((await axeOn(page).include('main').analyze()).violations, colorScheme).toEqual([]);
    await expectNoSidewaysScroll(page);
  }
}
