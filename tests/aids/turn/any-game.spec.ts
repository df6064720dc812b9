import type { Page } from '@playwright/test';
import { axeOn } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';
import { doubleTap, PHONE, tap } from '../../support/phone.ts';

test.use(PHONE);

const choice = (page: Page, word: string) => page.locator(`[data-choice="${word}"]`);
async function play(page: Page, choices: string) {
  for (const word of choices.split(' ')) await tap(choice(page, word));
}

test('the resolver follows the tracker’s date and side, through Back, Undo and a second tab', async ({
  page,
  context,
  club,
}) => {
  const second = await context.newPage();
  await second.goto(`${club.url}en/marches/battle/`);
  const state = second.locator('[data-state] .line');
  await page.goto(`${club.url}en/marches/turn/`);
  await page.bringToFront();
  await expect(page.locator('.armies')).toHaveCount(0);
  await tap(page.getByRole('button', { name: 'Sides and turns' }));
  await page.getByLabel('Go to the start of a turn').selectOption('4');
  await tap(page.getByRole('button', { name: 'Start', exact: true }));
  await play(page, 'initiative:1 next');
  await doubleTap(choice(page, 'next'));
  await expect(page.locator('[data-step]')).toContainText(/South.*Give battle/);
  await expect(state).toHaveText(/South · Mar–Apr 1702 · Turn\s4/);
  expect((await axeOn(page).include('main').analyze()).violations).toEqual([]);

  await tap(page.getByRole('link', { name: 'Resolve: Battle' }));
  await tap(page.locator('[data-face="3"]'));
  await expect(page.locator('[data-result]')).toHaveAttribute('data-result', 'Won');
  await page.goBack();
  await expect(choice(page, 'next')).toHaveText('Over to Isles');
  await play(page, 'next');
  await expect(state).toContainText('Isles');
  await page.reload();
  await tap(page.locator('[data-undo]'));
  await expect(state).toContainText('South');
  for (let undone = 0; undone < 4; undone++) await tap(page.locator('[data-undo]'));
  await expect(page.locator('[data-said]')).toHaveText('Undone: going to turn 4');
  await expect(state).toHaveText(/North · Sep–Oct 1701 · Turn\s1/);
});

test('a scenario is picked before play, and a step’s rules open in place', async ({
  page,
  club,
}) => {
  await page.goto(`${club.url}en/marches/turn/`);
  await page.getByLabel('Scenario').selectOption('The siege');
  await expect(page.locator('.board')).toContainText(/Turn 4 of 5.*South.*Advance/);
  for (const [link, text] of [
    ['2.1', 'three provinces'],
    ['2.2 Roads', 'adds one province'],
  ]) {
    await tap(page.locator('[data-step]').getByRole('link', { name: link }));
    await expect(page.locator('dialog.cited')).toContainText(text);
    await page.goBack();
    await expect(page.locator('dialog.cited')).toBeHidden();
  }
  await play(page, 'next');
  await expect(page.getByLabel('Scenario')).toHaveCount(0);
});

test('the outline, the chart, the steps and the example show the turn', async ({ page, club }) => {
  await page.goto(`${club.url}en/marches/glance/`);
  for (const part of ['.turn-outline', '.flow'])
    await expect(page.locator(part)).toContainText(
      /each side, in order of initiative.*Intercept.*every 3 turns/s,
    );
  await expect(page.locator('.standings .current')).toContainText(/Turn 1 of 8.*North.*Advance/s);
  expect((await axeOn(page).include('main').analyze()).violations).toEqual([]);
  await tap(page.locator('.rule:has(#turn-taxes)').getByRole('link', { name: 'Read the rule' }));
  await expect(page.locator('dialog.cited')).toContainText('3.1 Taxes');
});

test('search finds a phase on the tracker’s page', async ({ page, club }) => {
  await page.goto(`${club.url}en/search/?q=recovery+blue+then+red`);
  await expect(page.locator('a[data-hit][href$="/two-rivers/turn/"]')).toBeVisible();
});

test('a step that another cites opens over the tracker', async ({ page }) => {
  await page.goto('/en/civil-war/tracker/?example=keep');
  await tap(page.locator('[data-step]').getByRole('link', { name: 'F4.1' }));
  await expect(page.locator('dialog.cited')).toContainText(/Activate a corps.*Remaining moves/s);
});
