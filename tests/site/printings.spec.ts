import { expectAccessible, expectNoSidewaysScroll } from '../support/access.ts';
import { expect, test } from '../support/fixtures.ts';

test.use({ viewport: { width: 360, height: 740 } });

test('the site names its printing, and lists what that changed', async ({ page, club }) => {
  await page.goto(`${club.url}es/ferry/combat/`);
  await expect(page.locator('[data-printing]')).toContainText('Edición: 2004');
  await page.getByRole('link', { name: 'Qué ha cambiado' }).click();
  const list = (kind: string) => page.locator(`[data-changes=${kind}] li`);
  await expect(list('added')).toHaveText([/1\.1.*The French player/s]);
  await expect(list('reworded').locator('ins')).toHaveText('or a wood');
  await expect(list('moved').last()).toHaveText(/2\.3.*Antes: 1\.4/s);
  await expect(list('removed').last()).toHaveText(/3\.1.*Between midnight.*And drums\?/s);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('each rule says whether it is translated, and in what language it is', async ({
  page,
  club,
}) => {
  await page.goto(`${club.url}es/ferry/movement/`);
  const rule = (number: string) => page.locator(`[data-rule="${number}"]`);
  await expect(rule('1.1')).toHaveAttribute('lang', 'en');
  await expect(rule('1.1').locator('[lang=es]').first()).toHaveText('Sin traducir');
  await expect(page.locator('main [data-mark], main .notice')).toHaveCount(2);
  await rule('1.3').locator('.star').click({ trial: true });
  await rule('1.3').getByText('Ver cambios').click();
  await expect(rule('1.3').locator('[lang=en] ins')).toHaveText(['1.3', 'or a wood']);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('an old link goes on to its rule, and Back does not bounce', async ({ page, club }) => {
  await page.goto(`${club.url}es/ferry/`);
  await page.goto(`${club.url}es/ferry/movement/#r1-4`);
  await expect(page).toHaveURL(/combat\/#r1-4$/);
  await page.goBack();
  await expect(page).toHaveURL(/es\/ferry\/$/);
  await page.goto(`${club.url}es/ferry/night/#r3-1`);
  await expect(page).toHaveURL(/changes\/#gone-night-r3-1$/);
});

test('a note follows a rule that has moved, and stays with one that has gone', async ({
  page,
  club,
}) => {
  await page.goto(`${club.url}en/ferry/movement/`);
  await page.locator('#r1-1 ~ .star').click();
  await page.getByRole('textbox', { name: 'Your note' }).fill('Renumbered.');
  // As a reader of the first printing left them.
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((each) => each.endsWith(':store'));
    const store = JSON.parse(localStorage.getItem(key));
    Object.assign(store.games.ferry.bookmarks, {
      'movement#r1-4': { heading: '1.4', note: 'Moved.' },
      'night#r3-1': { heading: '3.1', note: 'Dropped.' },
    });
    localStorage.setItem(key, JSON.stringify(store));
  });
  await page.goto(`${club.url}en/ferry/combat/`);
  await expect(page.locator('[data-rule="2.3"] .my-note')).toContainText('Moved.');
  await page.goto(`${club.url}en/ferry/`);
  const items = page.locator('#my-bookmarks li');
  await expect(items).toHaveText([
    /^1\.2.*Renumbered/s,
    /^2\.3.*Moved/s,
    /^3\.1.*no longer.*Dropped/s,
  ]);
  await items.last().getByRole('link').click();
  await expect(page.locator('li:has(:target) .my-note')).toContainText('Dropped.');
});
