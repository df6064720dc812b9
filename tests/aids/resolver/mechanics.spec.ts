// The invented game's tables in the widgets.
import { expectNoSidewaysScroll } from '../../support/access.ts';
import { expect, test } from '../../support/fixtures.ts';
import { LONG_RESULT } from '../../support/site-contents.ts';
import { COMBATS } from '../../support/trials.ts';

test.use({ viewport: { width: 360, height: 740 } });

test('each table takes its own dice, one by one, and gives its result', async ({ page, club }) => {
  for (const { table, query, faces, result } of COMBATS) {
    await page.goto(`${club.url}en/trials/${table}/?${query}`);
    const answer = page.locator('[data-result]').first();
    for (const [at, face] of faces.entries()) {
      await expect(answer).toHaveAttribute('data-result', 'needs-roll');
      const die = page.locator('.tray > .field').nth(at);
      if (face > 20) await die.locator('select').selectOption(String(face));
      else await die.getByRole('button', { name: String(face), exact: true }).click();
    }
    await expect(answer).toHaveAttribute('data-result', result);
    await expectNoSidewaysScroll(page);
  }
});

test('the column shown is the one that the dice shifted to', async ({ page, club }) => {
  await page.goto(`${club.url}en/trials/volley/?muskets=4&raw=true&dice=3,3`);
  await expect(page.locator('.column b')).toHaveText('2');
});

test('long results wrap, and every line of headers stays over a tall grid', async ({
  page,
  club,
}) => {
  await page.goto(`${club.url}en/events/events/?attack=1&dice=29`);
  await expect(page.locator('[data-result]')).toHaveAttribute('data-result', LONG_RESULT);
  await expectNoSidewaysScroll(page);
  // The lit table takes the plain one's place when it has loaded.
  await page.locator('.full-table .scroller:has(td[aria-current])').scrollIntoViewIfNeeded();
  await expect(page.locator('td[aria-current]')).toBeInViewport({ ratio: 0.95 });
  await page.locator('thead .lit').click({ trial: true });
  await expect(page.locator('td[aria-current]')).toBeInViewport();
});
