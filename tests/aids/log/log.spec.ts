import type { Page } from '@playwright/test';
import { violations } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';
import { button, downloaded, openWith, savedGames, savedText } from '../../support/saved.ts';
import { entry, sample } from '../../support/store.ts';

const LOG = '/en/east-front/log/';
const entries = (page: Page) => page.locator('[data-entry]');

test('an empty log leads to the tables', async ({ page }) => {
  await page.goto(LOG);
  await page.locator('.empty').getByRole('link', { name: 'Combat results table' }).click();
  await expect(page).toHaveURL(/\/combat\/$/);
});

test('entries stand newest first, in words, and reopen', async ({ page }) => {
  await openWith(page, sample('store'), LOG);
  await expect(entries(page)).toHaveText([
    /^DE.*Attack: 8 · Defence: 2 · Terrain: Forest · All attack across a river.*Rolled here/,
    /^X2.*Column 3:1 · Attack: 13 · Defence: 4.*Real dice/,
  ]);
  await expect(entries(page).last().getByRole('img', { name: '6' })).toBeVisible();
  expect(await violations(page)).toEqual([]);
  await entries(page).last().getByRole('link').click();
  await expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', 'X2');
});

test('an entry carries the marks of the rulings and doubts behind its result', async ({ page }) => {
  const log = [
    entry('plain', 1),
    { ...entry('nine-to-one', 2), inputs: { attack: '9', defence: '1' }, result: 'DE*' },
    {
      ...entry('row-0', 3),
      inputs: { attack: '6', defence: '1', river: 'true' },
      dice: [1],
      result: 'D1',
    },
  ];
  await openWith(page, JSON.stringify({ format: 1, games: { 'east-front': { log } } }), LOG);
  await expect(page.locator('[data-entry=row-0] .badge')).toHaveText(['Doubtful']);
  await expect(page.locator('[data-entry=nine-to-one] .badge')).toHaveText(['Ruling']);
  await expect(page.locator('[data-entry=plain] .badge')).toHaveCount(0);
});

test('an entry of a table that is gone still shows, as text', async ({ page }) => {
  await openWith(page, sample('backup'), LOG);
  await expect(entries(page).first()).toHaveText(/P1partisans.*bands: <b>2<\/b>.*no longer/);
  await expect(entries(page).first().getByRole('link')).toHaveCount(0);
});

test('a deleted entry comes back with the same key', async ({ page }) => {
  await openWith(page, sample('store'), LOG);
  await button(entries(page).last(), /^Delete/).press('Enter');
  await expect(button(page, /^Undo/)).toBeFocused();
  expect(await savedText(page)).not.toContain('"a1"');
  await page.keyboard.press('Enter');
  expect(await savedGames(page)).toEqual(JSON.parse(sample('store')).games);
});

test('a deleted entry can be restored after a reload, in another language', async ({ page }) => {
  await openWith(page, sample('store'), LOG);
  await button(entries(page).last(), /^Delete/).click();
  await page.goto('/es/east-front/log/');
  await expect(entries(page)).toHaveCount(1);
  await page.getByRole('link', { name: 'Restaurar tiradas borradas (1)' }).click();
  await expect(page.locator('[data-copy=deleted]')).toContainText('X2 (6)');
  await button(page, 'Restaurar').click();
  expect(await savedGames(page)).toEqual(JSON.parse(sample('store')).games);
});

test(
  'two tabs that fight 200 combats each at once keep all 400',
  { tag: '@slow' },
  async ({ page, context }) => {
    const tabs = [page, await context.newPage()];
    for (const [at, tab] of tabs.entries()) {
      await tab.goto('/en/alpine-front/bombardment/');
      await tab.locator('[name=firepower]').fill(String(36 + at));
    }
    const roll = async (control: HTMLElement) => {
      for (let rolls = 0; rolls < 200; rolls++) {
        document.querySelector<HTMLElement>('.onward')?.click();
        await Promise.resolve();
        control.click();
        // In bursts, during which the tab hears nothing of the other.
        await (rolls % 5 === 0 ? new Promise((done) => setTimeout(done)) : Promise.resolve());
      }
    };
    // Each is left as soon as its last die has fallen.
    await Promise.all(
      tabs.map((tab) =>
        button(tab, /^Roll/)
          .evaluate(roll)
          .then(() => tab.goto('/en/alpine-front/log/')),
      ),
    );
    for (const tab of tabs) await expect(tab.locator('.summary')).toContainText('400 entries');
    await expect.poll(async () => (await savedGames(page))['alpine-front'].log.length).toBe(400);
    const { log } = (await savedGames(page))['alpine-front'];
    const attacks = log.toSorted((a, b) => a.at - b.at).map(({ inputs }) => inputs.firepower);
    expect(new Set(attacks.slice(0, 200)).size, 'the tabs rolled at the same time').toBe(2);
  },
);

test('combats from two tabs both reach an open log, which groups them by turn and saves them', async ({
  page,
  context,
}) => {
  await page.goto(LOG);
  const tabs = [await context.newPage(), await context.newPage()];
  for (const [at, tab] of tabs.entries()) {
    await tab.goto('/en/east-front/combat/');
    await tab.locator('[name=date]').selectOption(['1942-02', '1941-10'][at]);
    await tab.locator('[name=attack]').fill('13');
    await tab.locator('[name=defence]').fill('4');
    await tab.locator(`[data-face="${6 + at}"]`).click();
    await expect(entries(page)).toHaveCount(at + 1);
  }
  await expect(entries(page)).toHaveText([
    /^D2.*German · Sep.*Oct 1941 · Impulse\s1 · Clear/,
    /^X2/,
  ]);
  await page.getByLabel('Group by turn').check();
  await page.reload();
  await expect(page.locator('h2.turn')).toHaveText([
    /Jan.*Feb 1942 1 entry/,
    /Sep.*Oct 1941 1 entry/,
  ]);
  expect(await downloaded(page, button(page, 'Save as CSV'))).toMatch(
    /"'3:1","6","Real dice","X2"/,
  );
});

test('a page that returns from the back/forward cache catches up', async ({ page }) => {
  await page.goto(LOG);
  await expect(page.locator('.empty')).toBeVisible();
  // A page hears no storage event for its own write, just as a cached page hears none.
  await page.evaluate((text) => {
    localStorage.setItem('vademecum:store', text);
    dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }));
  }, sample('store'));
  await expect(entries(page)).toHaveCount(2);
});

test('10,000 combats are shown a page at a time', async ({ page }) => {
  const log = Array.from({ length: 10_000 }, (_, at) => entry(`e${at}`, at));
  await openWith(page, JSON.stringify({ format: 1, games: { 'east-front': { log } } }), LOG);
  await expect(entries(page)).toHaveCount(20);
  await button(page, 'Older').click();
  await page.reload();
  await expect(entries(page).first()).toHaveAttribute('data-entry', 'e9979');
  await button(page, 'Oldest').click();
  await expect(entries(page).last()).toHaveAttribute('data-entry', 'e0');
});
