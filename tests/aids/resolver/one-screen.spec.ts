/** A combat on the smallest phone: all of it in view, and nothing moving under the thumb. */
import type { Page } from '@playwright/test';
import { expectNoSidewaysScroll } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';
import { doubleTap, outOfReach, PHONE, tap } from '../../support/phone.ts';
import { openWith, savedGames } from '../../support/saved.ts';

test.use(PHONE);

const DOCKED = '[data-dice=first] [data-face], [data-next], [data-undo], [data-roll]';
const COMMON = '.resolver :is(.figures, .steps, .modifiers:not(.rare)) :is(input, a, button)';

const placesOf = (page: Page) =>
  page
    .locator(DOCKED)
    .evaluateAll((all) => all.map((each) => JSON.stringify(each.getBoundingClientRect())));

async function fight(page: Page, figures: object, faces: number[], result: string) {
  await expect(page.locator('[data-result]')).toHaveAttribute('data-result', 'invalid');
  const places = await placesOf(page);
  for (const [name, text] of Object.entries(figures))
    await page.locator(`[name=${name}]`).fill(String(text));
  for (const [at, face] of faces.entries())
    await tap(page.locator(`[data-face="${face}"]`).nth(at));
  await expect(page.locator('[data-result]')).toHaveAttribute('data-result', result);
  expect(await placesOf(page)).toEqual(places);
  expect(await outOfReach(page, `${DOCKED}, [data-result]`)).toEqual([]);
  expect(
    await page
      .locator('.answer p')
      .first()
      .evaluate((short) => short.scrollHeight - short.clientHeight),
    'orders cut off',
  ).toBeLessThan(5);
}

const SAVED = JSON.stringify({
  format: 1,
  games: { 'east-front': { settings: { date: '1941-09' } } },
});

// Each result is the sheet's, and among its wordiest.
const RESOLVERS = [
  ['east-front/combat', { attack: 12, defence: 4 }, [2], 'BR'],
  ['east-front/blitzkrieg', { attack: 12, defence: 2 }, [5], 'D1+2'],
  ['alpine-front/bombardment', { firepower: 26 }, [1], '2D2T'],
  ['alpine-front/assault', { attack: 4, defence: 4 }, [3], '1D1R/1D1'],
  ['direct-fire/fire', { range: 3, defence: 5 }, [4, 4], 'loss'],
  ['direct-fire/opportunity', { range: 3, defence: 5 }, [5, 3], 'miss'],
] as const;

for (const lang of ['en', 'es', 'it', 'pl'])
  test(
    `every resolver is one screen in ${lang}`,
    { tag: lang === 'es' ? [] : '@slow' },
    async ({ page }) => {
      await openWith(page, SAVED, `/${lang}/`);
      for (const [path, figures, faces, result] of RESOLVERS)
        await test.step(path, async () => {
          await page.goto(`/${lang}/${path}/`);
          if (path.endsWith('blitzkrieg')) await page.locator('[name=armourOnly]').check();
          await fight(page, figures, [...faces], result);
          expect(await outOfReach(page, COMMON, 43.9)).toEqual([]);
          expect(await outOfReach(page, DOCKED, 43.9)).toEqual([]);
          await tap(page.locator('[data-next]'));
          await expect(page.locator('[data-result]')).toHaveAttribute('data-result', 'invalid');
          expect(await page.evaluate(() => scrollY)).toBe(0);
          await expectNoSidewaysScroll(page);
        });
    },
  );

test('with a second language, and with the keypad open, it is still one screen', async ({
  page,
}) => {
  await page.addInitScript(() => localStorage.setItem('vademecum:second', 'it'));
  await page.goto('/pl/alpine-front/assault/');
  await fight(page, { attack: 4, defence: 4 }, [3], '1D1R/1D1');
  await expect(page.locator('[data-result] [lang=it]')).toContainText('Si ritira');
  expect(await outOfReach(page, '.figures input')).toEqual([]);

  await page.goto('/pl/east-front/combat/');
  await tap(page.locator('[name=attack]'));
  // As on an iPhone, the keypad leaves the page its size.
  await page.evaluate(() => {
    Object.defineProperty(visualViewport, 'height', { value: 340 });
    visualViewport.dispatchEvent(new Event('resize'));
  });
  await fight(page, { attack: 12, defence: 4 }, [2], 'BR');
  const { y, height } = await page.locator('[data-next]').boundingBox();
  expect(y + height).toBeLessThanOrEqual(340);
  await expect.poll(() => outOfReach(page, '.figures input')).toEqual([]);
  await tap(page.locator('[data-next]'));
  await expect(page.locator('[name=attack]')).toBeFocused();
});

test('of twenty modifiers the first are one tap and the rest two, and whatever is set stays in view', async ({
  page,
  club,
}) => {
  await page.goto(`${club.url}en/events/crowded/`);
  await fight(page, { attack: 8, defence: 4 }, [4, 4], 'D');
  expect(await outOfReach(page, COMMON, 43.9)).toEqual([]);
  await tap(page.locator('[name=mod1]'));
  await tap(page.locator('[data-more]'));
  expect(await outOfReach(page, '[name=mod20]')).toEqual([]);
  await tap(page.locator('[name=mod20]'));
  await page.locator('select[name=unit]').selectOption('kind24');
  await expect(page.locator('[data-result]')).toHaveAttribute('data-result', 'A');
  await page.evaluate(() => scrollTo(0, 9999));
  await expect(page.locator('[data-set]')).toHaveText(
    'Uphill at ford 1 · Uphill at ford 20 · Kind 24',
  );
  expect(await outOfReach(page, `${DOCKED}, .summary`)).toEqual([]);
  await tap(page.locator('[data-next]'));
  await expect(page.locator('[data-set]')).toBeEmpty();
  expect(await outOfReach(page, COMMON)).toEqual([]);
});

test('a double tap does what one tap does', async ({ page }) => {
  await page.goto('/en/east-front/combat/');
  await fight(page, { attack: 12, defence: 4 }, [7], 'D2');
  await doubleTap(page.locator('[name=river]'));
  await doubleTap(page.getByRole('button', { name: 'Stukas or Shturmoviks: one more' }));
  await doubleTap(page.locator('[data-next]'));
  await doubleTap(page.locator('[data-undo]'));
  await expect(page.locator('[data-result]')).toHaveAttribute('data-result', 'D3');
  const inputs = { attack: '12', defence: '4', air: '1', river: 'true' };
  expect((await savedGames(page))['east-front'].log).toMatchObject([{ inputs }]);
  await page.goto('/en/east-front/log/');
  await doubleTap(page.getByRole('button', { name: /^Delete/ }));
  expect((await savedGames(page))['east-front'].log).toEqual([]);
});

test('the keyboard’s focus is never under the dock', { tag: '@slow' }, async ({ page }) => {
  await page.goto('/en/east-front/combat/?attack=12&defence=2&air=2&armourOnly=true&date=1942-05');
  await expect(page.locator('.bars')).toHaveCount(2);
  await page.locator('[data-more]').press('Enter');
  for (let presses = 0; presses < 45; presses++) {
    await page.keyboard.press('Tab');
    await expect
      .poll(() => outOfReach(page, ':is(input, button, summary, .button):focus'))
      .toEqual([]);
  }
});
