import { existsSync } from 'node:fs';
import { expect, test as base } from '@playwright/test';
import { watchProblems, type Problems } from './problems.ts';
import { serveSite, type Served } from './server.ts';
import { CLUB_BASE, DIST, siteDir } from './sites.ts';

const served = (dir: string, base?: string) =>
  [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from here
    async ({}, use: (site: Served) => Promise<void>) => {
      const site = await serveSite({ dir, base });
      await use(site);
      await site.close();
    },
    { scope: 'worker' },
  ] as const;

/**
 * `page.goto('/es/')` opens the site in dist/, and `club.url`, `coded.url` and `drills.url` lead to
 * shared sites. A test fails on any problem that it has not allowed, as in
 * `problems.allow(/404/)`. The service worker runs only under offline.ts.
 */
export const test = base.extend<
  { problems: Problems },
  Record<'site' | 'club' | 'coded' | 'drills', Served>
>({
  site: served(DIST),
  club: served(siteDir('club'), CLUB_BASE),
  coded: served(siteDir('coded'), CLUB_BASE),
  drills: served(siteDir('drills')),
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
