import { expect, test } from '../../support/fixtures.ts';
import { scan } from '../../support/qr.ts';
import { CLUB_ADDRESS } from '../../support/sites.ts';

test.use({ deviceScaleFactor: 3 });

test('a reader finds the sheet’s public address in a picture of its QR code', async ({
  page,
  club,
}) => {
  await page.goto(`${club.url}es/two-rivers/sheet/`);
  await expect(page.locator('[data-sides]')).toBeVisible();
  const code = page.locator('.qr:visible').first();
  expect(await scan(code)).toBe(`${CLUB_ADDRESS}es/two-rivers/sheet/`);
});
