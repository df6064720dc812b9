import type { Page } from '@playwright/test';
import { expectAccessibleInUse } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';
import { switchLanguage } from '../../support/header.ts';
import { tap } from '../../support/phone.ts';
import { savedText } from '../../support/saved.ts';

const EXAMPLE = '/en/direct-fire/example/';
const heading = (page: Page) => page.locator('.replay h2:visible');
const map = (page: Page) => page.locator('.stepper-head > .game-board');
const shot = (page: Page, id: string) => page.locator(`.replay-live [data-shot="${id}"]`);

async function open(page: Page, address: string) {
  await page.goto(address);
  await expect(page.locator('.stepper-bar')).not.toHaveAttribute('disabled');
}

async function roll(page: Page, id: string, ...faces: number[]) {
  for (const [at, face] of faces.entries()) {
    const die = shot(page, id).getByRole('group', { name: `Die ${at + 1}` });
    await die.getByRole('button', { name: String(face) }).click();
  }
}

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

for (const lang of ['en', 'es', 'it', 'pl']) {
  test(
    `${lang}: the map, the buttons and each step's text are in view together`,
    { tag: lang === 'it' ? [] : '@slow' },
    async ({ page }) => {
      await open(page, `/${lang}/direct-fire/example/`);
      for (const step of 'abcdefghi') {
        if (step !== 'a') await tap(page.locator('[data-next]'));
        await expect(heading(page)).toHaveId(`step-${step}`);
        for (const part of [
          map(page),
          page.locator('[data-next]'),
          page.locator('.current > .rule > p'),
        ])
          await expect(part).toBeInViewport({ ratio: 0.99 });
      }
      await expect(map(page).locator('[data-losses]')).toHaveText(/ 1 · .* 3$/);
    },
  );
}

test('keys, swipes and links move through the steps, and the focus stays', async ({ page }) => {
  await open(page, `${EXAMPLE}#step-h`);
  await expect(heading(page)).toHaveId('step-h');
  await expect(heading(page)).toBeInViewport();
  await page.keyboard.press('ArrowLeft');
  await expect(page).toHaveURL(/#step-g$/);

  const touch = (clientX: number) => [{ identifier: 0, clientX, clientY: 100 }];
  await map(page).dispatchEvent('touchstart', { touches: touch(300) });
  await map(page).dispatchEvent('touchend', { changedTouches: touch(100) });
  await expect(heading(page)).toHaveId('step-h');

  await page.locator('[data-next]').press('Enter');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-next]')).toBeFocused();
  await expect(page.locator('.stepper [aria-live]')).toContainText('Step 9 of 9');
  await switchLanguage(page, 'pl');
  await expect(heading(page)).toHaveText('I. Aktywacja radziecka');
});

test('the map says in words what it shows', async ({ page }) => {
  await open(page, `${EXAMPLE}#step-c`);
  const words = 'Gun (Soviet): hex D1, defence unknown, spent, pinned, range 3 (Tiger).';
  await expect(map(page).getByRole('img', { name: words })).toBeVisible();
  await expect(map(page).locator('[data-unit=gun] .defence')).toHaveText('?');
  await page.locator('.in-words summary').click();
  await expect(page.getByText(words)).toBeVisible();
});

test('a what-if follows the rules, survives a reload, and is undone in one tap', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, `${EXAMPLE}#step-b`);
  await shot(page, 'b1').locator('[data-what-if]').click();
  await roll(page, 'b1', 5, 5);
  await expect(page).toHaveURL(/\?b1=5,5#step-b$/);
  await page.locator('.current .anchor').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  // On a slow line, nothing of the printed step stands in for it.
  let arrive = () => {};
  const arrival = new Promise<void>((resolve) => (arrive = resolve));
  await page.route('**/engine.*.js', (route) => arrival.then(() => route.continue()));
  await page.reload();
  await expect(page.locator('[data-wait=busy]')).toBeVisible();
  for (const printed of [shot(page, 'b1'), map(page), page.locator('.current > .rule > p')])
    await expect(printed).toBeHidden();
  arrive();
  await expect(shot(page, 'b1').locator('[data-result]')).toHaveText('Loss');
  await expect(shot(page, 'b2')).toContainText('has not entered a new hex');
  await expect(map(page).locator('[data-unit=gun]')).toHaveAttribute('data-hex', 'D2');
  await expect(page.locator('.current > .rule > p')).toBeHidden();
  await page.locator('[data-next]').click();
  await expect(page.locator('.happening')).toHaveText(/no roll to check.*Gun.*spent, pinned/);
  await page.locator('[data-back]').click();
  expect(await savedText(page)).toBeNull();

  await page.getByRole('button', { name: 'Back to the example' }).click();
  await expect(page).toHaveURL(/example\/#step-b$/);
  await expect(page.locator('.current > .rule > p')).toBeVisible();
  await expect(map(page).locator('[data-unit=gun]')).toHaveAttribute('data-hex', 'D1');
});

test('a lost figure is asked for, and later steps wait for it', async ({ page }) => {
  await open(page, `${EXAMPLE}?e=1,1#step-i`);
  await page.getByRole('button', { name: 'Answer it' }).click();
  await expect(heading(page)).toHaveId('step-g');
  await shot(page, 'g2').getByRole('radio', { name: 'Yes' }).check();
  await roll(page, 'g2', 6, 6);
  await expect(shot(page, 'g3')).toContainText('which the sheet does not give');
  await shot(page, 'g3').getByRole('textbox').pressSequentially('5');
  await expect(shot(page, 'g3')).toContainText('is eliminated');
  await expect(shot(page, 'g3').getByRole('textbox')).toBeFocused();
  await page.locator('[data-next]').click();
  await expect(shot(page, 'h')).toContainText('The firing unit has been eliminated');
});

test('the stand-in of step H is marked, and can be changed', async ({ page }) => {
  await open(page, `${EXAMPLE}#step-h`);
  await expect(page.locator('.replay-live [data-note=spent-gun-defence]')).toBeVisible();
  await shot(page, 'h').locator('[data-what-if]').click();
  await shot(page, 'h').getByRole('textbox').fill('10');
  await expect(shot(page, 'h').locator('[data-result]')).toHaveText('Hit');
  await shot(page, 'h').getByRole('textbox').fill('abc');
  await expect(shot(page, 'h').getByRole('alert')).toContainText('Type a number');
  await expect(shot(page, 'h').locator('[data-result]')).toHaveCount(0);
});

test('when the what-ifs cannot be loaded, the printed line is said to be shown', async ({
  page,
  problems,
}) => {
  problems.allow(/engine|503/);
  await page.route('**/engine.*.js', (route) => route.fulfill({ status: 503 }));
  await open(page, `${EXAMPLE}?b1=6,6#step-b`);
  await expect(page.getByRole('alert')).toContainText('this is the example as written');
  await expect(shot(page, 'b1').locator('[data-result]')).toHaveText('Miss');
});

test('paper has the printed line, with a still for each step', async ({ page }) => {
  await open(page, `${EXAMPLE}?b1=6,6#step-b`);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.game-board:visible')).toHaveCount(9);
  await expect(page.locator('.replay-step > .rule > p:visible')).toHaveCount(9);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });
  test('every step reads in full, with its map', async ({ page }) => {
    await page.goto('/es/direct-fire/example/');
    await expect(heading(page)).toHaveCount(9);
    await expect(page.locator('.game-board:visible')).toHaveCount(9);
  });
});

test('a what-if is accessible in mid-use at 320 px', ({ page }) =>
  expectAccessibleInUse(
    page,
    '/it/direct-fire/example/?e=1,1&kv2-reaches-3=true#step-g',
    '.what-if',
  ));
