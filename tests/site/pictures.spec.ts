// Pictures, written tables and footnotes, on a phone.
import { AxeBuilder } from '@axe-core/playwright';
import { expect, test } from '../support/fixtures.ts';

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, colorScheme: 'dark' });

test('pictures keep their shape, and a scan is sent smaller', async ({ page, club }) => {
  await page.goto(`${club.url}es/paso/mapa/`);
  for (const [name, shape] of [
    ['El río', 3],
    ['Escaneo', 2],
  ] as const) {
    const { width, height } = (await page.getByAltText(name).boundingBox())!;
    expect(width).toBeLessThan(360);
    expect(width / height).toBeCloseTo(shape, 1);
  }
  await expect(page.getByRole('figure').first()).toHaveText('El río & sus vados');
  await expect(page.getByAltText('El río')).toHaveCSS('background-color', 'rgb(246, 241, 230)');
  await expect(page.locator('p > img[alt=Vado]')).toHaveJSProperty('width', 30);
  await page.getByAltText('Escaneo').scrollIntoViewIfNeeded();
  await expect(page.getByAltText('Escaneo')).toHaveJSProperty('naturalWidth', 2000);
  await page.getByAltText('Escaneo').tap();
  await expect(page.getByRole('dialog').getByRole('img')).toHaveJSProperty('naturalWidth', 3000);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('a picture is enlarged and pinched, and every way out leads back', async ({ page, club }) => {
  await page.goto(`${club.url}es/paso/`);
  await page.goto(`${club.url}es/paso/mapa/`);
  const opener = page.getByRole('button', { name: 'Ampliar la imagen: El río' });
  const enlarged = page.getByRole('dialog').getByRole('img');
  await opener.focus();
  const place = await page.evaluate(() => scrollY);
  expect(place).toBeGreaterThan(0);

  const fingers = await page.context().newCDPSession(page);
  for (const leave of [
    () => page.keyboard.press('Escape'),
    () => page.goBack(),
    () => page.getByRole('button', { name: 'Cerrar' }).tap(),
  ]) {
    await page.keyboard.press('Enter');
    await expect(enlarged).toHaveJSProperty('width', 360);
    for (const [type, reach] of [['touchStart', 40], ['touchMove', 120], ['touchEnd']] as const)
      await fingers.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: reach ? [-reach, reach].map((by, id) => ({ id, x: 180 + by, y: 280 })) : [],
      });
    await expect(enlarged).toHaveJSProperty('width', 1080);
    await leave();
    await expect(enlarged).toHaveCount(0);
    await expect(opener).toBeFocused();
    await expect.poll(() => page.evaluate('navigation.canGoForward')).toBe(true);
    expect(await page.evaluate(() => scrollY)).toBe(place);
  }
  await page.goBack();
  await expect(page).toHaveURL(`${club.url}es/paso/`);
});

test('a table shows where it has more, and keeps its rows’ names in view', async ({
  page,
  club,
}) => {
  await page.goto(`${club.url}es/paso/costes/`);
  const frame = page.locator('table-frame');
  await expect(frame).toHaveClass('full-table more-right');
  await frame.getByRole('group').evaluate((scroller) => scroller.scrollBy(1e5, 0));
  await expect(frame).toHaveClass('full-table more-left');
  await expect(page.getByRole('rowheader', { name: 'Marisma' })).toBeInViewport({ ratio: 0.9 });

  await page.goto(`${club.url}es/paso/mapa/`);
  await expect(frame.getByRole('row')).toHaveCount(1);
  await expect(frame.getByText('Toda unidad')).toBeVisible();
  await expect(frame).toHaveClass('full-table');
});

test('an untranslated page labels its footnotes for its reader', async ({ page, club }) => {
  await page.goto(`${club.url}en/paso/mapa/`);
  await expect(page.locator('#footnote-label [lang=en]')).toHaveText('Footnotes');
  await page.getByRole('link', { name: 'Back to the text (1)' }).tap();
  await expect(page.getByText('se cruza a pie')).toBeInViewport();
});

test('a picture in a cited rule is enlarged, and Back returns to that rule', async ({
  page,
  club,
}) => {
  await page.goto(`${club.url}es/paso/marcha/`);
  await page.getByRole('link', { name: '2.1', exact: true }).tap();
  const opener = page.getByRole('button', { name: 'Ampliar la imagen: El río' });
  await expect(page.getByAltText('El río')).toHaveCSS('background-color', 'rgb(246, 241, 230)');
  await opener.press('Enter');
  await expect(page.locator('.viewer img')).toBeInViewport();
  await page.goBack();
  await expect(page.locator('.viewer')).toHaveCount(0);
  await expect(opener).toBeFocused();
});
