/** Procedures on the smallest phone, and in the aids round the resolver. */
import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';
import { doubleTap, outOfReach, PHONE, tap } from '../../support/phone.ts';
import { UNFILLED } from '../../support/unfilled.ts';

test.use(PHONE);

const expectResult = (page: Page, result: string) =>
  expect(page.locator('[data-result]')).toHaveAttribute('data-result', result);

async function open(page: Page, url: string, figures: object = {}) {
  await page.goto(url);
  for (const [name, text] of Object.entries(figures))
    await page.locator(`[name=${name}]`).fill(String(text));
}

const count = (page: Page, number: number) => page.locator(`[data-count="${number}"]`);
const face = (page: Page, number: number) => page.locator(`[data-face="${number}"]`);

test('fifteen dice take two taps, on one screen, and are logged as they were told', async ({
  page,
  drills,
}) => {
  await open(page, `${drills.url}en/drills/pool/`, { militia: 3, guards: 12 });
  await doubleTap(count(page, 1));
  await expect(page.getByText('Hits (1–3): how many came up?')).toBeVisible();
  expect(await outOfReach(page, '.dock button, .figures button', 44)).toEqual([]);
  await tap(count(page, 7));
  await expectResult(page, '8');
  await expect(page.locator('.meanings')).toContainText('hits, or more');
  await expectAccessible(page);

  await tap(page.locator('[data-throw="0"]'));
  await tap(count(page, 0));
  await expectResult(page, '7');
  await expect(page).toHaveURL(/dice=1062,/);
  await tap(page.locator('[data-undo]'));
  await expect(page).toHaveURL(/dice=1,/);
  await page.reload();
  await expectResult(page, '8');

  await page.goto(`${drills.url}en/drills/log/`);
  await expect(page.locator('[data-entry]')).toHaveCount(1);
  await expect(page.locator('[data-thrown]')).toContainText('Guards (12d6): Hits 7');
  await tap(page.locator('[data-entry] a'));
  await expectResult(page, '8');
});

test('symbols are counted in turn, or tapped one by one and taken back', async ({
  page,
  drills,
}) => {
  await open(page, `${drills.url}en/drills/symbols/`, { count: 5 });
  await tap(count(page, 2));
  await expect(count(page, 4)).toBeDisabled();
  await tap(count(page, 1));
  await expectResult(page, 'H2R1');

  await tap(page.locator('[data-back]'));
  for (const name of ['Sword', 'Flag', 'Take back the last die', 'Horse', 'Foot', 'Blank', 'Foot'])
    await tap(page.locator('.tray').getByRole('button', { name }));
  await expectResult(page, 'H3R0');
});

test('each throw is asked for only when it is needed, and Roll throws all that is left', async ({
  page,
  drills,
}) => {
  await open(page, `${drills.url}en/drills/morale/`);
  await tap(face(page, 2));
  await expectResult(page, '-');
  await tap(face(page, 5));
  await expect(page.locator('[data-throw][aria-pressed=true]')).toContainText('Morale check');
  await tap(face(page, 1));
  await expectResult(page, 'rout');
  await expect(page.locator('td[aria-current]')).toHaveText(['check morale', 'rout']);

  await open(page, `${drills.url}en/drills/opposed/`, { attackers: 6, defenders: 6 });
  await tap(face(page, 6));
  await tap(page.locator('[data-roll]'));
  await expect(page.locator('[data-throw]')).toContainText(['6d6: 6,', 'Defender']);
  await expect(page.locator('[data-result]')).toHaveAttribute('data-result', /^[0-6]$/);

  await open(page, `${drills.url}en/drills/overrun/`, { attack: 1, defence: 0 });
  await expectResult(page, 'overrun');
  await expect(page.locator('[data-face]')).toHaveCount(0);
});

test('a unit keeps its mark while the sum is typed on', async ({ page, drills }) => {
  await open(page, `${drills.url}en/march/assault/`, { attack: '4+6', defence: 4 });
  await expect(page.locator('.column b')).toHaveText('2:1');
  await tap(page.locator('[data-mark=river] button').nth(1));
  await expect(page.locator('.column b')).toHaveText('1:1');
  await page.locator('[name=attack]').press('End');
  await page.locator('[name=attack]').pressSequentially('+5');
  await expect(page.locator('.column b')).toHaveText('3:1');
  await expect(page).toHaveURL(/attack=4%2B6%3Ariver%2B5/);
  await expectAccessible(page);
});

const LINKS = {
  'drills/exchange/?bonus=2&dice=3,2': 'Loses 2 steps.',
  'drills/factor/?strength=7&dice=6': '11 hits.',
  'drills/sniper/?sniper=true&dice=6': 'A leader is hit.',
  'drills/two-ways/?dice=1,3': 'Lose 10% of the force. Retreats.',
  'drills/wound/?dice=5,5,2': 'Out of action for 2 turns.',
  'drills/two-stage/?dice=5,3': 'The target is knocked out.',
  'drills/retreat/?town=true&dice=3': 'Attacker: Retreats.',
  'drills/weather/?date=1942-01&dice=6': 'Snow, and rivers freeze.',
  'drills/terrain/?terrain=bog': 'Foot: 3 Motor: Prohibited Combat: Attacker halved',
  'march/duel/?attack=5&dice=6,6': 'Doubtful',
  'march/salvo/?guns=2&dice=6,1,2': 'Loses 1 step.',
};

test('every kind answers from a link, with all its words', async ({ page, drills }) => {
  for (const [link, answer] of Object.entries(LINKS)) {
    await page.goto(`${drills.url}en/${link}`);
    await expect(page.locator('[data-result]')).toContainText(answer);
    await expect(page.locator('.outcome .orders')).toBeVisible();
    expect(await page.locator('main').innerText(), link).not.toMatch(UNFILLED);
    await expectNoSidewaysScroll(page);
  }
});

test('a page fetches only the mechanics that its table uses', async ({ page, drills }) => {
  const MECHANICS = /\/(call|check|lookup|pair|pool|throw|units|value|Throws|Units)\.[^/]*\.js$/;
  async function fetchedBy(table: string) {
    const names = new Set();
    const listen = (request) => names.add(MECHANICS.exec(request.url())?.[1]);
    page.on('request', listen);
    await page.goto(`${drills.url}en/${table}`);
    await expect(page.locator('.outcome .grounds')).toBeAttached();
    page.off('request', listen);
    return [...names].filter(Boolean).sort();
  }
  expect(await fetchedBy('drills/nerve/?quality=1')).toEqual([]);
  expect(await fetchedBy('drills/pool/?guards=1')).toEqual(['Throws', 'pool']);
  expect(await fetchedBy('march/assault/?attack=1')).toEqual(['Units', 'units']);
});

test('practice deals a pool, an example follows a second chart, and the sheet has the steps', async ({
  page,
  drills,
}) => {
  await page.goto(`${drills.url}en/drills/practice/?table=symbols&seed=a`);
  const dice = await page.locator('.rolled b').innerText();
  const times = (symbols: RegExp) => dice.match(symbols)?.length ?? 0;
  await tap(page.locator(`[data-pick=H${times(/Foot|Sword/g)}R${times(/Flag/g)}]`));
  await expect(page.locator('.marked')).toHaveClass(/right/);

  await page.goto(`${drills.url}en/drills/examples/#morale-step-11`);
  await expect(page.locator('[id="guided:morale"] td[aria-current]')).toHaveText('shaken');

  await page.goto(`${drills.url}en/drills/sheet/`);
  await expect(page.getByText('Hits = Strength × Factor (rounded up).').first()).toBeVisible();
  expect(await page.locator('main').innerText()).not.toMatch(UNFILLED);
});

test('the sentences of a text table can be searched', async ({ page, drills }) => {
  await page.goto(`${drills.url}en/search/?q=rivers+freeze`);
  await expect(page.locator('a[data-hit]').first()).toHaveAttribute('href', /drills\/weather\//);
});

test('a combat that is typed into the search goes through its steps', async ({ page, drills }) => {
  await page.goto(`${drills.url}en/search/?q=overrun+9+vs+3+roll+4`);
  await expect(page.locator('[data-situation]').first()).toHaveAttribute('data-situation', '3');
});
