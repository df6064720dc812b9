import type { Page } from '@playwright/test';
import { expect, test as base } from './fixtures.ts';
import { startHost, type Host } from './host.ts';

/** Lets the service worker run, against a host of the test's own. */
export const test = base.extend<{ host: Host }>({
  serviceWorkers: 'allow',
  host: async ({ problems }, use) => {
    // What a browser logs when a host is gone.
    problems.allow(/net::ERR_/, /when fetching the script/);
    const host = await startHost();
    await use(host);
    await host.stop();
  },
});

export const expectOffline = (page: Page, state: string) =>
  expect(page.locator('[data-offline]')).toHaveAttribute('data-offline', state, {
    timeout: 45_000,
  });

export async function visitAndSave(page: Page, address: string) {
  await page.goto(address);
  await expectOffline(page, 'ready');
}

export { expect };
