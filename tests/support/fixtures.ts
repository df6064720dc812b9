import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { serveSite, type Served } from '../../src/cli/server.ts';
import { watchProblems, type Problems } from './problems.ts';

const DIST = fileURLToPath(new URL('../../dist', import.meta.url));

/**
 * `page.goto('/es/')` opens the site in dist/. A test fails on any problem that it has not
 * allowed, as in `problems.allow(/404/)`. To let the service worker run, say
 * `test.use({ serviceWorkers: 'allow' })`.
 */
export const test = base.extend<{ problems: Problems }, { site: Served }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
    async ({}, use) => {
      const site = await serveSite({ dir: DIST });
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ],
  baseURL: async ({ site }, use) => {
    if (!existsSync(DIST)) throw new Error('There is no dist/ to test. Run "npm run build".');
    await use(site.url);
  },
  problems: [
    async ({ context }, use) => {
      const problems = await watchProblems(context);
      await use(problems);
      expect(problems.unexpected(), 'problems in the browser').toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
