import type { Page } from '@playwright/test';
import { violations } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';

const MOVEMENT = '/en/east-front/movement/';
const expectResult = (page: Page, value: string) =>
  expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', value);
const box = (page: Page, name: string) => page.getByRole('textbox', { name, exact: true });

test.use({ viewport: { width: 360, height: 740 } });

test('the movement calculator follows its link, and shows a ruling only when it bears', async ({
  page,
}) => {
  await page.goto(`${MOVEMENT}?allowance=7&weather=snow`);
  await expectResult(page, '4');
  await page.getByRole('radio', { name: 'Mud', exact: true }).check();
  await expectResult(page, '2');
  const ruling = page.locator('form [data-note="slower-units"]');
  await expect(ruling).toBeHidden();
  await box(page, 'Unit’s allowance').fill('1');
  await expectResult(page, '1');
  await expect(ruling).toBeVisible();
  await box(page, 'Unit’s allowance').fill('abc');
  await expectResult(page, 'invalid');
  await expect(box(page, 'Unit’s allowance')).toHaveAccessibleDescription(/Type a number/);
});

test('the player completes the impulse 2 grid, and it stays as text in any language', async ({
  page,
}) => {
  await page.goto(MOVEMENT);
  await page.getByText('Complete it from your own chart').click();
  await box(page, 'Column 1 (German)').fill('<i>Panzer</i>');
  await box(page, 'Snow, column 5').fill('3');
  expect(await violations(page)).toEqual([]);
  await page.goto('/pl/east-front/movement/');
  await expect(page.locator('.damaged-grid .yours')).toHaveText([
    '<i>Panzer</i> (z twojej tabeli)',
    '3 (z twojej tabeli)',
  ]);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('both charts read, with the lost cell', async ({ page }) => {
    await page.goto(MOVEMENT);
    await expect(page.getByRole('row', { name: 'Snow' }).first()).toContainText('½, rounded up');
    await expect(page.locator('.damaged-grid tr').last()).toHaveText('Snow2112Lost201');
  });
});
