import { readFileSync } from 'node:fs';
import { filesOf } from '../../support/folder.ts';
import { chooseSecond, switchLanguage } from '../../support/header.ts';
import { expect, expectOffline, test, visitAndSave } from '../../support/offline.ts';
import { DIST, siteDir } from '../../support/sites.ts';

// Saving a language of the bundled games is hundreds of files, so a small site serves where it can.
const SMALL = siteDir('first');

test(
  'after one visit, a whole language works with the server stopped',
  { tag: '@slow' },
  async ({ page, host }) => {
    test.slow();
    await host.deploy(DIST);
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
  },
);

test('after one visit, rules, resolver, search and sheet work with the server stopped', async ({
  page,
  host,
}) => {
  await host.deploy(SMALL);
  await visitAndSave(page, `${host.origin}/pl/`);
  await expect(page.locator('[data-offline]')).toContainText('Dostępne offline');
  expect(host.requests.filter((path) => /^\/(en|it)\//.test(path))).toEqual([]);
  await host.stop();

  await page.goto(`${host.origin}/pl/trials/rally?dice=3,3,3#top`);
  await expect(page).toHaveURL(/rally\/\?dice=3,3,3#top$/);
  await expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', 'shaken');
  await page.goto(`${host.origin}/pl/search/?q=fords`);
  await expect(page.locator('a[data-hit]').first()).toHaveAttribute('href', /#fords$/);
  await page.goto(`${host.origin}/pl/trials/sheet/`);
  await expect(page.locator('[data-sides]')).toHaveAttribute('data-sides', '1');
  await page.goto(host.origin);
  await expect(page).toHaveURL(`${host.origin}/pl/`);
});

test('offline, a missing page and an unsaved language say what is wrong', async ({
  page,
  host,
  problems,
}) => {
  await host.deploy(SMALL);
  problems.allow(/status of (404|503)/);
  await visitAndSave(page, `${host.origin}/pl/`);
  await host.stop();

  expect((await page.goto(`${host.origin}/pl/nowhere/`))?.status()).toBe(404);
  await expect(page.getByRole('heading')).toHaveText('Nie znaleziono strony');

  await page.goto(`${host.origin}/it/trials/rally/?dice=3,3,3`);
  await expect(page.getByRole('heading')).toHaveText('Nessuna connessione');
  await expect(page.getByRole('link')).toHaveText(['Polski']);
  await page.getByRole('link').click();
  await expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', 'shaken');
});

test('a language is saved when it is first chosen, as a second language too', async ({
  page,
  host,
}) => {
  await host.deploy(SMALL);
  await visitAndSave(page, `${host.origin}/en/`);
  await switchLanguage(page, 'it');
  await expect(page).toHaveURL(/\/it\/$/);
  await expectOffline(page, 'ready');
  await chooseSecond(page, 'pl');
  await expect.poll(() => host.requests).toContain('/pl/trials/sheet/');
  await expectOffline(page, 'ready');
  await host.stop();

  await page.goto(`${host.origin}/it/trials/sheet/?second=pl`);
  await expect(page.locator('.masthead')).toContainText('Próby');
  await page.goto(`${host.origin}/en/trials/`);
  await expect(page.locator('#fords')).toBeVisible();
});

test('saving waits for the page, and takes up where it broke off', async ({ page, host }) => {
  await host.deploy(SMALL);
  host.spoil = (path) => (path.startsWith('/en/trials/rally') ? false : undefined);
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
  expect(host.requests).toContain('/en/trials/sheet/');

  host.spoil = undefined;
  host.requests.length = 0;
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expectOffline(page, 'ready');
  expect(host.requests).toContain('/en/trials/rally/');
  expect(host.requests).not.toContain('/en/trials/sheet/');
});

test('requests that fail once are tried again, the worker’s own too', async ({
  page,
  host,
  problems,
}) => {
  await host.deploy(SMALL);
  problems.allow(/503/);
  const once = new Set(['/sw.js', '/sw-version.txt', '/en/trials/rally/', '/icon-512.png']);
  host.spoil = (path) => (once.delete(path) ? { status: 503 } : undefined);
  await visitAndSave(page, `${host.origin}/en/`);
  expect(once.size).toBe(0);
});

test('what has arrived opens offline, and the status names the rest', async ({
  page,
  host,
  problems,
}) => {
  await host.deploy(SMALL);
  problems.allow(/status of 503/);
  const elsewhere = readFileSync(`${SMALL}/index.html`, 'utf8');
  const whole = readFileSync(`${SMALL}/en/trials/sheet/index.html`, 'utf8');
  host.spoil = (path) =>
    ({
      '/en/trials/log/': { status: 404 },
      '/en/trials/practice/': elsewhere,
      '/en/trials/sheet/': whole.slice(0, -2000),
    })[path.split('?')[0]];
  await page.goto(`${host.origin}/en/`);
  await expectOffline(page, 'failed');
  await expect(page.locator('[data-offline]')).toContainText(
    'Not yet saved for offline use: /en/trials/log/, /en/trials/practice/, /en/trials/sheet/',
  );
  await host.stop();

  await page.goto(`${host.origin}/en/trials/rally/?dice=3,3,3`);
  await expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', 'shaken');
  await page.goto(`${host.origin}/en/search/?q=fords`);
  await expect(page.locator('a[data-hit]').first()).toBeVisible();
  await expectOffline(page, 'failed');
  await page.goto(`${host.origin}/en/trials/practice/`);
  await expect(page.getByRole('heading')).toHaveText('No connection');
  await expect(page.getByRole('link')).toHaveCount(0);
});

test('a first visit is never offered an update', async ({ page, host }) => {
  await host.deploy(SMALL);
  await page.addInitScript(() =>
    navigator.serviceWorker.addEventListener('message', ({ data }) => {
      document.body.dataset.updates = `${document.body.dataset.updates ?? ''}${data.update} `;
    }),
  );
  await visitAndSave(page, `${host.origin}/en/`);
  await expect(page.locator('body')).toHaveAttribute('data-updates', /^(false )+$/);
});
