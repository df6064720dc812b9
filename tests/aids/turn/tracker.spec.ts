import type { Page } from '@playwright/test';
import { KEY } from '../../../src/ui/store/sites.ts';
import { axeOn } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';
import { switchLanguage } from '../../support/header.ts';
import { doubleTap, PHONE, tap } from '../../support/phone.ts';
import { button, openWith } from '../../support/saved.ts';

test.use({ viewport: { width: 360, height: 740 } });

const TRACKER = '/en/civil-war/tracker/';
const TO_F4 = 'next next initiative:1 skip next next';

async function play(page: Page, choices: string, step?: string) {
  for (const choice of choices.split(' ')) await page.locator(`[data-choice="${choice}"]`).click();
  if (step) await expectStep(page, step);
}
const expectStep = (page: Page, step: string) =>
  expect(page.locator('[data-step]')).toHaveAttribute('data-step', step);
const press = (page: Page, name: string) => page.getByRole('button', { name }).first().click();

test('a full turn with a kept initiative and a reaction, reloaded midway', async ({ page }) => {
  await page.goto(TRACKER);
  await play(page, TO_F4, 'F4.1');
  await play(page, 'activate:0 attack next react:1 passed', 'F4.3');
  await page.reload();
  await expect(page.locator('[data-side="0"] [data-state="pending"]')).toContainText('II Corps');
  await play(page, 'next next', 'F4.5');
  await expect(page.locator('[data-note="keep-initiative"]')).toContainText('Ruling');
  expect((await axeOn(page).include('main').analyze()).violations).toEqual([]);
  await play(page, 'kept activate:1 no-attack next', 'F4.6');
  await expect(page.locator('.keep-roll')).toContainText('spent');
  await play(page, 'resume:1 next next', 'F4.7');
  await play(page, 'activate:0 failed next next next next next', 'F1.1');
  await expect(page.locator('.turn-progress')).toContainText('Turn 2');
  await page.locator('[data-undo]').click();
  await expectStep(page, 'F5.5');
});

test('the keyboard keeps its place, and each step is announced', async ({ page }) => {
  await page.goto(TRACKER);
  await play(page, 'next');
  for (let presses = 0; presses < 2; presses++) await page.keyboard.press('Enter');
  await expect(page.locator('[data-choice]:focus')).toHaveText('Yes');
  await expect(page.locator('.tracker [aria-live]')).toContainText('F2 Move the patrols');
});

test('typed names stay text, and default names follow the language', async ({ page }) => {
  await page.goto(TRACKER);
  await press(page, 'Armies and turns');
  await page.getByLabel('Name of side 2').fill('<i>{{turn}}</i>');
  await press(page, 'Add a corps');
  await page.getByLabel('Number of turns').pressSequentially('1000');
  await press(page, 'Start');
  await expect(page.locator('#tracker-turns-error')).toContainText('from 1 to 999');
  await expect(page.locator('.turn-progress b')).toHaveText('Turn 1');
  await page.getByLabel('Number of turns').fill('6');
  await press(page, 'Start');
  await play(page, TO_F4);
  await switchLanguage(page, 'pl');
  await expect(page.locator('.turn-progress')).toContainText('Tura 1 z 6');
  await expect(page.locator('.whose-go')).toHaveText('<i>{{turn}}</i>');
  await expect(page.locator('[data-side="0"]')).toContainText(/Unia.*III Korpus/);
});

test('a new game is asked for and set up, and undo says what it takes back', async ({ page }) => {
  await page.goto(TRACKER);
  await play(page, 'next');
  await press(page, 'End the game');
  await expect(page.locator('[data-choice]')).toHaveCount(0);
  await press(page, 'New game');
  await press(page, 'Cancel');
  await expect(page.locator('.game-over')).toBeVisible();
  await press(page, 'New game');
  await press(page, 'Yes, set up a new game');
  await page.getByLabel('Name of side 1').pressSequentially('North');
  await page.getByLabel('Number of turns').fill('8');
  expect((await axeOn(page).include('main').analyze()).violations).toEqual([]);
  await press(page, 'Start');
  await play(page, 'next');
  for (const deed of ['“Next” at F1.1', 'changing the number of turns']) {
    await page.locator('[data-undo]').click();
    await expect(page.locator('[data-said]')).toHaveText(`Undone: ${deed}`);
  }
  await page.reload();
  await page.locator('[data-redo]').click();
  await expect(page.locator('[data-said]')).toContainText('Redone');
  await expect(page.locator('.board')).toContainText(/Turn 1 of 8.*North/);
});

test.describe('on a small phone', () => {
  test.use(PHONE);
  const choice = (page: Page, word: string) => page.locator(`[data-choice="${word}"]`);
  function savedAt(choices: string, corps: number[], turns?: number) {
    const sides = corps.map((count) => ({ name: '', formations: Array(count).fill('') }));
    const tracker = { game: { sides, turns, log: choices.split(' ') }, earlier: [] };
    return JSON.stringify({ format: 1, games: { 'civil-war': { tracker } } });
  }

  for (const lang of ['en', 'es', 'it', 'pl']) {
    test(
      `${lang}: with 7 corps against 6 nothing is hidden, and the last row never moves`,
      { tag: lang === 'pl' ? [] : '@slow' },
      async ({ page }) => {
        await openWith(page, savedAt('next next', [7, 6]), `/${lang}/civil-war/tracker/`);
        const places = new Set<string>();
        const choices =
          'initiative:0 skip next next activate:6 no-attack next no-roll activate:5 attack next react:0 passed';
        for (const word of choices.split(' ')) {
          await tap(choice(page, word));
          const { keys, covered } = await page.evaluate(() => {
            const all = (parts: string) => [...document.querySelectorAll(parts)];
            const isOnTop = (part: Element) => {
              const { x, top, bottom, width } = part.getBoundingClientRect();
              return [top + 2, bottom - 2].every((y) =>
                part.contains(document.elementFromPoint(x + width / 2, y)),
              );
            };
            return {
              keys: JSON.stringify(all('.keys button').map((key) => key.getBoundingClientRect())),
              covered: all('.current-step > *, .turn-dock button')
                .filter((part) => !isOnTop(part))
                .map((part) => part.textContent),
            };
          });
          expect(covered, word).toEqual([]);
          places.add(keys);
        }
        expect(places.size).toBe(1);
      },
    );
  }

  test('a double tap acts once, and a finished game keeps its length', async ({ page }) => {
    const lastPick = `${TO_F4} activate:0 failed no-roll activate:0 failed activate:1 failed`;
    await openWith(page, savedAt(lastPick, [3, 2], 1), TRACKER);
    await tap(button(page, 'Armies and turns'));
    await doubleTap(button(page, 'Remove III Corps'));
    await tap(button(page, 'Add a corps').first());
    await tap(button(page, 'Add a corps').first());
    await doubleTap(button(page, 'Remove IV Corps'));
    await expect(page.locator('.roster').first().locator('.formation')).toHaveCount(3);
    await tap(button(page, 'Remove V Corps'));
    await tap(button(page, 'Back to the game'));
    await doubleTap(button(page, 'Activate II Corps'));
    await expect(page.locator('.question')).toHaveText('Did it pass its order test?');
    for (const word of ['failed', 'next', 'next', 'next', 'next']) await tap(choice(page, word));
    await doubleTap(button(page, 'End the turn'));
    await expect(page.locator('.large')).toHaveText('New game');

    await tap(button(page, 'Armies and turns'));
    await page.getByLabel('Number of turns').fill('');
    await page.getByLabel('Number of turns').pressSequentially('1');
    await tap(button(page, 'Back to the game'));
    await expect(page.locator('.game-over')).toBeVisible();
  });

  test('the screen is kept on from the first tap, if the browser wants one', async ({ page }) => {
    await page.addInitScript(() => {
      let tapped = false;
      addEventListener('pointerdown', () => (tapped = true));
      async function request() {
        document.documentElement.dataset.lock = tapped ? 'held' : 'refused';
        if (!tapped) throw new DOMException('Tap first', 'NotAllowedError');
      }
      Object.defineProperty(navigator, 'wakeLock', { value: { request } });
      localStorage.setItem('vademecum:awake', 'on');
    });
    await page.goto(TRACKER);
    await expect(page.locator('html')).toHaveAttribute('data-lock', 'refused');
    await tap(choice(page, 'next'));
    await expect(page.locator('html')).toHaveAttribute('data-lock', 'held');
    await expect(page.getByLabel('Keep the screen on')).toBeChecked();
  });
});

test('two tabs stay in step', async ({ page, context }) => {
  const second = await context.newPage();
  await Promise.all([page.goto(TRACKER), second.goto('/es/civil-war/tracker/')]);
  await play(page, 'next');
  await expectStep(second, 'F1.2');
  await play(second, 'next');
  await expectStep(page, 'F1.3');
});

test('a saved log that no longer replays is reported and kept', async ({ page }) => {
  await page.goto(TRACKER);
  await play(page, TO_F4);
  await page.evaluate((key) => {
    localStorage.setItem(key, localStorage.getItem(key)!.replace('"skip"', '"scout"'));
  }, KEY);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('only 3 of its 6 choices');
  await press(page, 'Go on from there');
  await expectStep(page, 'F2');
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toContain('"scout"');
});

test('the example opens in the tracker and leaves the saved game alone', async ({ page }) => {
  await page.goto(TRACKER);
  await play(page, 'next', 'F1.2');
  await page.goto('/en/civil-war/example/#reaction');
  await expect(page.locator('.turn-example h2:visible')).toHaveText('Brandt reacts');
  await page.locator('[data-next]').click();
  await expect(page).toHaveURL(/#keep$/);
  expect((await axeOn(page).include('main').analyze()).violations).toEqual([]);
  await page.getByRole('link', { name: 'Open the tracker at this point' }).click();
  await play(page, 'not-kept', 'F4.6');
  await page.reload();
  await expect(page.locator('[data-choice="resume:1"]')).toContainText('Brandt');
  await page.getByRole('link', { name: 'Go to my game' }).click();
  await expectStep(page, 'F1.2');
});

test('the whole example is printed', async ({ page }) => {
  await page.goto('/it/civil-war/example/');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.turn-example .armies:visible')).toHaveCount(10);
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the steps and the example read in full', async ({ page }) => {
    await page.goto('/pl/civil-war/tracker/');
    await page.locator('.without-js a').click();
    await expect(page.getByRole('heading', { name: /^F(2|\d\.\d) / })).toHaveCount(18);
    await page.goto('/pl/civil-war/example/');
    await expect(page.locator('.turn-example h2:visible')).toHaveCount(10);
  });
});
