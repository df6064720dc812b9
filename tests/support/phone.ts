import type { Locator, Page } from '@playwright/test';

/** The smallest phone that a combat must fit. */
export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

const DOUBLE_MS = 100;
/** Taps carry their own times, so a busy machine cannot turn a double tap into two. */
let clock = 0;

async function tapAt(control: Locator, gaps: number[]) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const page = control.page();
  const devtools = await page.context().newCDPSession(page);
  clock = Math.max(clock + 1000, Date.now());
  for (const gap of gaps) {
    clock += gap;
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await devtools.send('Input.dispatchMouseEvent', {
        type,
        x: x + width / 2,
        y: y + height / 2,
        button: 'left',
        clickCount: 1,
        timestamp: clock / 1000,
      });
    await page.evaluate(() => new Promise(requestAnimationFrame)).catch(() => {});
  }
}

/** One deliberate tap on a `PHONE`, however soon after the last. */
export const tap = (control: Locator) => tapAt(control, [0]);

/** Two taps on one spot of a `PHONE`, whatever lies there after the first. */
export const doubleTap = (control: Locator) => tapAt(control, [0, DOUBLE_MS]);

/** Those of the matches that a finger could not reach without scrolling, or that are too small for one. */
export const outOfReach = (page: Page, selector: string, least = 0) =>
  page.locator(selector).evaluateAll(
    (all, size) =>
      all.flatMap((each) => {
        const control = each.closest('label') ?? each;
        const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
        const isHit = [top + 2, bottom - 2].every((y) =>
          control.contains(document.elementFromPoint((left + right) / 2, y)),
        );
        return isHit && Math.min(width, height) >= size ? [] : each.outerHTML.slice(0, 80);
      }),
    least,
  );
