import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import { KEY } from '../../src/ui/store/sites.ts';

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole('button', { name });

export const savedText = (page: Page) => page.evaluate((key) => localStorage.getItem(key), KEY);

export const savedGames = async (page: Page) => JSON.parse((await savedText(page))!).games;

/** Opens a page in a browser that already holds this saved text. */
export async function openWith(page: Page, text: string, url: string) {
  const body = '<link rel="icon" href="data:,">';
  await page.route('/blank/', (route) => route.fulfill({ contentType: 'text/html', body }), {
    times: 1,
  });
  await page.goto('/blank/');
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
