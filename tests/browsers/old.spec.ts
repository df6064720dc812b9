/** The main flows in Chromium, with whatever one of our oldest browsers lacks taken from the page. */
import { test } from '@playwright/test';
import { FLOWS, follow, WINDOW } from './flows.ts';
import { BUILT_INS, lacking, WEB_APIS } from './support.ts';

const MISSING: string[][] = Object.entries({ ...WEB_APIS, ...BUILT_INS }).flatMap(
  ([owner, members]) =>
    Object.keys(members)
      .filter((member) => lacking(members[member]).length > 0)
      .map((member) => [owner, member]),
);

function remove(missing: string[][]): void {
  for (const [name = '', member = ''] of missing) {
    const owner = name === 'Window' ? globalThis : Reflect.get(globalThis, name);
    // Response.json is new, though a response's own json is not.
    const holders = member.endsWith('_static') ? [owner] : [owner, owner?.prototype];
    for (const holder of holders)
      if (holder) Reflect.deleteProperty(holder, member.replace(/_static$/, ''));
  }
}

test.use({ viewport: WINDOW });

for (const [name, flow] of Object.entries(FLOWS))
  test.describe(() => {
    test.use({ serviceWorkers: name.includes('server has stopped') ? 'allow' : 'block' });
    test(name, { tag: /search/i.test(name) ? [] : '@slow' }, async ({ page }) => {
      const errors: string[] = [];
      page.on('pageerror', (error) => errors.push(String(error)));
      await page.addInitScript(remove, MISSING);
      await follow(flow, {
        goto: (url) => page.goto(url),
        reload: () => page.reload(),
        evaluate: (expression) => page.evaluate(expression),
        click: (selector) => page.locator(selector).first().click(),
        press: (key) => page.keyboard.press(key),
        errors,
      });
    });
  });
