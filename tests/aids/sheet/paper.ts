import type { Page } from '@playwright/test';
import { expect } from '../../support/fixtures.ts';
import { readPdf } from '../../support/pdf.ts';

export const sidesOf = async (page: Page) =>
  Number(await page.locator('[data-sides]').getAttribute('data-sides', { timeout: 60_000 }));

export const printed = async (page: Page, format?: string) =>
  readPdf(await page.pdf({ format, preferCSSPageSize: true }));

/** The PDF of an English sheet, once it is seen to have the sides and the type that the page states. */
export async function printedAsStated(page: Page) {
  await sidesOf(page);
  const said = await page.locator('.sides').innerText();
  const [, sides, type] = /^Prints on (\d+) side.*Smallest type: ([\d.]+) pt/.exec(said)!;
  const pdf = await printed(page);
  expect(pdf.pages).toHaveLength(Number(sides));
  for (const [at, { size, smallest, margin, text }] of pdf.pages.entries()) {
    expect(size[0] > size[1]).toBe(said.includes('Landscape'));
    // The footer stays small in large print.
    expect(smallest).toBeGreaterThanOrEqual(Math.min(9, Number(type)));
    expect(margin).toBeGreaterThan(25);
    expect(text).toContain(`${at + 1}/${sides}`);
  }
  expect(Number(type)).toBeGreaterThanOrEqual(7);
  return { ...pdf, said, type: Number(type) };
}
