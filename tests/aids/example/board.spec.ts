import type { Page } from '@playwright/test';
import { expectAccessibleInUse } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';
import { readPdf } from '../../support/pdf.ts';
import { outOfReach, PHONE, tap } from '../../support/phone.ts';
import { savedText } from '../../support/saved.ts';

test.use(PHONE);

const RIVER = '/en/east-front/on-the-map/';
const replay = (page: Page, id: string) => page.locator(`[id="replay:${id}"]`);
const counter = (page: Page, id: string, unit: string) =>
  replay(page, id).locator(`.stepper-head [data-unit="${unit}"]`);

async function open(page: Page, address: string) {
  await page.goto(address);
  await expect(page.locator('.stepper-bar').last()).not.toHaveAttribute('disabled');
}

for (const [lang, game, id, steps] of [
  ['pl', 'east-front', 'river', 4],
  ['es', 'alpine-front', 'wood', 6],
] as const)
  test(`${lang}, ${game}: the board and each step's words are in view together`, async ({
    page,
  }) => {
    await open(page, `/${lang}/${game}/on-the-map/`);
    const example = replay(page, id);
    await expect(example.locator('.stepper-head figcaption')).toHaveText(/Wymyślona|inventada/);
    for (let step = 1; step < steps; step++) {
      await tap(example.locator('[data-next]'));
      for (const part of ['.stepper-head', '.current > .rule > p'])
        await expect(example.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
  });

test('the board stays while a long step scrolls, and the next step starts at its top', async ({
  page,
}) => {
  await open(page, '/it/alpine-front/on-the-map/#step-assault');
  const example = replay(page, 'wood');
  await example.locator('.in-words').scrollIntoViewIfNeeded();
  await expect(example.locator('.stepper-head')).toBeInViewport({ ratio: 0.99 });
  expect(await outOfReach(page, '#step-assault')).toHaveLength(1);
  await tap(example.locator('[data-back]'));
  await expect.poll(() => outOfReach(page, '#step-defensive-fire')).toEqual([]);
});

test('another result ends the printed story, and the same one does not', async ({ page }) => {
  await open(page, `${RIVER}?blitzkrieg=1#step-attack`);
  const river = replay(page, 'river');
  await river.locator('[data-what-if]').click();
  await expect(river.locator('.what-if')).toBeVisible();
  await expect.poll(() => outOfReach(page, '.what-if [data-face]', 44)).toEqual([]);
  await river.locator('[data-face="9"]').click();
  await expect(river.locator('[data-result]')).toHaveText('DE');
  await expect(river.locator('figcaption:visible')).toHaveText('The example stops here');
  await expect(page).toHaveURL(/\?blitzkrieg=1&attack=9#step-attack$/);
  await page.reload();
  await tap(river.locator('[data-next]'));
  await expect(river.locator('[data-sequel]')).toContainText('no longer follows');
  await expect(river.locator('.current > .rule > p')).toBeHidden();
  await expect(counter(page, 'river', 'c').locator('.figures')).toHaveText('2');

  await tap(river.locator('[data-back]'));
  await river.locator('[data-what-if]').click();
  await river.locator('[data-face="5"]').click();
  await expect(river.locator('[data-sequel]')).toContainText('goes on as written');
  await tap(river.locator('[data-next]'));
  await expect(river.locator('.current > .rule > p')).toBeVisible();
  await expect(counter(page, 'river', 'c').locator('.figures')).toHaveText('1');
  await river.getByRole('button', { name: 'Back to the example' }).click();
  await expect(page).toHaveURL(/\?blitzkrieg=1#step-losses$/);
  expect(await savedText(page)).toBeNull();
});

test('a combat opens in the resolver with each counter’s strength', async ({ page }) => {
  await open(page, `${RIVER}#step-attack`);
  await replay(page, 'river').locator('[data-what-if]').click();
  await page.locator('.onward').click();
  await expect(page.locator('[name=attack]')).toHaveValue('8+5');
  await expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', 'D2');
});

test('a pool is changed a die at a time, on the author’s own picture', async ({ page, drills }) => {
  await open(page, `${drills.url}en/drills/boards/#step-volley`);
  const island = replay(page, 'island');
  const pictures = await island
    .locator('.stepper-head image')
    .evaluateAll((all) => all.map((each) => each.getAttribute('href')));
  expect(pictures).toHaveLength(2);
  for (const picture of pictures)
    expect(
      (await page.request.get(new URL(picture, drills.url).href)).headers()['content-type'],
    ).toBe('image/webp');
  await expect(counter(page, 'island', 'guards')).toHaveAttribute('data-hex', 'Mount Grey');
  await island.locator('[data-what-if]').click();
  await island.locator('[data-die="4"]').click();
  await island.locator('[data-face="3"]').click();
  await expect(island.locator('[data-result]')).toHaveText('3');
  await expect(page).toHaveURL(/\?volley=1,4,2,3,6#/);
});

test('a close-up can be opened out to the whole board', async ({ page, drills }) => {
  await open(page, `${drills.url}en/drills/boards/#step-charge`);
  const board = replay(page, 'yard').locator('.stepper-head').getByRole('img');
  await expect(board).not.toHaveAttribute('viewBox', '-38 -38 376 256');
  await page.getByRole('button', { name: 'Show the whole map' }).click();
  await expect(board).toHaveAttribute('viewBox', '-38 -38 376 256');
});

test('a cited rule brings its diagram, which says in words what it shows', async ({
  page,
  drills,
}) => {
  await open(page, `${drills.url}en/drills/boards/#step-flight`);
  await page.getByRole('link', { name: '7.1', exact: true }).click();
  const diagram = page.locator('dialog .diagram');
  await expect(diagram.getByRole('img').first()).toHaveAccessibleName(
    /1st \(Crown\): square B2, 2\..*Orchard: A1, B1\. Wall: between D3 and E3 \(Keep\);/,
  );
  await expect(diagram.locator('.roll')).toContainText('H1R1');
  const bare = page.locator('[data-rule="7.2"] .diagram');
  await expect(bare.locator('[data-unit=band] .figures')).toHaveText('1-0');
  await expect(bare.locator('.roll')).toHaveCount(0);
});

test('paper has a strip, with each diagram beside its words', async ({ page }) => {
  await page.setViewportSize({ width: 720, height: 900 });
  await open(page, '/en/alpine-front/on-the-map/?bombardment=6#step-assault');
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('.game-board:visible')).toHaveCount(6);
  for (const step of await page.locator('.replay-step').all()) {
    const [board, words] = await Promise.all(
      ['.game-board', '.rule > p'].map((part) => step.locator(part).boundingBox()),
    );
    expect(words.x).toBeGreaterThan(board.x + board.width);
  }
  const { text, pages } = await readPdf(await page.pdf({ format: 'A4' }));
  expect(text).toMatch(/1D2T.*D1\/D2R/);
  expect(text.match(/Invented position/g)).toHaveLength(6);
  expect(pages.length).toBeLessThanOrEqual(3);
});

test('a changed pool is accessible at 320 px', ({ page, drills }) =>
  expectAccessibleInUse(
    page,
    `${drills.url}en/drills/boards/?volley=1,4,2#step-volley`,
    '.what-if',
  ));
