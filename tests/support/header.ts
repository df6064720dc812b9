import type { Page } from '@playwright/test';

/** By keyboard, since two quick taps on one spot of a phone count as one. */
export const openContents = (page: Page) => page.locator('[data-contents]').press('Enter');

const openLanguages = (page: Page) => page.locator('[data-language-menu]').press('Enter');

export async function switchLanguage(page: Page, lang: string) {
  await openLanguages(page);
  await page.locator(`.languages [hreflang=${lang}]`).click();
}

/** Leaves the menu closed. */
export async function chooseSecond(page: Page, lang: string) {
  await openLanguages(page);
  await page.locator('[data-second-language]').selectOption(lang);
  await page.keyboard.press('Escape');
}
