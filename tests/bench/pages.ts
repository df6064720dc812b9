/** Measurements in a browser, each from a cold cache. */
import type { Browser, Page } from '@playwright/test';
import { weigh } from '../support/weight.ts';

const SLOW_4G = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

async function onPhone<Result>(
  browser: Browser,
  slow: { cpu?: boolean; network?: boolean },
  use: (page: Page) => Promise<Result>,
) {
  const context = await browser.newContext({
    viewport: { width: 360, height: 740 },
    isMobile: true,
    hasTouch: true,
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  if (slow.network) await devtools.send('Network.emulateNetworkConditions', SLOW_4G);
  if (slow.cpu) await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  try {
    return await use(page);
  } finally {
    await context.close();
  }
}

export const weightOf = (browser: Browser, url: string) =>
  onPhone(browser, {}, (page) => weigh(page, () => page.goto(url)));

function watchLoad() {
  const seen = (globalThis.seen = { paint: 0, shift: 0, answers: 0 });
  const observe = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
    });
  observe('largest-contentful-paint', (entry) => (seen.paint = entry.startTime));
  observe('layout-shift', (entry) => (seen.shift += entry.value));
  new MutationObserver(() => (seen.answers ||= performance.now())).observe(document, {
    subtree: true,
    attributeFilter: ['data-result'],
  });
}

/** Both sites' widgets set `data-result` once they can answer. */
export const loadOf = (browser: Browser, url: string) =>
  onPhone(browser, { cpu: true, network: true }, async (page) => {
    await page.addInitScript(watchLoad);
    await page.goto(url, { waitUntil: 'networkidle' });
    await page.waitForFunction(() => globalThis.seen.answers);
    return page.evaluate(() => globalThis.seen);
  });

const CHART = `Rzut 1:2 1:1 2:1 3:1 4:1 5:1\n${[1, 2, 3, 4, 5, 6].map((die) => `${die} AE AR EX DR DR DE`).join('\n')}`;

/** All that the workshop fetches until a pasted chart can be played, and how long the two waits are. */
export const pasteInto = (browser: Browser, url: string) =>
  onPhone(browser, { cpu: true, network: true }, async (page) => {
    const when = (selector: string) =>
      page
        .waitForFunction((each) => document.querySelector(each) && performance.now(), selector)
        .then((time) => time.jsonValue());
    let [opens, resolves] = [0, 0];
    const { all } = await weigh(page, async () => {
      await page.goto(url, { waitUntil: 'commit' });
      opens = await when('[name=chart]');
      const pasted = await page.locator('[name=chart]').evaluate((box, value) => {
        const at = performance.now();
        Object.assign(box, { value }).dispatchEvent(
          new InputEvent('input', { inputType: 'insertFromPaste' }),
        );
        return at;
      }, CHART);
      resolves = (await when('[name=attack]')) - pasted;
    });
    return { kilobytes: all, opens, resolves };
  });

/** From a click until the frame that shows its effect has been drawn. Each corrects the player's own combat, and so the log. */
export const tapsOn = (browser: Browser, url: string, log: unknown[] = []) =>
  onPhone(browser, { cpu: true }, async (page) => {
    const settings = { date: '1941-09' };
    const store = JSON.stringify({ format: 1, games: { 'east-front': { settings, log } } });
    await page.addInitScript((text) => localStorage.setItem('vademecum:store', text), store);
    await page.goto(url, { waitUntil: 'networkidle' });
    await page.locator('[name=attack]').fill('13');
    await page.locator('[name=defence]').fill('4');
    await page.locator('[name=defence]').blur();
    await page.locator('.bars').waitFor();
    return page.evaluate(async () => {
      const targets = [
        ...document.querySelectorAll<HTMLElement>(
          '[data-face], [name=river], [name=attackerMarshal], [name=terrain]',
        ),
      ];
      const times = [];
      for (let tap = 0; tap < 60; tap++) {
        await new Promise((rested) => setTimeout(rested, 250));
        const began = performance.now();
        targets[(tap * 7 + 1) % targets.length].click();
        await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
        times.push(performance.now() - began);
      }
      return times;
    });
  });

async function firstSearch(page: Page, query = 'okopy') {
  await page.keyboard.press('/');
  await page.locator('input[type=search]').fill(query);
  await page.locator('[data-search=done] a[data-hit]').first().waitFor();
}

export const searchWeightOf = (browser: Browser, url: string, query?: string) =>
  onPhone(browser, {}, async (page) => {
    await page.goto(url, { waitUntil: 'networkidle' });
    return weigh(page, () => firstSearch(page, query));
  });

/** From each keystroke of these queries until its hits have been drawn. */
export const keystrokesOn = (browser: Browser, url: string, queries: string[], first?: string) =>
  onPhone(browser, { cpu: true }, async (page) => {
    await page.goto(url);
    await firstSearch(page, first);
    return page.evaluate(async (texts) => {
      const box = document.querySelector<HTMLInputElement>('input[type=search]');
      const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      const times = [];
      for (const typed of texts.flatMap((text) =>
        [...text].map((_, at) => text.slice(0, at + 1)),
      )) {
        await new Promise((rested) => setTimeout(rested, 150));
        const began = performance.now();
        box.value = typed;
        box.dispatchEvent(new Event('input', { bubbles: true }));
        do await frame();
        while (!document.querySelector('[data-search=done]'));
        times.push(performance.now() - began);
      }
      return times;
    }, queries);
  });
