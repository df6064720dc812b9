import type { Locator } from '@playwright/test';
import { decodeQR } from 'qr/decode.js';

/** What a QR code on the screen says. */
export async function scan(code: Locator) {
  const page = code.page();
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
  return decodeQR(picture);
}
