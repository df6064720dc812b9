import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { browserPath } from '../src/cli/browser.ts';
import { findOnPath } from '../src/cli/programs.js';

const SLOW = /@slow/;

/** Chromium heeds only the last list, so this repeats what matters here of Playwright's own. */
const FEATURES_OFF = [
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  // Each of these starts processes that no test uses, at more than the cost of the test itself.
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxFullPopup',
  'WebUIOmniboxPopup',
];

/** Tests the site in dist/ as it stands. `npm test` builds it first. */
export default defineConfig({
  testMatch: '*.spec.ts',

  outputDir: '../test-results',
  fullyParallel: true,
  // One more than the cores, since some tests wait on the service worker's timers.
  workers: Math.min(availableParallelism() + 1, 8),
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  use: {
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: {
      // The shell draws no browser window round each test, and costs a fifth less.
      executablePath:
        (!process.env.CHROME_PATH && findOnPath('chromium-headless-shell')) ||
        (await browserPath()),
      args: ['--disable-gpu', `--disable-features=${FEATURES_OFF}`],
    },
  },
  projects: [
    { name: 'sites', testMatch: '*.setup.ts', grepInvert: SLOW },
    { name: 'quick', grepInvert: SLOW, dependencies: ['sites'] },
    { name: 'slow-sites', testMatch: '*.setup.ts', grep: SLOW },
    { name: 'slow', grep: SLOW, dependencies: ['slow-sites'] },
  ],
});
