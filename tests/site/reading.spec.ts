import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from '../support/access.ts';
import { expect, test } from '../support/fixtures.ts';
import { chooseSecond, openContents, switchLanguage } from '../support/header.ts';
import { doubleTap, PHONE, tap } from '../support/phone.ts';

test.use(PHONE);

const rule = (page: Page, number: string) => page.locator(`main [data-rule="${number}"]`);
const scrolled = (page: Page) => page.evaluate(() => Math.round(scrollY));

test('a cited rule opens in place, its own references too, and the reader stays where they were', async ({
  page,
  club,
}) => {
  await page.goto(`${club.url}en/two-rivers/combat/#advance`);
  const [popUp, link] = [
    page.locator('dialog[open]'),
    rule(page, '4.6.2').locator('.cite').first(),
  ];
  await link.scrollIntoViewIfNeeded();
  const place = await scrolled(page);

  await doubleTap(link);
  await expect(popUp).toContainText('A unit must stop when it enters an enemy zone.');
  await expect(popUp.locator('.cited-by')).toContainText('4.6.2');
  await expectAccessible(page);
  await tap(popUp.getByRole('link', { name: '4.6.2' }));
  await expect(popUp).toContainText('may advance into it at once');
  await tap(popUp.getByRole('button', { name: 'Back to the previous rule' }));
  await expect(popUp).toContainText('A unit must stop');

  await page.goBack();
  await expect(popUp).toBeHidden();
  expect(await scrolled(page)).toBe(place);
  await expect(link).toBeFocused();

  await tap(link);
  await tap(popUp.getByRole('link', { name: '4.6.2' }));
  await expect(popUp).toContainText('may advance');
  await tap(popUp.getByRole('link', { name: '3.3.1' }).first());
  await expect(popUp).toContainText('A unit must stop');
  await tap(popUp.getByRole('link', { name: 'Go to this rule' }));
  await expect(page).toHaveURL(/movement\/#stopping$/);
  await page.goBack();
  await expect(link).toBeInViewport();
  await expect(popUp).toBeHidden();
});

test('a rule from another page brings its table, its picture and its footnote', async ({
  page,
  club,
}) => {
  await page.goto(`${club.url}en/two-rivers/movement/`);
  await expect(rule(page, '3.2').locator('p').first()).toContainText('1.5 hexes');
  await expect(rule(page, '3.2').getByRole('link', { name: '1.5' })).toHaveCount(0);
  const popUp = page.locator('dialog.cited');
  await tap(rule(page, '3.1').getByRole('link', { name: '1.3' }));
  await expect(
    popUp
      .getByRole('cell', { name: 'Cavalry' })
      .or(popUp.getByRole('rowheader', { name: 'Cavalry' })),
  ).toHaveCSS('border-top-width', '1px');
  await page.keyboard.press('Escape');

  // Nothing in the book cites these two.
  await rule(page, '3.1')
    .locator('.cite')
    .first()
    .evaluate((link: HTMLAnchorElement) => {
      link.hash = '#needs';
      link.dataset.range = 'needs map';
    });
  await tap(rule(page, '3.1').locator('.cite').first());
  await expect(popUp).toContainText('Squares of card will do.');
  await tap(popUp.locator('.enlarge'));
  await expect(page.locator('dialog.viewer')).toBeVisible();
  await page.goBack();
  await expect(page.locator('dialog.viewer')).toHaveCount(0);
  await expect(popUp).toBeVisible();
});

test('a range of steps opens whole', async ({ page }) => {
  await page.goto('/pl/civil-war/?rule=f4.5');
  await tap(rule(page, 'F4.5').getByRole('link', { name: 'F4.1' }));
  await expect(page.locator('dialog[open] .number')).toHaveText(['F4.1', 'F4.2', 'F4.3', 'F4.4']);
  await page.keyboard.press('Escape');
  await expect(rule(page, 'F4.5')).toBeInViewport();
  // Closing it has taken its step out of the history, and ?rule= has left none.
  await expect.poll(() => page.evaluate(() => history.state?.cited)).toBeUndefined();
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('a rule is reached by its number, kept in another language and paired with its twin', async ({
  page,
  club,
}) => {
  await page.goto(`${club.url}en/two-rivers/?rule=9.9`);
  await expect(page.getByRole('alert')).toHaveText('This book has no rule 9.9.');
  await page.getByLabel('Rule number').fill('1.1');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/basics\/#needs$/);

  await rule(page, '1.3').evaluate((box) => box.scrollIntoView());
  await switchLanguage(page, 'es');
  await expect(page).toHaveURL(/es\/two-rivers\/basics\/#units$/);
  await chooseSecond(page, 'en');
  await expect(rule(page, '1.3.1').locator('.twin')).toContainText('the strength that is face up');
  await tap(rule(page, '1.2.1').getByRole('link', { name: '3.2' }).first());
  await expect(page.locator('dialog[open] .twin').first()).toContainText('A woods hex counts');
  await expectNoSidewaysScroll(page);
});

test('the contents show where the reader is, and fold out any chapter', async ({ page, club }) => {
  await page.goto(`${club.url}en/two-rivers/movement/#crossing`);
  await openContents(page);
  const menu = page.locator('.menu:visible');
  await expect(menu.locator('[aria-current=location]')).toContainText('3.2.1 Crossing a river');
  await expect(menu.locator('[aria-current=location]')).toBeInViewport();
  await expect(menu.getByRole('link', { name: /^3\.3\.1/ })).toBeHidden();
  await expectAccessible(page);

  await tap(menu.getByRole('button', { name: 'Rules in 5 Victory' }));
  await tap(menu.getByRole('link', { name: '5.2 Winning' }));
  await expect(rule(page, '5.2')).toBeInViewport();
  await expect(page.locator('a[rel=next]')).toHaveCount(0);
  await tap(page.locator('a[rel=prev]'));
  await expect(page.locator('h1')).toHaveText('4 Combat');
});
