import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import type { Locator, Page } from '@playwright/test';
import { KEY } from '../../src/store/sites.ts';

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name });

export const savedText = (page: Page) => page.evaluate((key) => localStorage.getItem(key), KEY);

export const savedGames = async (page: Page) => JSON.parse((await savedText(page))!).games;

/** Opens a page in a browser that already holds this saved text. */
export async function openWith(page: Page, text: string, url: string) {
  await page.goto('/en/');
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text] as const);
  await page.goto(url);
}

/** Uses up the browser's real quota. */
export const fillStorage = (page: Page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
      } catch {
        // The next piece is smaller.
      }
    }
  });

export async function downloaded(page: Page, control: Locator) {
  const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return readFileSync(await download.path(), 'utf8');
}

export async function violations(page: Page) {
  const tags = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
  const found = await new AxeBuilder({ page }).include('main').withTags(tags).analyze();
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
}
