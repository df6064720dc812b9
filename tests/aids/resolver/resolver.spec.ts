import { expect, test } from '../../support/fixtures.ts';
import { switchLanguage } from '../../support/header.ts';

test.use({ viewport: { width: 360, height: 740 } });

const answerOf = (page) => page.locator('[data-result]').first();
const expectAnswer = (page, result) =>
  expect(answerOf(page)).toHaveAttribute('data-result', result);
const box = (page, name) => page.locator(`input[name=${name}]`);
const face = (page, number, tray = 'first') =>
  page.locator(`[data-dice=${tray}]`).getByRole('button', { name: String(number), exact: true });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const editState = (page) => page.locator('[data-state] .line').click();
const queryOf = (page) => Object.fromEntries(new URL(page.url()).searchParams);
const logOf = (page, game) =>
  page.evaluate(
    (id) => JSON.parse(localStorage.getItem('vademecum:store') ?? '{}').games?.[id]?.log ?? [],
    game,
  );

test('a combat from empty boxes to orders, and on to the next', async ({ page }) => {
  await page.goto('/en/east-front/combat/');
  await expectAnswer(page, 'invalid');
  await expect(page.locator('.error')).toHaveCount(0);

  await editState(page);
  await page.getByRole('radio', { name: '2nd' }).check();
  await press(page, 'Done');
  await box(page, 'attack').fill('4');
  await press(page, 'Attack: add another number');
  await expect(box(page, 'attack')).toHaveValue('4+');
  await expect(page.locator('.error')).toHaveCount(0);
  await page.keyboard.type('2,5+6.5');
  await box(page, 'defence').fill('4');
  await press(page, 'Stukas or Shturmoviks: one more');
  await page.getByRole('radio', { name: 'Forest' }).check();
  await box(page, 'armourVsInfantry').check();
  await expect(page.locator('.forecast')).toContainText(
    /13 against 4 gives 3:1.*Stuka: 1 column right.*Armour: \+1.*Forest: −1.*Attack \+3.*final column 5:1/,
  );
  await expect(page.locator('.summary')).toHaveText(/4:1 die ±0 Forest · Stukas.*\s1 · Armour/);
  await expect(page.locator('.bars tr', { hasText: 'X2' })).toContainText('20%');

  await face(page, 6).click();
  await expectAnswer(page, 'D3');
  await expect(answerOf(page)).toHaveRole('status');
  await expect(answerOf(page)).toContainText('Defender: Loses 3 steps.');
  await expect(page.locator('.grid [aria-current]')).toHaveText('D3');

  await box(page, 'river').check();
  await expectAnswer(page, 'D2');
  await expect(answerOf(page)).toBeInViewport({ ratio: 1 });
  await expect(page).toHaveURL(/dice=6$/);

  await press(page, 'Next combat');
  await expect(page).toHaveURL(/\/\?impulse=2$/);
  expect((await logOf(page, 'east-front')).map(({ result }) => result)).toEqual(['D2']);
  await page.reload();
  await page.locator('[data-undo]').click();
  await expectAnswer(page, 'D2');
  await expect(page.locator('[data-said]')).toHaveText('Undone: Next combat');
  await face(page, 8).click();
  expect(await logOf(page, 'east-front')).toMatchObject([
    { result: 'DE', moment: { impulse: '2' } },
  ]);
});

test('the language switch keeps the page, the anchor and the combat, which is no try-out', async ({
  page,
}) => {
  await page.goto('/es/east-front/combat/#odds');
  await box(page, 'attack').fill('4+3+6');
  await box(page, 'defence').fill('4');
  await face(page, 6).click();
  await switchLanguage(page, 'pl');
  await expect(page).toHaveURL(/\/pl\/east-front\/combat\/\?.*dice=6#odds$/);
  await expect(answerOf(page)).toContainText('Obrońca');
  await expectAnswer(page, 'X2');
  await face(page, 7).click();
  expect(await logOf(page, 'east-front')).toMatchObject([{ result: 'D2' }]);
});

test('a bad value gets a message at its field and no result', async ({ page }) => {
  for (const [query, field, message] of [
    ['attack=0&defence=4&dice=6', '.field:has([name=attack])', 'Deve essere maggiore di 0.'],
    ['attack=abc&defence=4&dice=6', '.field:has([name=attack])', 'Scrivi un numero'],
    ['attack=1e999&defence=4&dice=6', '.field:has([name=attack])', 'Scrivi un numero'],
    ['attack=13&defence=4&dice=11', '[data-dice=first]', 'Questo dado va da 1 a 10.'],
    [
      'attack=13&defence=4&dice=6&terrain=<b>',
      '.field:has([name=terrain])',
      'non è tra le opzioni',
    ],
  ]) {
    await page.goto(`/it/east-front/combat/?${query}`);
    await expect(page.locator(`${field} .error`)).toContainText(message);
    await expectAnswer(page, 'invalid');
    await expect(box(page, 'defence')).toHaveValue('4');
  }
});

test('inputs that do not apply are hidden, and an automatic result asks for no die', async ({
  page,
}) => {
  await page.goto('/en/east-front/combat/?attack=2&defence=11&air=1&offTable=stop');
  await expectAnswer(page, 'surrender');
  await expect(face(page, 1)).toBeDisabled();
  await expect(box(page, 'attackerMountain')).toHaveCount(0);
  await page.getByRole('radio', { name: 'Mountain' }).check();
  await expect(box(page, 'attackerMountain')).toBeVisible();

  await expect(page.locator('.alternative')).toContainText('column 1:5');
  await page.locator('.alternative button').click();
  await expectAnswer(page, 'needs-roll');
});

test('Roll is logged as rolled here, and Undo says what it takes back, and has a redo', async ({
  page,
}) => {
  await page.goto('/en/alpine-front/assault/');
  await box(page, 'attack').fill('5');
  await box(page, 'defence').fill('1');
  await press(page, 'Roll');
  await expect(page).toHaveURL(/dice=[1-6]$/);
  const { dice } = queryOf(page);
  const log = [{ dice: [Number(dice)], rolled: true }];
  expect(await logOf(page, 'alpine-front')).toMatchObject(log);
  await page.locator('[data-undo]').click();
  await expectAnswer(page, 'needs-roll');
  await expect(page.locator('[data-said]')).toHaveText('Undone: the roll, and its log entry');
  expect(await logOf(page, 'alpine-front')).toEqual([]);
  await page.locator('[data-redo]').click();
  await expect(page).toHaveURL(/dice=[1-6]$/);
  await page.reload();
  await box(page, 'river').check();
  expect(await logOf(page, 'alpine-front')).toMatchObject(log);
});

test('a doubtful cell says so beside the answer, and opening a link logs nothing', async ({
  page,
}) => {
  await page.goto('/en/alpine-front/assault/?attack=5&defence=1&dice=1');
  await expectAnswer(page, 'D1/1D1R');
  await expect(answerOf(page)).toContainText('Doubtful');
  await expect(page.locator('.grounds [data-note=row-1-at-5-to-1]')).toBeVisible();
  await expect(page.locator('.grid [aria-current]')).toHaveText(['D1', '1D1R‡']);
  await page.reload();
  expect(await logOf(page, 'alpine-front')).toEqual([]);
});

test('side and date hold on every page and tab, and a link is a try-out until it is used', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await other.goto('/pl/east-front/blitzkrieg/');
  await page.goto('/en/east-front/combat/');
  await editState(page);
  await page.getByRole('radio', { name: 'Soviet' }).check();
  await page.locator('select[name=date]').selectOption('1944-03');
  const line = other.locator('[data-state] .line');
  await expect(line).toHaveText(/Sowieci · mar–kwi 1944 · Impuls\s1 · .* · Bombowce do użycia: 1/);

  const link = '/en/east-front/combat/?attack=13&defence=4&air=1&dice=6';
  await page.goto(link);
  await expectAnswer(page, 'D3');
  await expect(page.locator('[data-state]')).toContainText('Try-out German');
  await face(page, 7).click();
  await page.locator('[data-next]').click();
  await expect(page.locator('[data-state] .line')).toHaveText(/^\s*Soviet/);
  expect(await logOf(page, 'east-front')).toEqual([]);

  await page.goto(link);
  await press(page, 'Use in my game');
  await expect(line).toHaveText(/Niemcy · mar–kwi 1944/);
  expect(await logOf(page, 'east-front')).toMatchObject([{ result: 'D3' }]);
  // The Germans have none for this impulse.
  await expect(page.locator('[data-overspent]')).toContainText('Bombers: 1 used, only 0 left');
});

test('Blitzkrieg stands beside combat when allowed, and offers it when not', async ({ page }) => {
  await page.goto('/en/east-front/combat/?attack=12&defence=2&armourOnly=true&date=1943-08');
  await expect(page.locator('.bars')).toHaveCount(2);
  await page.getByRole('link', { name: 'Use this one' }).click();
  await face(page, 5).click();
  await expectAnswer(page, 'D1+2');
  await editState(page);
  await page.locator('select[name=date]').selectOption('1943-09');
  await expectAnswer(page, 'unavailable');
  await expect(answerOf(page)).toContainText('August 1943');
  await answerOf(page).getByRole('link').click();
  await expect(page.locator('.column')).toContainText('6:1');
  await expect(page.locator('.bars')).toHaveCount(1);
});

test('one hex is carried through bombardment, defensive fire and assault', async ({ page }) => {
  await page.goto('/en/alpine-front/bombardment/?firepower=21&trench=2&cover=wood');
  await press(page, 'Use in my game');
  await face(page, 1).click();
  await expectAnswer(page, '1D1T');
  await page.getByRole('radio', { name: 'Defensive fire' }).click();

  await expect(box(page, 'firerTrench')).toHaveValue('1');
  await expect(page.locator('.modifiers:not(.rare) > :not(.kicker)')).toHaveText([
    /Cover/,
    /Adjacent/,
    /Mountain/,
    /above/,
    /trench/,
    /More/,
  ]);
  await expect(page.locator('[name=cover][value=none]')).toBeChecked();
  await box(page, 'firepower').fill('5');
  await face(page, 4).click();
  await expectAnswer(page, 'needs-roll');
  await expect(page).toHaveURL(/dice=4/);
  await page.reload();
  await face(page, 2, 'further').click();
  await expectAnswer(page, 'D1');
  await page.locator('.steps').getByRole('link', { name: 'Assault' }).click();

  await expect(box(page, 'trench')).toHaveValue('1');
  await expect(page.locator('[name=cover][value=wood]')).toBeChecked();
  await box(page, 'attack').fill('15');
  await box(page, 'defence').fill('5');
  await face(page, 5).click();
  await expectAnswer(page, 'D1/D2R');
  expect((await logOf(page, 'alpine-front')).map(({ result }) => result)).toEqual([
    '1D1T',
    'D1',
    'D1/D2R',
  ]);

  // Reopened from the log, the defensive fire leads to the same hex.
  await page.goto('/en/alpine-front/log/');
  await page.locator('[data-entry] a').nth(1).click();
  await page.locator('.steps').getByRole('link', { name: 'Assault' }).click();
  await expect(page.locator('[data-state]')).toContainText('Try-out Hex: Trench level 1, Wood');
});

test('one hex closer and two dice make the next shot', async ({ page }) => {
  await page.goto('/en/direct-fire/opportunity/');
  await box(page, 'range').fill('4');
  await box(page, 'defence').fill('5');
  await face(page, 5).first().click();
  await face(page, 3).last().click();
  await expectAnswer(page, 'miss');
  await press(page, 'One hex closer');
  await expect(page.locator('.forecast')).toContainText(
    '“Hit” needs 4+ on each die; “Loss” also needs 8+ in all.',
  );
  await expect(page.locator('.column')).toHaveCount(0);
  await expect(page.locator('.needs tbody tr').nth(3)).toContainText(/5\+9\+88.9%0%11.1%/);
  await face(page, 4).last().click();
  await face(page, 4).first().click();
  await expectAnswer(page, 'loss');
  await expect(answerOf(page)).toContainText('pinned');
  await expect(page.getByRole('button', { name: 'One hex closer' })).toHaveCount(0);
  await page.locator('[data-undo]').click();
  await expect(page.locator('[data-face][aria-pressed=true]')).toHaveCount(0);
  await page.locator('[data-redo]').click();
  await page.goto('/en/direct-fire/fire/');
  await expect(box(page, 'spent')).toBeChecked();
});

test('a number that may be a thousand gives no result, in any language', async ({ page }) => {
  for (const [lang, attack, word] of [
    ['en', '1,000', 'ambiguous'],
    ['es', '1.000', 'ambiguo'],
    ['it', '4%2B1.000', 'ambiguo'],
    ['pl', '1%20000', 'niejednoznaczne'],
  ]) {
    await page.goto(`/${lang}/east-front/combat/?attack=${attack}&defence=4&dice=6`);
    await expectAnswer(page, 'invalid');
    await expect(page.locator('.field .error')).toContainText(word);
  }
  await box(page, 'attack').fill('1000');
  await expectAnswer(page, 'DE*');
});

test('a second language gives the result in both', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('vademecum:second', 'pl'));
  await page.goto('/es/east-front/combat/?attack=4&defence=1&dice=6');
  await expect(answerOf(page)).toContainText('Pierde 3 pasos');
  await expect(answerOf(page).locator('[lang=pl]')).toContainText('Traci 3 poziomy siły');
});

test('the keyboard alone resolves a combat and keeps its place', async ({ page }) => {
  await page.goto('/en/alpine-front/assault/');
  await expectAnswer(page, 'invalid');
  await box(page, 'attack').focus();
  await page.keyboard.type('6');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Tab');
  await page.keyboard.type('2');
  for (
    let presses = 0;
    presses < 40 && !(await face(page, 6).evaluate((button) => button === document.activeElement));
    presses++
  ) {
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
  await expectAnswer(page, '-/1D2R');
  await expect(face(page, 6)).toBeFocused();
});

test('the table scrolls to its lit cell under sticky headers', async ({ page }) => {
  await page.goto('/en/alpine-front/assault/?attack=5&defence=1&dice=3');
  await expectAnswer(page, '-/1D2R');
  // The lit table takes the plain one's place.
  await page.locator('.full-table:has(.lit)').scrollIntoViewIfNeeded();
  await expect(page.locator('.grid [aria-current]').first()).toBeInViewport();
  await expect(page.locator('.grid tbody th.lit')).toBeInViewport();
  await expect(page.locator('.grid thead th').nth(1)).not.toBeInViewport();
});
