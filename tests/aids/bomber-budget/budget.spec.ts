import type { Page } from '@playwright/test';
import { expectAccessibleInUse, violations } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';
import { button, savedText } from '../../support/saved.ts';

const BOMBERS = '/en/east-front/bombers/';
const expectResult = (page: Page, value: string) =>
  expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', value);
const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });
const fly = (page: Page) => button(page, /^Fly a bomber/);

test.use({ viewport: { width: 360, height: 740 } });

test('a turn with bombers survives a reload, a combat that spends one, and Back', async ({
  page,
}) => {
  await page.goto(BOMBERS);
  await page.getByLabel('Date').selectOption('1941-09');
  await expect(page.locator('[data-source]')).toContainText('9/4, and the sheet confirms it');
  for (let flown = 0; flown < 6; flown += 1) await fly(page).click();
  await expectResult(page, '3');
  await page.reload();
  await button(page, 'Undo').click();
  await expectResult(page, '4');
  await page.getByRole('radio', { name: '2nd' }).check();
  await fly(page).click();
  await expectResult(page, '3');
  expect(await violations(page)).toEqual([]);

  await page.goto('/en/east-front/combat/');
  await expect(page.locator('[data-state] .line')).toContainText(
    'Impulse 2 · Clear · Bombers: 3 left',
  );
  await box(page, 'Attack').fill('13');
  await box(page, 'Defence').fill('4');
  await page.locator('input[name="air"]').fill('1');
  await page.getByRole('button', { name: '6', exact: true }).click();
  await expectResult(page, 'D3');

  await page.goBack();
  await expectResult(page, '2');
  for (let flown = 0; flown < 2; flown += 1) await fly(page).click();
  await expectResult(page, '0');
  await expect(fly(page)).toBeDisabled();
});

test('each side has its own count, and undo takes back a new turn for both', async ({ page }) => {
  const side = (name: string) => page.getByRole('radio', { name }).check();
  const flown = box(page, 'Flown in impulse 1');
  await page.goto(BOMBERS);
  await page.getByLabel('Date').selectOption('1943-07');
  await expect(page.locator('form [data-note="bomber-pairs"]')).toBeVisible();
  await flown.fill('2');
  await side('Soviet');
  await expect(flown).toHaveValue('');
  await fly(page).click();
  await button(page, 'New turn').click();
  await expect(flown).toHaveValue('');
  await expect(page.getByLabel('Date')).toHaveValue('1943-09');
  await button(page, 'Undo').click();
  await expect(flown).toHaveValue('1');
  await side('German');
  await expect(flown).toHaveValue('2');
});

test('lost weather asks for the player’s boxes, and remembers them', async ({ page }) => {
  const weather = page.getByLabel('Impulse 2 weather');
  await page.goto(`${BOMBERS}?date=1942-09`);
  await weather.selectOption('mud');
  await expectResult(page, 'unreadable');
  await box(page, 'Box 1').fill('5');
  await box(page, 'Box 2').fill('2');
  await weather.selectOption('clear');
  await expectResult(page, '3');
  await weather.selectOption('mud');
  await expectResult(page, '2');
  await expect(page.locator('[data-source]')).toContainText('Your own boxes: 5/2');
});

test('a link saves nothing, and flying too many is an error at its field', async ({ page }) => {
  await page.goto(`${BOMBERS}?months=may-dec&box1=9&box2=4&flown=3`);
  await expectResult(page, '4');
  await fly(page).click();
  expect(await savedText(page)).toBeNull();
  await page.goto(`${BOMBERS}?months=jan-apr&box1=3&box2=4&flown=4`);
  await expect(box(page, 'Flown in impulse 1')).toHaveAccessibleDescription('The most is 3.');
  await expectResult(page, 'invalid');
});

test('two tabs keep one count', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto(BOMBERS);
  await page.getByLabel('Date').selectOption('1941-09');
  await expectResult(other, '4');
  await fly(page).click();
  await expect(box(other, 'Flown in impulse 1')).toHaveValue('1');
  await fly(other).click();
  await expect(box(page, 'Flown in impulse 1')).toHaveValue('2');
});

test('the screen is kept on while the box is ticked', async ({ page }) => {
  await page.addInitScript(() => {
    const mark = (state: string) => void (document.documentElement.dataset.lock = state);
    const request = async () => (mark('held'), { release: () => mark('released') });
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  await page.goto(BOMBERS);
  await page.getByLabel('Keep the screen on').check();
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-lock', 'held');
  await page.getByLabel('Keep the screen on').uncheck();
  await expect(page.locator('html')).toHaveAttribute('data-lock', 'released');
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('every chart reads, with its standing', async ({ page }) => {
    const row = (name: string) => page.getByRole('row', { name }).first();
    await page.goto(BOMBERS);
    await expect(row('German 1941')).toContainText('9/4Lost');
    await expect(row('German 1942')).toContainText('6/3† (Ruling)');
    await page.goto('/en/east-front/examples/');
    await expect(page.locator('[data-example=bombers-1941]')).toContainText('2 bombers are lost');
    await page.goto('/en/east-front/rulings/');
    await expect(page.getByRole('table', { name: /May–December Damaged/ })).toContainText(
      '9 · 2 · 1 · 5 · 1 · 5',
    );
  });
});

test('the worked example is accessible in mid-use at 320 px', ({ page }) =>
  expectAccessibleInUse(page, '/es/east-front/examples/#bombers-1941-step-5', '.forfeit'));

// Worked on the sheet.
for (const [example, left] of [
  ['bombers-1941', '4'],
  ['bombers-1942', '1'],
])
  test(`the example ${example} opens in the live widget`, async ({ page }) => {
    await page.goto('/it/east-front/examples/');
    await page.locator(`[data-example="${example}"] > a`).click();
    await expectResult(page, left);
  });
