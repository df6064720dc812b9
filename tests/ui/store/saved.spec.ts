import type { Page } from '@playwright/test';
import { violations } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';
import {
  button,
  downloaded,
  fillStorage,
  openWith,
  savedGames,
  savedText,
} from '../../support/saved.ts';
import { sample } from '../../support/store.ts';

const SAVED = '/en/saved/';
const TURN = '/en/east-front/bombers/?date=1941-09';
const card = (page: Page, game: string) => page.locator(`li[data-game="${game}"]`);
const notice = (page: Page) => page.locator('[data-storage]');
const report = (page: Page) => page.locator('[data-import]');
const advice = (page: Page) => page.locator('[data-advice]');
const COMBAT = '/en/east-front/combat/?attack=13&defence=4';
/** A link is only a try-out until then. */
async function playFrom(page: Page, link: string) {
  await page.goto(link);
  await page.locator('[data-use]').click();
}
const accept = (page: Page) => page.once('dialog', (dialog) => void dialog.accept());

test.use({ viewport: { width: 360, height: 740 } });

/** A whole turn in which each side's one formation fails its order test. */
const WHOLE_TURN =
  'next next initiative:0 skip next next activate:0 failed activate:0 failed next next next next next'.split(
    ' ',
  );

function tracked(...log: string[]) {
  const side = { name: '', formations: [''] };
  const tracker = { game: { sides: [side, side], log }, earlier: [] };
  return JSON.stringify({ format: 1, games: { 'civil-war': { tracker } } });
}

async function importFile(page: Page, text: string | Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import a backup').click(),
  ]);
  await chooser.setFiles({
    name: 'a.json',
    mimeType: 'application/json',
    buffer: Buffer.from(text),
  });
}

async function flyTwice(page: Page) {
  await button(page, /^Fly a bomber/).click();
  await button(page, /^Fly a bomber/).click();
  await expect(page.locator('input[name="flown"]')).toHaveValue('2');
}

test('a backup carries everything to an empty browser', async ({ page }) => {
  await openWith(page, sample('store'), SAVED);
  await expect(card(page, 'east-front')).toContainText('2 log entries');
  const backup = await downloaded(page, button(page, 'Download a backup'));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await importFile(page, backup);
  await expect(card(page, 'civil-war')).toContainText('A game in the turn tracker');
  expect(await savedGames(page)).toEqual(JSON.parse(sample('store')).games);
});

test('an import adds to what is there, and what it replaces can be restored', async ({ page }) => {
  await openWith(page, sample('store'), SAVED);
  await importFile(page, sample('backup'));
  await expect(report(page)).toContainText(/: Soviet → German/);
  expect(await savedText(page)).toBe(sample('store'));
  await button(page, 'Import and replace').click();
  await expect(card(page, 'east-front')).toContainText('4 log entries');
  await expect(card(page, 'sea-lanes')).toContainText('not on this site');
  expect(await savedText(page)).toContain('"side":"german"');
  expect(await violations(page)).toEqual([]);
  await button(page, 'Restore').click();
  expect(await savedText(page)).toContain('"side":"soviet"');
});

test('a bad import says why and changes nothing', async ({ page }) => {
  await openWith(page, sample('store'), SAVED);
  for (const [text, reason] of [
    ['hello', 'not a Vademecum backup'],
    ['{"format":9}', 'needs a newer version'],
    ['{"format":1,"games":{"east-front":{"log":[1]}}}', 'damaged at “east-front/log”'],
    [sample('backup').replace('[6]', '[99]'), 'dice that do not fit its table (99)'],
    [tracked('next', 'nxet'), 'move 2 in the turn tracker, “nxet”'],
    [Buffer.alloc(10_000_001), 'larger than 10 MB'],
  ] as const) {
    await importFile(page, text);
    await expect(report(page)).toContainText(reason);
  }
  expect(await savedText(page)).toBe(sample('store'));
});

test('an older backup says which tracker gives way, and can be declined', async ({ page }) => {
  const now = tracked(...WHOLE_TURN, ...WHOLE_TURN);
  await openWith(page, now, SAVED);
  await importFile(page, tracked('next'));
  await expect(report(page)).toContainText(/turn 3, F1.1, 30 moves → turn 1, F1.2, 1 move/);
  await button(page, 'Cancel').click();
  expect(await savedText(page)).toBe(now);
});

test('a backup is not taken unchecked when the rules do not load', async ({ page, problems }) => {
  problems.allow(/503/);
  await page.route('**/rules.json', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto(SAVED);
  await importFile(page, sample('store'));
  await expect(report(page)).toContainText('could not be loaded');
  expect(await savedText(page)).toBeNull();
  await button(page, 'Try again').click();
  await expect(card(page, 'east-front')).toContainText('2 log entries');
});

test('a backup from before the rules changed can be taken as it stands', async ({ page }) => {
  await page.goto(SAVED);
  await importFile(page, tracked('next', 'scout'));
  await page.getByText('Have the rules changed').click();
  await button(page, 'Take it as it stands').click();
  expect(await savedText(page)).toContain('scout');
});

test('Clear asks, and is undone after more play and a language switch', async ({ page }) => {
  await openWith(page, sample('store'), SAVED);
  page.once('dialog', (dialog) => void dialog.dismiss());
  await button(card(page, 'civil-war'), /^Clear/).click();
  expect(await savedText(page)).toBe(sample('store'));
  accept(page);
  await button(card(page, 'civil-war'), /^Clear/).click();
  expect(Object.keys(await savedGames(page))).toEqual(['east-front']);
  await page.goto('/en/civil-war/tracker/');
  await page.locator('[data-choice=next]').click();
  await page.goto('/pl/saved/');
  await button(page, /^Cofnij/).click();
  expect(await savedGames(page)).toEqual(JSON.parse(sample('store')).games);
  await expect(page.locator('[data-copy]')).toContainText('tura 1, F1.2, 1 ruch');
});

test('the game that a new one replaced can be restored, even once discarded', async ({ page }) => {
  await openWith(page, tracked(...WHOLE_TURN), '/en/civil-war/tracker/');
  await button(page, /^New game/).click();
  await button(page, 'Yes, set up a new game').click();
  await button(page, 'Start').click();
  await page.locator('[data-choice=next]').click();
  await page.goto(SAVED);
  accept(page);
  await button(page, 'Discard').click();
  await expect(page.locator('[data-copy]')).toBeHidden();
  await page.reload();
  await button(page, 'Bring it back').click();
  await button(page, 'Restore').click();
  await expect(card(page, 'civil-war')).toContainText('turn 2, F1.1');
});

test('with storage full, a warning stays in view and leaving asks first', async ({ page }) => {
  await playFrom(page, COMBAT);
  await fillStorage(page);
  await button(page, /^Roll/).click();
  await expect(notice(page)).toBeInViewport({ ratio: 1 });
  await expect(button(page, /^Roll/)).toBeInViewport();
  await page.locator('footer').last().scrollIntoViewIfNeeded();
  await expect(notice(page)).toBeInViewport({ ratio: 1 });
  expect((await notice(page).boundingBox())!.y, 'under the header').toBe(48);
  const asked = page.waitForEvent('dialog');
  await page.evaluate(() => void setTimeout(() => location.assign('../log/')));
  expect((await asked).type()).toBe('beforeunload');
  await (await asked).dismiss();
  expect(await downloaded(page, button(page, 'Download a backup'))).toContain('"attack":"13"');
});

test('the warning needs no network, and a link asks on an iPhone', async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperties(navigator, {
      standalone: { value: false },
      maxTouchPoints: { value: 5 },
    }),
  );
  const { promise: arrived, resolve: arrive } = Promise.withResolvers();
  await page.route('**/_astro/notices*', (route) => arrived.then(() => route.continue()));
  await playFrom(page, COMBAT);
  await fillStorage(page);
  await button(page, /^Roll/).click();
  await expect(page.locator('#toast')).toHaveText('Your play is not being saved');
  arrive(true);
  await expect(notice(page)).toBeVisible();
  await expect(page.locator('#toast')).toBeEmpty();
  const questions: string[] = [];
  page.on('dialog', (dialog) => questions.push(dialog.message()) && void dialog.dismiss());
  await page.getByRole('link', { name: 'All games' }).last().click();
  expect(questions).toEqual([expect.stringContaining('Leave anyway?')]);
});

for (const granted of [true, false]) {
  test(`a browser that ${granted ? 'keeps storage gets no' : 'may erase it gets one'} advice`, async ({
    page,
  }) => {
    let asked = 0;
    await page.exposeFunction('persist', () => ++asked && granted);
    await page.addInitScript('navigator.storage.persist = () => persist()');
    await playFrom(page, COMBAT);
    await page.locator('[name=river]').check();
    expect(asked).toBe(0);
    const roll = button(page, /^Roll/);
    await roll.evaluate((control) => control.scrollIntoView({ block: 'center' }));
    const before = (await roll.boundingBox())!.y;
    await roll.click();
    await expect.poll(() => asked).toBe(1);
    if (!granted) {
      await expect(page.locator('[data-contents]')).toHaveAccessibleDescription(/^Back up/);
      await expect(advice(page)).toBeHidden();
      expect(Math.abs((await roll.boundingBox())!.y - before)).toBeLessThan(2);
      await page.locator('[data-contents]').click();
      expect(await downloaded(page, button(advice(page), 'Download a backup'))).toContain('"dice"');
      await button(advice(page), 'Close').click();
      await expect(advice(page)).toBeHidden();
      await page.reload();
      await button(page, /^Roll/).click();
    }
    await page.waitForLoadState('networkidle');
    await expect(advice(page)).toHaveCount(0);
  });
}

test('with storage blocked, play goes on and can be downloaded', async ({ page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, name, { get });
  });
  await playFrom(page, TURN);
  await flyTwice(page);
  await expect(notice(page)).toContainText('blocks saving');
  expect(await downloaded(page, button(page, 'Download a backup'))).toContain('flown=2');
  accept(page);
  await page.goto(SAVED);
  await expect(notice(page)).toContainText('blocks saving');
});

test('with storage full, play goes on and is saved once another tab makes room', async ({
  page,
  context,
}) => {
  await page.goto(TURN);
  await fillStorage(page);
  await page.locator('[data-use]').click();
  await flyTwice(page);
  await expect(notice(page)).toContainText('no room left');
  const other = await context.newPage();
  await other.goto('/en/');
  await other.evaluate(() => localStorage.removeItem('filler'));
  await expect(notice(page)).toBeHidden();
  expect(await savedText(page)).toContain('flown=2');
});

for (const [flaw, text] of [
  ['corrupt', '{"format":1,"games":{"east-fr'],
  ['newer', '{"format":2,"campaigns":[]}'],
] as const) {
  test(`${flaw} data is reported, and can be downloaded after more play`, async ({ page }) => {
    await openWith(page, text, TURN);
    await expect(notice(page)).toHaveAttribute('data-storage', flaw);
    await page.locator('[data-use]').click();
    await flyTwice(page);
    await notice(page).getByRole('link').click();
    expect(await downloaded(page, button(page, /^Download$/))).toBe(text);
  });
}

test('data that cannot be kept aside stays until the player discards it', async ({ page }) => {
  await openWith(page, 'damaged', '/en/');
  await fillStorage(page);
  await playFrom(page, TURN);
  await flyTwice(page);
  await expect(notice(page)).toContainText('left untouched');
  accept(page);
  await page.goto(SAVED);
  expect(await downloaded(page, button(page, /^Download$/))).toBe('damaged');
  accept(page);
  await button(page, 'Discard').click();
  await expect(page.locator('[data-copy]')).toBeHidden();
  expect(await savedText(page)).not.toBe('damaged');
});
