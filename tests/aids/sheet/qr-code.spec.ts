import { decodeQR } from 'qr/decode.js';
import { expect, test } from '../../support/fixtures.ts';
import { CLUB_ADDRESS } from '../../support/sites.ts';

test.use({ deviceScaleFactor: 3 });

test('a reader finds the sheet’s public address in a picture of its QR code', async ({
  page,
  club,
}) => {
  await page.goto(`${club.url}es/two-rivers/sheet/`);
  await expect(page.locator('[data-sides]')).toBeVisible();
  const code = page.locator('.qr:visible').first();
  await code.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await code.boundingBox())!;
  // With some of the paper round it, as a camera sees it.
  const clip = { x: x - 8, y: y - 8, width: width + 16, height: height + 16 };
  const picture = await page.evaluate(
    async (png) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      pen.drawImage(image, 0, 0);
      const { width, height, data } = pen.getImageData(0, 0, image.width, image.height);
      return { width, height, data };
    },
    await page.screenshot({ clip }).then((png) => new Uint8Array(png)),
  );
  expect(decodeQR(picture)).toBe(`${CLUB_ADDRESS}es/two-rivers/sheet/`);
});
