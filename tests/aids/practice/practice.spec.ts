import { deal } from '../../../src/aids/practice/deal.ts';
import { expect, test } from '../../support/fixtures.ts';
import { switchLanguage } from '../../support/header.ts';
import { doubleTap, PHONE, tap } from '../../support/phone.ts';
import { savedText } from '../../support/saved.ts';
import { COMBATS } from '../../support/trials.ts';

const ASSAULT = '/en/alpine-front/practice/?table=assault&seed=4';

test('a slip is explained, a clean round scores, and the focus follows', async ({ page }) => {
  // 7 against 8 is 1:1.25. Two levels up and one of morale make it 1:1.5, where a 5 is D1R/D1.
  await page.goto(ASSAULT);
  await expect(page.locator('.facts')).toContainText('Attack 7');
  await expect(page.locator('.grouped').filter({ hasText: 'climbed' })).toContainText('Approach');
  await page.getByRole('button', { name: '1:1.25', exact: true }).click();
  await expect(page.locator('.wrong')).toContainText('Not 1:1.25, but 1:1.5');
  await expect(page.locator('.wrong')).toContainText('Climb: 2 columns left.');
  await expect(page.getByRole('group', { name: 'What is the result?' })).toBeFocused();
  await page.locator('[data-pick="D1R/D1"]').click();
  await expect(page.locator('.score')).toHaveText(/0 of 1/);

  await page.goto(ASSAULT);
  await page.getByRole('button', { name: '1:1.5', exact: true }).click();
  await page.locator('[data-pick="D1R/D1"]').click();
  await page.reload();
  await expect(page.locator('.score')).toHaveText(/1 of 1/);
  await page.getByRole('button', { name: 'Next situation' }).click();
  await expect(page).toHaveURL(/seed=5&right=1&done=1$/);
  await expect(page.getByRole('group', { name: 'Which column do you read?' })).toBeFocused();
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a double tap answers once, no situation comes back, and nothing is saved', async ({
    page,
  }) => {
    await page.goto(ASSAULT);
    await doubleTap(page.locator('[data-pick]').last());
    await expect(page.locator('.marked')).toHaveCount(1);
    await tap(page.locator('[data-pick]').first());
    const situation = await page.locator('.facts').textContent();
    for (const name of ['Bombardment', 'Assault']) await tap(page.getByRole('radio', { name }));
    await expect(page.locator('.facts')).toContainText('Attack');
    await expect(page.locator('.facts')).not.toHaveText(situation!);
    expect(await savedText(page)).toBeNull();
  });
});

test('the likely value of a doubtful cell is no slip, and the doubt is shown', async ({ page }) => {
  // Seeds deal otherwise whenever the table's inputs change.
  const { table } = await (await page.request.get('/en/east-front/combat.json')).json();
  const seed = [...Array(2000).keys()].find((each) =>
    deal(table, `${each}`)!.answer.trace.notes.some(({ id }) => id === 'row-0-at-6-to-1'),
  );
  await page.goto(`/en/east-front/practice/?table=combat&seed=${seed}`);
  await page.getByRole('button', { name: '6:1', exact: true }).click();
  await page.locator('[data-pick="D2"]').click();
  await expect(page.locator('.marked').last()).toContainText('D2 is no slip. The chart gives D1');
  await expect(page.locator('.panel').getByText('X2 or D2 is likelier')).toBeVisible();
  await expect(page.locator('.score')).toHaveText(/1 of 1/);
});

test('a language switch keeps the situation', async ({ page }) => {
  await page.goto('/en/direct-fire/practice/');
  await expect(page.locator('.facts b')).toHaveCount(2);
  const figures = await page.locator('.facts b').allTextContents();
  await switchLanguage(page, 'es');
  await expect(page.locator('.facts')).toContainText('Defensa');
  await expect(page.locator('.facts b')).toHaveText(figures);
});

test('an unknown table and a failed load are both said', async ({ page, problems }) => {
  problems.allow(/assault\.json|503/);
  await page.route('**/assault.json', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto('/en/alpine-front/practice/?table=siege&picks=99');
  await expect(page.getByRole('alert')).toContainText('no table called “siege”');
  await page.getByRole('radio', { name: 'Assault' }).check();
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.locator('.facts')).toContainText('Attack');
});

test('each of the invented game’s tables can be practised to the end of a round', async ({
  page,
  club,
}) => {
  for (const { table } of COMBATS) {
    await page.goto(`${club.url}en/trials/practice/?table=${table}&seed=1`);
    const picks = page.locator('[data-pick]');
    await picks.first().click();
    while (await picks.count()) await picks.first().click();
    await expect(page.locator('.score')).toHaveText(/[01] of 1/);
    expect(await page.locator('main').innerText()).not.toMatch(/{{|undefined|NaN|\w\.[a-z]{3}/);
  }
});
