import { readFileSync } from 'node:fs';
import { filesOf } from '../../src/build/built-site.ts';
import { expect, expectOffline, test, visitAndSave } from '../support/offline.ts';

const DIST = new URL('../../dist', import.meta.url).pathname;

test.beforeEach(({ host }) => host.deploy(DIST));

test('after one visit, a whole language works with the server stopped', async ({ page, host }) => {
  test.slow();
  await visitAndSave(page, `${host.origin}/pl/`);
  await expect(page.locator('[data-offline]')).toContainText('Dostępne offline');
  expect(host.requests.filter((path) => /^\/(en|es|it)\//.test(path))).toEqual([]);
  await host.stop();
  await expect(fetch(host.origin)).rejects.toThrow();

  const failed: string[] = [];
  page.on('response', (response) => response.ok() || failed.push(response.url()));
  page.on('requestfailed', (request) => {
    if (request.failure()?.errorText !== 'net::ERR_ABORTED') failed.push(request.url());
  });
  const pages = filesOf(DIST).filter((file) => /^pl\/(?!404).*index\.html$/.test(file));
  expect(pages.length).toBeGreaterThan(25);
  for (const file of pages) {
    await page.goto(`${host.origin}/${file.replace('index.html', '')}`);
    await expect(page.locator('html')).toHaveAttribute('lang', 'pl');
  }
  await expectOffline(page, 'ready');
  expect(failed).toEqual([]);

  await page.goto(`${host.origin}/pl/east-front/combat?attack=13&defence=4&dice=6#river`);
  await expect(page).toHaveURL(/combat\/\?.*dice=6#river$/);
  await expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', 'X2');

  await page.goto(`${host.origin}/pl/search/?q=kontrbateryjny`);
  await expect(page.locator('a[data-hit]').first()).toHaveAttribute('href', /civil-war/);

  await page.goto(`${host.origin}/pl/alpine-front/sheet/?sections=assault`);
  await expect(page.locator('[data-sides]')).toHaveAttribute('data-sides', '1');

  await page.goto(host.origin);
  await expect(page).toHaveURL(`${host.origin}/pl/`);
});

test('offline, a missing page and an unsaved language say what is wrong', async ({
  page,
  host,
  problems,
}) => {
  problems.allow(/status of (404|503)/);
  await visitAndSave(page, `${host.origin}/es/`);
  await host.stop();

  expect((await page.goto(`${host.origin}/es/nowhere/`))?.status()).toBe(404);
  await expect(page.getByRole('heading')).toHaveText('Página no encontrada');

  await page.goto(`${host.origin}/it/east-front/combat/?attack=13&defence=4&dice=6`);
  await expect(page.getByRole('heading')).toHaveText('Nessuna connessione');
  await expect(page.getByRole('link')).toHaveText(['Español']);
  await page.getByRole('link').click();
  await expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', 'X2');
});

test('a language is saved when it is first chosen, as a second language too', async ({
  page,
  host,
}) => {
  test.slow();
  await visitAndSave(page, `${host.origin}/es/`);
  await page.locator('.languages a[lang=it]').click();
  await expect(page).toHaveURL(/\/it\/$/);
  await expectOffline(page, 'ready');
  await page.locator('footer [data-second-language]').selectOption('pl');
  await expect.poll(() => host.requests).toContain('/pl/east-front/sheet/');
  await expectOffline(page, 'ready');
  await host.stop();

  await page.goto(`${host.origin}/it/east-front/sheet/?second=pl`);
  await expect(page.locator('.masthead')).toContainText('Front wschodni');
  await page.goto(`${host.origin}/es/civil-war/turn/`);
  await expect(page.locator('#f4-5')).toBeVisible();
});

test('saving waits for the page, and takes up where it broke off', async ({ page, host }) => {
  host.spoil = (path) => (path.startsWith('/en/east-front/') ? false : undefined);
  await page.addInitScript(() => {
    const { serviceWorker } = navigator;
    const register = serviceWorker.register.bind(serviceWorker);
    serviceWorker.register = (address) => {
      document.body.dataset.registeredWhen = document.readyState;
      return register(address);
    };
  });
  await page.goto(`${host.origin}/en/`);
  await expectOffline(page, 'failed');
  await expect(page.locator('body')).toHaveAttribute('data-registered-when', 'complete');
  expect(host.requests).toContain('/en/alpine-front/assault/');

  host.spoil = undefined;
  host.requests.length = 0;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expectOffline(page, 'ready');
  expect(host.requests).toContain('/en/east-front/combat/');
  expect(host.requests).not.toContain('/en/alpine-front/assault/');
});

test('requests that fail once are tried again, the worker’s own too', async ({
  page,
  host,
  problems,
}) => {
  problems.allow(/503/);
  const once = new Set(['/sw.js', '/sw-version.txt', '/en/east-front/combat/', '/icon-512.png']);
  host.spoil = (path) => (once.delete(path) ? { status: 503 } : undefined);
  await visitAndSave(page, `${host.origin}/en/`);
  expect(once.size).toBe(0);
});

test('what has arrived opens offline, and the status names the rest', async ({
  page,
  host,
  problems,
}) => {
  problems.allow(/status of 503/);
  const elsewhere = readFileSync(`${DIST}/index.html`, 'utf8');
  const whole = readFileSync(`${DIST}/en/east-front/sheet/index.html`, 'utf8');
  host.spoil = (path) =>
    ({
      '/en/alpine-front/assault/': { status: 404 },
      '/en/civil-war/turn/': elsewhere,
      '/en/east-front/sheet/': whole.slice(0, -2000),
    })[path.split('?')[0]];
  await page.goto(`${host.origin}/en/`);
  await expectOffline(page, 'failed');
  await expect(page.locator('[data-offline]')).toContainText(
    'Not yet saved for offline use: /en/alpine-front/assault/, /en/civil-war/turn/, /en/east-front/sheet/',
  );
  await host.stop();

  await page.goto(`${host.origin}/en/east-front/combat/?attack=13&defence=4&dice=6`);
  await expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', 'X2');
  await page.goto(`${host.origin}/en/search/?q=cliff`);
  await expect(page.locator('a[data-hit]').first()).toBeVisible();
  await expectOffline(page, 'failed');
  await page.goto(`${host.origin}/en/civil-war/turn/`);
  await expect(page.getByRole('heading')).toHaveText('No connection');
  await expect(page.getByRole('link')).toHaveCount(0);
});

test('a first visit is never offered an update', async ({ page, host }) => {
  await page.addInitScript(() =>
    navigator.serviceWorker.addEventListener('message', ({ data }) => {
      document.body.dataset.updates = `${document.body.dataset.updates ?? ''}${data.update} `;
    }),
  );
  await visitAndSave(page, `${host.origin}/en/`);
  await expect(page.locator('body')).toHaveAttribute('data-updates', /^(false )+$/);
});

test('the site can be installed', async ({ page, host, request }) => {
  await page.goto(`${host.origin}/it/`);
  const session = await page.context().newCDPSession(page);
  const { url, errors, data } = await session.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const manifest = JSON.parse(data!);
  expect(manifest).toMatchObject({ lang: 'it', display: 'standalone', start_url: '/' });
  expect(manifest.icons.map(({ sizes }) => sizes)).toEqual(
    expect.arrayContaining(['192x192', '512x512']),
  );
  for (const { src, sizes } of manifest.icons) {
    const png = await (await request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
