/** `npm run test:firefox`: the main flows in an installed Firefox, which Playwright cannot drive. */
import { after, test } from 'node:test';
import puppeteer, { type KeyInput } from 'puppeteer-core';
import { findOnPath } from '../../src/cli/programs.js';
import { FLOWS, follow, WINDOW } from './flows.ts';

const executablePath =
  process.env.FIREFOX_PATH ?? findOnPath('firefox') ?? findOnPath('firefox-esr');
if (!executablePath) {
  console.error('Found no Firefox. Install it, or set FIREFOX_PATH to its program.');
  process.exit(1);
}

const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
after(() => browser.close());

for (const [name, flow] of Object.entries(FLOWS))
  test(name, async (context) => {
    const page = await (await browser.createBrowserContext()).newPage();
    context.after(() => page.browserContext().close());
    await page.setViewport(WINDOW);
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    // Firefox reports a late load as an error if the page is left while it is under way.
    const settled = () => page.waitForNetworkIdle({ idleTime: 300, timeout: 5000 }).catch(() => {});
    await follow(flow, {
      goto: (url) => settled().then(() => page.goto(url)),
      reload: () => settled().then(() => page.reload()),
      evaluate: (expression) => page.evaluate(expression),
      click: (selector) => page.locator(selector).click(),
      press: (key) => page.keyboard.press(key as KeyInput),
      errors,
    });
  });
