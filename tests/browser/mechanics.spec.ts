// The invented game's tables in the widgets. Every expected result was worked on paper from its grids.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectNoSidewaysScroll } from '../support/access.ts';
import { expect, test } from '../support/fixtures.ts';
import { buildAndServe, folderWith } from '../support/site.ts';

test.use({ viewport: { width: 360, height: 740 } });
test.describe.configure({ mode: 'default' });

const TRIALS = join(import.meta.dirname, '../fixtures/mechanics');
const LONG = 'The commander falls ill and nobody moves this turn';
const rows = Array.from({ length: 30 }, (_, at) => `${at + 1}\t${LONG}\tCalm`);
const WORDY_AND_TALL = {
  'games/trials/tables/events.tsv': ['plain\t..2\t3..', 'hills\t..4\t5..', ...rows].join('\n'),
  'games/trials/tables/events.yaml': `dice: 1d30
inputs: [attack, { id: terrain, type: choice, options: [plain, hills] }]
columns: { input: attack, headersBy: terrain }
rows: { roll: total }
legend: [{ code: ${LONG} }, { code: Calm }]`,
  'games/trials/en/strings.yaml': readFileSync(join(TRIALS, 'games/trials/en/strings.yaml'), 'utf8')
    .replace(/^legend:/m, `legend:\n  ${LONG}: Nobody moves.\n  Calm: Nothing happens.`)
    .replace(/^tables:/m, 'tables:\n  events: { name: Events }'),
  'games/trials/en/events.mdx': '---\ntitle: Events\n---\n\n<Resolver table="events" />\n',
};

let site: Awaited<ReturnType<typeof buildAndServe>>;
test.beforeAll(async () => {
  test.setTimeout(180_000);
  const folder = folderWith(WORDY_AND_TALL, TRIALS);
  site = await buildAndServe({ content: folder.path }).finally(folder.remove);
});
test.afterAll(() => site.close());

const COMBATS = [
  { table: 'melee', query: 'attack=5&defence=4', faces: [6, 6], result: 'D2L' },
  { table: 'siege', query: 'attack=3&defence=1', faces: [100], result: 'D3' },
  { table: 'volley', query: 'muskets=4&firstVolley=true', faces: [2, 3], result: 'D1' },
  { table: 'patrol', query: 'ground=woods&scouts=2', faces: [9], result: 'A2' },
  { table: 'gunnery', query: 'gun=heavy&range=4&smoke=true', faces: [4, 4], result: 'miss' },
  { table: 'shelling', query: 'morale=12', faces: [3, 6, 6], result: 'rout' },
  { table: 'rally', query: 'general=true', faces: [6, 6, 6], result: 'steady' },
];

for (const { table, query, faces, result } of COMBATS) {
  test(`${table} takes the dice ${faces} and gives ${result}`, async ({ page }) => {
    await page.goto(`${site.url}en/trials/${table}/?${query}`);
    const answer = page.locator('[data-result]').first();
    for (const [at, face] of faces.entries()) {
      await expect(answer).toHaveAttribute('data-result', 'needs-roll');
      const die = page.locator('.tray > .field').nth(at);
      if (face > 20) await die.locator('select').selectOption(String(face));
      else await die.getByRole('button', { name: String(face), exact: true }).click();
    }
    await expect(answer).toHaveAttribute('data-result', result);
    await expectNoSidewaysScroll(page);
  });

  test(`${table} can be practised to the end of a round`, async ({ page }) => {
    await page.goto(`${site.url}en/trials/practice/?table=${table}&seed=1`);
    const picks = page.locator('[data-pick]');
    await picks.first().click();
    while (await picks.count()) await picks.first().click();
    await expect(page.locator('.score')).toHaveText(/[01] of 1/);
    expect(await page.locator('main').innerText()).not.toMatch(/{{|undefined|NaN|\w\.[a-z]{3}/);
  });
}

test('the column shown is the one that the dice shifted to', async ({ page }) => {
  await page.goto(`${site.url}en/trials/volley/?muskets=4&raw=true&dice=3,3`);
  await expect(page.locator('.column b')).toHaveText('2');
});

test('long results wrap, and every line of headers stays over a tall grid', async ({ page }) => {
  await page.goto(`${site.url}en/trials/events/?attack=1&dice=29`);
  await expect(page.locator('[data-result]')).toHaveAttribute('data-result', LONG);
  await expectNoSidewaysScroll(page);
  await page.locator('.full-table .scroller').scrollIntoViewIfNeeded();
  await expect(page.locator('td[aria-current]')).toBeInViewport({ ratio: 0.95 });
  await page.locator('thead .lit').click({ trial: true });
  await expect(page.locator('td[aria-current]')).toBeInViewport();
});
