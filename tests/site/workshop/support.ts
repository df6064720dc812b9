import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect } from '../../support/fixtures.ts';
import { openWith } from '../../support/saved.ts';

export const CHART = `Ford crossing
Die 1:2 1:1 2:1 3:1 4:1
1 AE AE AR EX DR
2 AE AR EX DR DR
3 AR AR DR DR DE
4 AR EX DR DE DE
5 AR DR MC DE DE
6 EX DR DE DE DE`;

const fixture = (name: string) =>
  readFileSync(`tests/fixtures/workshop-format-1/${name}`, 'utf8').trim();
export const GAME = JSON.parse(fixture('game.json'));
export const LINK = fixture('link.txt');

/** Opens a place in a browser that has the fixture's game as its own. */
export const openOwn = (page: Page, place: string, lang = 'en', workshop = GAME) =>
  openWith(
    page,
    JSON.stringify({ format: 1, games: { own_a: { workshop } } }),
    `/${lang}/workshop/#own_a/${place}`,
  );

export const paste = (page: Page, value: string, name = 'chart') =>
  page.locator(`textarea[name=${name}]`).evaluate((box, text) => {
    box.focus();
    Object.assign(box, { value: text }).dispatchEvent(
      new InputEvent('input', { inputType: 'insertFromPaste' }),
    );
  }, value);

export const choose = (page: Page, name: string, content: string | Uint8Array) =>
  page
    .locator('.paste [type=file]')
    .setInputFiles({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });

export const cell = (page: Page, row: number, column: number) =>
  page.locator(`[data-cell="${row},${column}"]`);

export async function correct(page: Page, row: number, column: number, text: string) {
  await cell(page, row, column).click();
  await page.locator('[name=cell]').fill(text);
  await page.keyboard.press('Enter');
}

export const done = (page: Page) => page.locator('dialog [type=submit]').click();

export async function addRiver(page: Page, label = 'River') {
  await page.locator('[data-form=modifier]').click();
  await page.locator('[name=label]').fill(label);
  await done(page);
}

export async function fight(page: Page, attack: number, defence: number, ...faces: number[]) {
  await page.locator('input[name=attack]').fill(String(attack));
  await page.locator('input[name=defence]').fill(String(defence));
  for (const face of faces) await page.locator(`[data-face="${face}"]`).first().click();
}

export const expectResult = (page: Page, result: string) =>
  expect(page.locator('[data-result]')).toHaveAttribute('data-result', result);

/** All that the browser keeps beyond the tab, but for the reader's language. */
export const kept = (page: Page) =>
  page.evaluate(() => Object.entries(localStorage).filter(([key]) => key !== 'vademecum:lang'));
