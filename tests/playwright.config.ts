import { defineConfig } from '@playwright/test';
import { browserPath } from '../src/cli/browser.ts';

/** Tests the site in dist/ as it stands. `npm test` builds it first. */
export default defineConfig({
  testDir: 'browser',
  testMatch: '*.spec.ts',
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: 'dot',
  use: {
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: await browserPath() },
  },
});
