import { workbook } from '../../core/importer/support.ts';
import { expectAccessible, expectNoSidewaysScroll } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';
import { readPdf } from '../../support/pdf.ts';
import { doubleTap, outOfReach, PHONE } from '../../support/phone.ts';
import { button, downloaded, savedGames } from '../../support/saved.ts';
import { UNFILLED } from '../../support/unfilled.ts';
import { weigh } from '../../support/weight.ts';
import {
  addRiver,
  cell,
  CHART,
  choose,
  correct,
  done,
  expectResult,
  fight,
  GAME,
  openOwn,
  paste,
} from './support.ts';

test('from the front page, a pasted chart resolves with a river, and its link does so in a fresh browser', async ({
  page,
  browser,
}) => {
  await page.setViewportSize(PHONE.viewport);
  await page.goto('/pl/');
  const { all } = await weigh(page, async () => {
    await page.getByRole('link', { name: 'Warsztat' }).click();
    await paste(page, CHART);
    await expect(cell(page, 4, 4)).toHaveText('DE');
    await addRiver(page, 'Rzeka');
    await page.locator('[name=rzeka]').check();
    await fight(page, 9, 3, 4);
    // 3:1 shifts to 2:1.
    await expectResult(page, 'DR');
    await expect(page.locator('.bars').first()).toBeVisible();
  });
  expect(all).toBeLessThanOrEqual(150);

  const friend = await browser.newPage(PHONE);
  await expect(async () => {
    await friend.goto((await page.locator('[data-share]').getAttribute('href'))!);
    await expect(friend.locator('[data-result=DR]')).toBeVisible({ timeout: 5000 });
  }).toPass();
  await expect(friend.locator('[name=rzeka]')).toBeChecked();
  await friend.close();

  await page.goto('/pl/');
  await page.getByRole('link', { name: 'Ford crossing' }).click();
  await expectResult(page, 'DR');
});

test('a doubt lights its cell, is asked in the player’s language, and is mended there', async ({
  page,
}) => {
  await page.goto('/es/workshop/');
  await paste(page, 'Dado\t1:1\t2:l\t3:1\t4:1\n1-3\t-\tA\t\tB\n4-6\tA\tB\tB\tC');
  await expect(page.getByRole('alert')).toContainText('«2:l» no es como los demás');
  await expect(page.locator('.doubted')).toContainText('2:l');
  await expectAccessible(page);
  await page.reload();
  await page.locator('[data-correct]').click();
  await page.keyboard.type('2:1\n');
  await expect(page.locator('[data-ask=blank]')).toBeVisible();
  await button(page, 'Ilegibles').click();
  await expect(cell(page, 1, 3)).toHaveText('?');
  await fight(page, 4, 2, 5);
  await expectResult(page, 'B');
});

test('a workbook is read by a script that comes only then, and its sheets are offered', async ({
  page,
}) => {
  const sheet = (result: string) => [
    ['Die', '1:1', '2:1'],
    ['1-3', 'A', result],
    ['4-6', 'A', 'A'],
  ];
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('/en/workshop/');
  await page.locator('[name=chart]').waitFor();
  expect(fetched.join()).not.toContain('workbook');
  await choose(page, 'charts.xlsx', workbook({ Land: sheet('L'), Sea: sheet('S') }));
  await button(page, 'Sea').click();
  await expect(cell(page, 1, 2)).toHaveText('S');
  expect(fetched.join()).toContain('workbook');
});

test('guessed dice and modifiers are asked about, and a key and a list fill in the forms', async ({
  page,
}) => {
  await page.goto('/en/workshop/');
  await paste(page, 'Die 1:1 2:1\n0-2 A B\n3-5 B C\n6-9 C D\n\n-1 marsh');
  await button(page.locator('[data-ask=dice]'), '2d6').click();
  await button(page.locator('[data-ask=modifier]'), '1 column left').click();
  await button(page.locator('[data-ask=edges]'), 'Use the nearest').click();
  await expect(page.locator('[data-ask]')).toHaveCount(0);
  await page.locator('[data-form=modifier]').click();
  await paste(page, '+1 to the roll for each leader\nAir power decides', 'list');
  await expect(page.locator('dialog [data-unread]')).toContainText('Air power decides');
  await done(page);
  await page.locator('[data-form=results]').click();
  await paste(page, 'C = Counterattack', 'key');
  await expect(page.locator('[name=meaning-C]')).toHaveValue('Counterattack');
  await done(page);
  await page.locator('[name=marsh]').check();
  await page.locator('[name=leader]').fill('1');
  await fight(page, 4, 2, 2);
  await page.locator('[data-face="3"]').last().click();
  await expect(page.locator('[data-result=C]')).toContainText('Counterattack');
});

test('bare modifiers are settled at once, and a correction is safe from the pasted text', async ({
  page,
}) => {
  await page.goto('/en/workshop/');
  await paste(page, `${CHART}\n\n-1 marsh\n-2 fort\n+1 guns`);
  await button(page, 'All 3 are shifts').click();
  await expect(page.locator('[data-modifier] small')).toHaveText([
    '1 column left',
    '2 columns left',
    '1 column right',
  ]);
  await expect(page.locator('[data-ask=modifier]')).toHaveCount(0);
  await correct(page, 1, 1, 'EX');
  await expect(page.locator('[name=chart]')).not.toBeEditable();
  await page.locator('[data-undo-edit]').click();
  await expect(page.locator('[name=chart]')).toBeEditable();
});

test('a chart that is pasted over comes back by Undo, and another tab’s correction is safe from the text', async ({
  page,
  context,
}) => {
  await page.goto('/en/workshop/');
  await paste(page, CHART);
  await expect(cell(page, 1, 1)).toHaveText('AE');
  await paste(page, 'Morale\n1-2 Rout\n3-6 Holds');
  await expect(cell(page, 1, 1)).toHaveText('Rout');
  await page.locator('[data-undo-edit]').click();
  await expect(cell(page, 1, 1)).toHaveText('AE');

  await page.getByRole('link', { name: 'Add a chart' }).click();
  await expect(page.getByText('Paste your chart here')).toBeVisible();
  await paste(page, 'Morale\n1-2 Rout\n3-6 Holds');
  await expect(page).toHaveURL(/chart-2/);
  await expect(page.locator('[name=chart]')).toBeEditable();
  const other = await context.newPage();
  await other.goto(page.url());
  await correct(other, 1, 1, 'Flees');
  await expect(page.locator('[name=chart]')).not.toBeEditable();
});

test('each edit outlasts a reload, is undone and redone, and reaches a second tab', async ({
  page,
  context,
}) => {
  await openOwn(page, 'chart-1/edit/');
  const other = await context.newPage();
  await other.goto('/en/workshop/#own_a/chart-1/');
  await fight(other, 1, 1, 1);
  await expectResult(other, 'AE');

  await correct(page, 1, 2, 'EX');
  await expectResult(other, 'EX');
  await page.reload();
  await expect(cell(page, 1, 2)).toHaveText('EX');
  await page.locator('[data-undo-edit]').click();
  await expect(cell(page, 1, 2)).toHaveText('AE');
  await expect(page.locator('.undo')).toContainText('Undone: the correction to the grid');
  await page.locator('[data-redo-edit]').click();
  await expect(cell(page, 1, 2)).toHaveText('EX');

  await other.locator('[data-go=edit]').click();
  await correct(other, 1, 1, 'AR');
  await expect(cell(page, 1, 1)).toHaveText('AR');
  // It would take the other tab's edit with it.
  await expect(page.locator('[data-undo-edit]:visible:not([aria-disabled=true])')).toHaveCount(0);
});

test('Back goes from a combat to the grid, and keeps the combat', async ({ page }) => {
  await openOwn(page, 'chart-1/edit/');
  await fight(page, 1, 1);
  await page.locator('[data-go=play]').click();
  await page.locator('[data-go=edit]').waitFor();
  await fight(page, 9, 3, 4);
  await expect(page).toHaveURL(/dice=4/);
  await page.goBack();
  await expect(cell(page, 1, 1)).toBeVisible();
  await expectResult(page, 'DE');
  await page.goForward();
  await expect(page.locator('[data-go=edit]')).toBeVisible();
  await expectResult(page, 'DE');
});

test('a header that overlaps waits, unsaved, for the next correction', async ({ page }) => {
  await openOwn(page, 'chart-2/edit/');
  await correct(page, 1, 1, 'H');
  await correct(page, 1, 0, '2-6');
  await expect(page.locator('[data-ask=order]')).toBeVisible();
  const headers = async () => (await savedGames(page)).own_a.workshop.charts[1].grid.rows.headers;
  expect(await headers()).toEqual(['2..5', '6..8', '9..12']);
  await expect(page.locator('[data-undo-edit]')).toBeHidden();
  await correct(page, 2, 0, '7-8');
  await expect.poll(headers).toEqual(['2..6', '7..8', '9..12']);
});

test('a result leads on to a second chart that is pasted for it', async ({ page }) => {
  await page.goto('/en/workshop/');
  await paste(page, CHART);
  await page.locator('[data-form=leads]').click();
  await page.locator('[data-lead=MC]').click();
  await expect(page.getByText('Paste your chart here')).toBeVisible();
  await paste(page, 'Morale\n1-2 Rout\n3-6 Holds');
  await page.getByRole('link', { name: 'Ford crossing' }).click();
  await fight(page, 4, 2, 5);
  await page.locator('[data-face="2"]').last().click();
  await expectResult(page, 'Rout');
});

test('a deleted game comes back by Undo, and a backup holds it through Clear and into another browser', async ({
  page,
  browser,
}) => {
  await openOwn(page, 'chart-1/');
  await fight(page, 9, 3, 4);
  await page.getByRole('link', { name: 'Two fords' }).click();
  await page.locator('[data-delete=game]').click();
  expect(await savedGames(page)).toEqual({});
  await page.locator('[data-undo-edit]').click();
  await page.getByRole('link', { name: 'Log' }).first().click();
  await expect(page.locator('[data-entry]')).toContainText('DE');

  await page.goto('/en/saved/');
  page.on('dialog', (question) =>
    question.message().includes('Its charts stay') ? question.accept() : question.dismiss(),
  );
  await button(page, /^Clear.*Two fords/).click();
  await expect.poll(() => savedGames(page)).toEqual({ own_a: { workshop: GAME } });
  const backup = await downloaded(page, page.locator('.saved > .actions .primary'));

  const fresh = await browser.newPage();
  await fresh.goto(page.url());
  await fresh.locator('.saved:enabled [type=file]').setInputFiles({
    name: 'backup.json',
    mimeType: 'application/json',
    buffer: Buffer.from(backup),
  });
  await fresh.getByRole('link', { name: 'Two fords' }).click();
  await expect(fresh.locator('.cards .main')).toHaveCount(4);
  await fresh.close();
});

test('a stored game that is damaged says so, and is left as it is', async ({ page }) => {
  const broken = { ...GAME, charts: [{ id: 'chart-1' }] };
  await openOwn(page, 'chart-1/edit/', 'en', broken);
  await expect(page.locator('[data-refused=damaged]')).toBeVisible();
  expect((await savedGames(page)).own_a.workshop).toEqual(broken);
});

test('its sheet prints on the sides that it states, and practice leads to its resolver', async ({
  page,
}) => {
  await openOwn(page, 'sheet/', 'it');
  const sides = Number(await page.locator('[data-sides]').getAttribute('data-sides'));
  const { pages, text } = await readPdf(await page.pdf({ preferCSSPageSize: true }));
  expect(pages).toHaveLength(sides);
  for (const words of [
    'Two fords',
    '5 AR DR MC DE DE',
    'Retreat # hexes',
    'Mêlée',
    'Tabella di un giocatore',
  ])
    expect(text).toContain(words);
  expect(text).not.toContain('Invia');

  await page.goto('/it/workshop/?table=chart-2&seed=7#own_a/practice/');
  await page.locator('.choices button').first().click();
  await page.locator('.exercise a.button').click();
  await expect(page.locator('[data-result]')).toHaveAttribute('data-result', /^(R1|R2|H)$/);
});

test('by keyboard alone, the focus stays in the grid and comes back from a form', async ({
  page,
}) => {
  await openOwn(page, 'chart-1/edit/');
  await cell(page, 0, 0).waitFor();
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.locator('main')).toBeFocused();
  while (!(await cell(page, 0, 0).evaluate((each) => each.matches(':focus'))))
    await page.keyboard.press('Tab');
  for (const key of ['ArrowDown', 'ArrowRight', 'Enter', 'X', 'Escape', 'Enter', 'Y', 'Enter'])
    await page.keyboard.press(key);
  await expect(cell(page, 1, 1)).toHaveText('Y');
  await expect(cell(page, 1, 1)).toBeFocused();
  const add = page.locator('[data-form=modifier]');
  await add.press('Enter');
  await page.keyboard.type('Night\n');
  await expect(page.locator('[data-modifier=night]')).toBeVisible();
  await expect(add).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('dialog[open]')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(add).toBeFocused();
});

for (const way of ['its button', 'Escape'])
  test(`a form opens in the moment after another is closed by ${way}`, async ({ page }) => {
    await openOwn(page, 'chart-1/edit/');
    await page.locator('[data-form=dice]').click();
    await page.locator('dialog[open]').evaluate(async (dialog: HTMLDialogElement, isEscape) => {
      const told = new Promise((done) => dialog.addEventListener('close', done));
      if (isEscape) dialog.requestClose();
      else dialog.querySelector('form').requestSubmit();
      // The page may redraw, but the browser has yet to tell of the closing.
      await Promise.resolve();
      document.querySelector<HTMLElement>('[data-form=results]').click();
      await told;
    }, way === 'Escape');
    await expect(page.locator('dialog[open] h2')).toHaveText('Results');
    await page.keyboard.press('Escape');
    await expect(page.locator('dialog.form')).toHaveCount(0);
  });

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double tap adds one pattern, and a combat fits one screen', async ({ page }) => {
    await page.goto('/pl/workshop/');
    await doubleTap(page.locator('[data-pattern=pool]'));
    await expect(page.locator('dialog[open]')).toBeVisible();
    expect(Object.values(await savedGames(page))).toMatchObject([
      { workshop: { charts: [{ kind: 'pool' }] } },
    ]);

    await openOwn(page, 'chart-1/', 'pl');
    await page.locator('[name=river]').waitFor();
    const used =
      '[name=attack], [name=defence], [name=river], [data-more], [data-face], [data-next], [data-go], [data-share]';
    expect(await outOfReach(page, used, 44)).toEqual([]);
  });

  const SCREENS = [
    ['chart-1/edit/', '[name=attack]', ['modifier', 'name', 'dice', 'edges', 'results', 'leads']],
    ['chart-3/edit/', '[name=shots]', ['pattern']],
    ['chart-4/', '[name=attack]', []],
    ['', '[name=game]', []],
    ['log/', '.log .empty', []],
    ['practice/', '.exercise', []],
    ['sheet/', '[data-sides]', []],
  ] as const;
  for (const [turn, lang] of ['pl', 'es', 'it', 'en'].entries())
    for (const [at, [place, shown, forms]] of SCREENS.entries())
      test(
        `#${place} in ${lang} is worded, accessible and no wider than the screen`,
        { tag: turn + at ? '@slow' : [] },
        async ({ page }) => {
          await page.setViewportSize({ width: 320, height: 640 });
          await openOwn(page, place, lang);
          async function expectSound() {
            expect(await page.locator('main').innerText()).not.toMatch(UNFILLED);
            await expectNoSidewaysScroll(page);
            if (turn === 0) await expectAccessible(page);
          }
          await page.locator(shown).waitFor();
          await expectSound();
          for (const form of forms) {
            await page.locator(`[data-form=${form}]`).press('Enter');
            await page.locator('dialog[open]').waitFor();
            await expectSound();
            await page.keyboard.press('Escape');
          }
        },
      );
});
