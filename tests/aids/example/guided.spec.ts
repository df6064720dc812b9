import { expect, test } from '../../support/fixtures.ts';

test('the reasoning comes a step at a time, and the table follows it', async ({ page }) => {
  await page.goto('/en/east-front/examples/');
  const example = page.locator('.guided').first();
  const steps = example.locator('.beats > li:visible');
  await expect(steps).toHaveText(['13 against 4 gives 3:1.']);
  await expect(example.locator('thead .lit')).toHaveText('3:1');
  await example.locator('[data-next]').click();
  await expect(example.locator('thead .lit')).toHaveText('4:1');
  await expect(steps).toHaveCount(2);
  await expect(page).toHaveURL(/#combat-step-2$/);

  await page.goto('/en/east-front/examples/#combat-step-10');
  await expect(example.locator('td[aria-current]')).toHaveText('D2');
  await expect(steps.last()).toContainText('Loses 2 steps.');
  await expect(steps.last().locator('[data-note=one-terrain]')).toBeVisible();
  await expect(page.locator('.guided').nth(1).locator('.beats > li:visible')).toHaveCount(1);

  // On a phone too they read downwards, with the newest in view under the buttons.
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/en/east-front/examples/#combat-step-9');
  await expect(steps).toHaveCount(9);
  await expect(steps.last()).toBeInViewport({ ratio: 0.95 });
  await expect(example.locator('[data-next]')).toBeInViewport();
  const tops = await steps.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().y));
  expect(tops).toEqual(tops.toSorted((one, other) => one - other));
});

for (const height of [500, 1400]) {
  test(`the arrow keys step the linked example in a window ${height} px high`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height });
    await page.goto('/en/east-front/examples/#blitzkrieg-step-2');
    const stepsOf = (at: number) => page.locator('.guided').nth(at).locator('.beats > li:visible');
    await expect(stepsOf(1)).toHaveCount(2);
    await expect(page.locator('.stepper').nth(1)).toBeInViewport({ ratio: 0.5 });
    await expect(page.locator('.stepper').first()).not.toBeInViewport({ ratio: 0.9 });
    await page.keyboard.press('ArrowRight');
    await expect(page).toHaveURL(/#blitzkrieg-step-3$/);
    for (const other of [0, 2, 3]) await expect(stepsOf(other)).toHaveCount(1);
  });
}

// Worked on the sheets.
test('each example opens in its live widget', async ({ page }) => {
  for (const [game, example, result] of [
    ['east-front', 'combat', 'D2'],
    ['east-front', 'blitzkrieg', 'D2+2'],
    ['alpine-front', 'bombardment', '1D2T'],
    ['alpine-front', 'defensive-fire', 'D1'],
    ['alpine-front', 'assault', 'D1/D2R'],
  ] as const) {
    await page.goto(`/it/${game}/examples/`);
    await page.locator(`[data-example="${example}"] > a`).click();
    await expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', result);
  }
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  test('every step is there to read', async ({ page }) => {
    await page.goto('/en/east-front/examples/');
    await expect(page.locator('.beats > li:not(:visible)')).toHaveCount(0);
  });
});
