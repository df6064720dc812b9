import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { MECHANICS } from '../../support/content.ts';
import { filesOf, folderWith } from '../../support/folder.ts';
import { chooseSecond, openContents } from '../../support/header.ts';
import { startHost, type Host } from '../../support/host.ts';
import { expect, expectOffline, test, visitAndSave } from '../../support/offline.ts';
import { CLUB_BASE, siteDir } from '../../support/sites.ts';

const RALLY = '/en/trials/rally/?dice=3,3,3';
const KIT = '/en/trials/rally.json';
const BEACON = '/sw-version.txt';

// A roll of 9 is shaken in the first version, and a rout in the second.
const [first, second, elsewhere] = [siteDir('first'), siteDir('second'), siteDir('coded')];
const CLUB = CLUB_BASE.slice(0, -1);
const addressOf = (file: string) => file.replace(/(^|\/)index\.html$/, '$1');

test.beforeEach(({ host }) => host.deploy(first));

const offer = (page: Page) => page.getByRole('button', { name: 'Update', exact: true });
const backUp = (page: Page) => page.getByRole('link', { name: 'Back up saved games' });
const comeBack = (page: Page) => page.evaluate(() => dispatchEvent(new Event('online')));
const expectResult = (page: Page, result: string) =>
  expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', result);
const firstBand = (page: Page) =>
  page.evaluate(
    async (kit) => (await (await fetch(kit)).json()).table.steps[0].rows.headers[0],
    KIT,
  );
const savedFiles = (page: Page) =>
  page.evaluate(
    async () => (await (await caches.open(`vademecum ${origin}/ files`)).keys()).length,
  );

/** Checks run in turn, so once a second has begun, a whole one is on record. */
async function checkTwice(page: Page, host: Host) {
  host.requests.length = 0;
  const asked = () => host.requests.filter((path) => path === BEACON).length;
  // A browser may send a dropped request again, so this waits for more than two.
  await expect.poll(() => comeBack(page).then(asked)).toBeGreaterThan(4);
}

test('what the first released worker saved still opens, and is updated', async ({ page, host }) => {
  const old = folderWith({}, first).path;
  const parts = { '': {}, en: {} };
  for (const file of filesOf(old).filter((each) => !/^(\.|sw\.js|(it|pl)\/)/.test(each))) {
    const digest = hash('sha256', readFileSync(join(old, file))).slice(0, 16);
    parts[file.startsWith('en/') ? 'en' : ''][addressOf(file)] = digest;
  }
  const code = readFileSync(join(MECHANICS, '../offline/first-worker.txt'), 'utf8');
  writeFileSync(join(old, 'sw.js'), `self.LATEST=${JSON.stringify({ id: 'old', parts })};${code}`);
  await host.deploy(old);
  await visitAndSave(page, host.origin + RALLY);

  await host.deploy(second);
  host.rewrite = (html) => `${html}<!-- ${Math.random()} -->`;
  await comeBack(page);
  await expect(offer(page)).toBeVisible();
  await host.stop();
  await page.reload();
  await expectResult(page, 'shaken');
  await offer(page).click();
  await expectResult(page, 'rout');
});

test(
  'a host that alters every page, differently each time, is saved and updated',
  { tag: '@slow' },
  async ({ page, host }) => {
    let count = 0;
    host.rewrite = (html) =>
      html
        .replace('<head>', `<head><meta name="ray" content="${count++}">`)
        .replace('</body></html>', `<p hidden>${count++}</p>`)
        .replace(/ (id|rel)="([\w-]+)"/g, ' $1=$2');
    await visitAndSave(page, host.origin + RALLY);
    await host.deploy(second);
    await comeBack(page);
    await expect(offer(page)).toBeVisible();
    await host.stop();
    await offer(page).click();
    await expectResult(page, 'rout');
    await expectOffline(page, 'ready');
  },
);

test(
  'a file that is always missing does not hold updates up',
  { tag: '@slow' },
  async ({ page, host }) => {
    host.spoil = (path) => (path.startsWith('/icon-512') ? { status: 404 } : undefined);
    await page.goto(host.origin + RALLY);
    await expectOffline(page, 'failed');
    await host.deploy(second);
    await comeBack(page);
    await offer(page).click();
    await expectResult(page, 'rout');
    await expect(page.locator('[data-offline]')).toContainText('offline use: /icon-512.png');
  },
);

test.describe('once the first version is saved', () => {
  test.beforeEach(({ page, host }) => visitAndSave(page, host.origin + RALLY));

  test('an update fetches what changed and waits for a tap, in each tab', async ({
    page,
    context,
    host,
  }) => {
    const other = await context.newPage();
    await visitAndSave(other, `${host.origin}/en/trials/rally/`);
    for (const die of await other.locator('[data-dice] [role=group], [data-dice] fieldset').all())
      await die.getByRole('button', { name: '3', exact: true }).click();
    await expectResult(other, 'shaken');
    const saved = await other.evaluate(() => localStorage.getItem('vademecum:store'));
    expect(saved).toContain('rally');
    const filesBefore = await savedFiles(page);
    await expect(offer(page)).toBeHidden();

    await host.deploy(second);
    host.requests.length = 0;
    await comeBack(page);
    await expect(offer(page)).toBeVisible();
    const before = new Set(filesOf(first).map((file) => readFileSync(join(first, file), 'base64')));
    // The front page differs only in the version that it names, so the saved one will do.
    const changed = filesOf(second)
      .filter(
        (file) =>
          !/^(\.|(it|pl)\/|index\.html$)/.test(file) &&
          !before.has(readFileSync(join(second, file), 'base64')),
      )
      .map((file) => `/${addressOf(file)}`);
    expect(changed.length).toBeLessThan(filesOf(second).length / 4);
    expect([...new Set(host.requests)].sort()).toEqual(changed.sort());

    await host.stop();
    await page.reload();
    await expectResult(page, 'shaken');
    await offer(page).click();
    await expectResult(page, 'rout');
    await expect(offer(page)).toBeHidden();
    expect(await firstBand(page)).toBe('3..9');
    expect(await page.evaluate(() => localStorage.getItem('vademecum:store'))).toBe(saved);

    await expectResult(other, 'shaken');
    expect(await firstBand(other)).toBe('3..8');
    await offer(other).click();
    await expectResult(other, 'rout');
    await expect.poll(() => comeBack(page).then(() => savedFiles(page))).toBe(filesBefore);
  });

  for (const [fault, spoiled] of [
    ['breaks off', () => false as const],
    ['brings a file of another version', () => readFileSync(join(first, KIT), 'utf8')],
  ] as const)
    test(`a download that ${fault} leaves the last version working`, async ({ page, host }) => {
      await host.deploy(second);
      host.spoil = (path) => (path.startsWith(KIT) ? spoiled() : undefined);
      host.requests.length = 0;
      await comeBack(page);
      await expect.poll(() => host.requests).toContain(KIT);

      await visitAndSave(page, host.origin + RALLY);
      await expectResult(page, 'shaken');
      expect(await firstBand(page)).toBe('3..8');
      await expect(offer(page)).toBeHidden();

      host.spoil = undefined;
      await comeBack(page);
      await offer(page).click();
      await expectResult(page, 'rout');
    });

  test(
    'a stale copy in the host’s cache does not hold an update up',
    { tag: '@slow' },
    async ({ page, host }) => {
      await host.deploy(second);
      host.spoil = (path) => (path === KIT ? readFileSync(join(first, KIT), 'utf8') : undefined);
      await comeBack(page);
      await offer(page).click();
      await expectResult(page, 'rout');
      expect(await firstBand(page)).toBe('3..9');
    },
  );

  test(
    'an update is offered even if the page is busy as the workers change over',
    { tag: '@slow' },
    async ({ page, host }) => {
      await host.deploy(second);
      await page.evaluate(async (kit) => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        for (const end = Date.now() + 500; Date.now() < end;) {
          await fetch(kit);
          await new Promise((resume) => setTimeout(resume, 5));
        }
      }, KIT);
      await offer(page).click();
      await expectResult(page, 'rout');
    },
  );

  test('on a phone an update keeps clear of a combat and the header, and stays put off', async ({
    page,
    host,
  }) => {
    const contents = page.locator('[data-contents]');
    await page.setViewportSize({ width: 360, height: 640 });
    const before = await page.locator('#resolver').boundingBox();
    await host.deploy(second);
    await comeBack(page);
    await expect(contents).toHaveAccessibleDescription('New version');
    await expect(offer(page)).toBeHidden();
    expect(await page.locator('#resolver').boundingBox()).toEqual(before);

    await page.goto(`${host.origin}/en/trials/`);
    await expect(offer(page)).toBeInViewport();
    expect((await page.locator('.update').boundingBox()).y).toBe(48);
    await page.getByRole('button', { name: 'Later' }).click();
    await expect(offer(page)).toBeHidden();
    await page.goto(`${host.origin}/en/`);
    await expect(contents).toHaveAccessibleDescription('New version');
    await expect(offer(page)).toBeHidden();

    await page.goto(host.origin + RALLY);
    await expectResult(page, 'shaken');
    await openContents(page);
    await offer(page).click();
    await expectResult(page, 'rout');
  });

  test(
    'with an update put off, a new second language asks for it',
    { tag: '@slow' },
    async ({ page, host, problems }) => {
      problems.allow(/status of 409/);
      await host.deploy(second);
      await comeBack(page);
      await page.getByRole('button', { name: 'Later' }).click();
      await chooseSecond(page, 'pl');
      await expect(page.getByRole('alert').first()).toHaveText(
        'Update to the new version to load this.',
      );
      await expect(offer(page)).toBeInViewport();
      await offer(page).click();
      await expectResult(page, 'rout');
      await expect(page.locator('.answer .second')).toHaveAttribute('lang', 'pl');
    },
  );

  test(
    'two sites on one origin leave each other alone',
    { tag: '@slow' },
    async ({ page, host }) => {
      await host.deploy(elsewhere, CLUB_BASE);
      await visitAndSave(page, `${host.origin}${CLUB}/en/`);
      await host.deploy(second);
      await page.goto(host.origin + RALLY);
      await offer(page).click();
      await expectResult(page, 'rout');
      await host.stop();

      await visitAndSave(page, `${host.origin}${CLUB}${RALLY}`);
      await expectResult(page, 'shaken');
      await expect(offer(page)).toBeHidden();
      await page.goto(host.origin + RALLY);
      await expectResult(page, 'rout');
    },
  );

  // With the beacon lost too, only the front page tells of the update, and its words are the same.
  for (const lost of [[KIT], ['/sw.js'], ['/sw.js', BEACON]])
    test(
      `an update that never gets ${lost.join(' or ')} is owned up to, and the live page takes over`,
      { tag: '@slow' },
      async ({ page, host, problems }) => {
        problems.allow(/404/);
        await host.deploy(second);
        host.spoil = (path) => (lost.includes(path.split('?')[0]) ? { status: 404 } : undefined);
        await comeBack(page);
        await expectOffline(page, 'stuck');
        await expect(page.getByText('these rules may be out of date')).toBeInViewport();
        await expect(page.getByText('Ready to use offline')).toHaveCount(0);
        await expect(backUp(page)).toBeVisible();
        await page.getByRole('button', { name: 'Open the live page' }).click();
        await expectResult(page, 'rout');
        await page.goto(host.origin + RALLY);
        await expectResult(page, 'rout');
        await expect(page.getByText('you are reading the live page')).toBeInViewport();

        const spoil = host.spoil;
        host.spoil = () => false;
        await page.reload();
        await expectResult(page, 'shaken');
        await expect(page.getByText('these rules may be out of date')).toBeInViewport();
        host.spoil = spoil;
        await page.reload();
        await expectResult(page, 'rout');

        host.spoil = undefined;
        await comeBack(page);
        await expectOffline(page, 'ready');
        await host.stop();
        await page.reload();
        await expectResult(page, 'rout');
      },
    );

  for (const [mishap, spoil] of [
    ['a signal lost between two requests', (path) => path === BEACON && { status: 404 }],
    ['a sign-in page', () => '<h1>Please sign in</h1>'],
    ['a host that has lost the site', () => ({ status: 404 })],
  ] as const)
    test(
      `rules known to be out of date stay so offline, after ${mishap}`,
      { tag: '@slow' },
      async ({ page, host, problems }) => {
        problems.allow(/404/);
        await host.deploy(second);
        host.spoil = (path) => (path === '/sw.js' ? { status: 404 } : undefined);
        await comeBack(page);
        await expectOffline(page, 'stuck');

        host.spoil = spoil;
        await checkTwice(page, host);
        host.spoil = () => false;
        await checkTwice(page, host);
        await page.reload();
        await expect(page.getByText('these rules may be out of date')).toBeInViewport();
      },
    );

  test(
    'a site is not called gone while its front page cannot be reached',
    { tag: '@slow' },
    async ({ page, host }) => {
      host.spoil = (path) => path === BEACON && { status: 404 };
      await checkTwice(page, host);
      // Failures count only if they are three seconds apart.
      await page.waitForTimeout(3000);
      await checkTwice(page, host);
      await visitAndSave(page, host.origin + RALLY);
      await expect(backUp(page)).toBeHidden();
    },
  );

  for (const [where, status] of [
    ['another origin', 301],
    ['another folder', 308],
  ] as const)
    test(`a site that has moved to ${where} says so, offers a backup and leads there`, async ({
      page,
      host,
      problems,
    }) => {
      const other = await startHost();
      problems.allow(`request to another origin: ${other.origin}${CLUB}/`);
      const home = where === 'another origin' ? other : host;
      await home.deploy(elsewhere, CLUB_BASE);
      host.spoil = (path) =>
        path.startsWith(CLUB_BASE)
          ? undefined
          : { status, location: `${home.origin}${CLUB}${path}` };
      await page.reload();
      await expect(page.getByText('This site has moved')).toBeInViewport();
      await expect(page.getByText('Ready to use offline')).toHaveCount(0);
      await backUp(page).click();
      await expect(page.getByRole('button', { name: 'Download a backup' }).first()).toBeVisible();
      await expect(page).toHaveURL(`${host.origin}/en/saved/`);
      await page.goBack();
      await page.getByRole('button', { name: 'Go to the new address' }).click();
      await expect(page).toHaveURL(`${home.origin}${CLUB}${RALLY}`);
      await other.stop();
    });

  test('a site that is gone says so, and its saved copy still opens', async ({ page, host }) => {
    host.spoil = () => ({ status: 404 });
    await page.reload();
    await expectOffline(page, 'gone');
    await expect(page.getByText('no longer at this address')).toBeInViewport();
    await backUp(page).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Saved games');
  });

  test(
    'a notice that is put away waits in the contents, until the trouble is another',
    { tag: '@slow' },
    async ({ page, host }) => {
      host.spoil = () => ({ status: 404 });
      await page.reload();
      await page.getByRole('button', { name: 'Later' }).click({ timeout: 45_000 });
      await page.reload();
      await expect(page.locator('#news')).toContainText('no longer at this address');

      await host.deploy(elsewhere, CLUB_BASE);
      host.spoil = (path) =>
        path.startsWith(CLUB_BASE) ? undefined : { status: 301, location: `${CLUB}${path}` };
      await page.reload();
      await expect(page.locator('#notices')).toContainText('This site has moved');
    },
  );

  test(
    'being offline raises no alarm, and a sign-in page never stands in',
    { tag: '@slow' },
    async ({ page, host }) => {
      host.spoil = () => '<h1>Please sign in</h1>';
      await comeBack(page);
      await expectOffline(page, 'stuck');
      await page.reload();
      await expectResult(page, 'shaken');

      await host.stop();
      await comeBack(page);
      await expectOffline(page, 'ready');
      for (let visit = 0; visit < 4; visit++) await visitAndSave(page, host.origin + RALLY);
      await expect(backUp(page)).toBeHidden();
    },
  );

  test('a base opens offline without its slash', async ({ page, host }) => {
    await host.deploy(elsewhere, CLUB_BASE);
    await visitAndSave(page, `${host.origin}${CLUB}/en/`);
    await expect.poll(() => host.requests).toContain(CLUB);
    await visitAndSave(page, `${host.origin}${CLUB}/en/trials/`);
    await host.stop();
    await page.goto(`${host.origin}${CLUB}`);
    await expect(page).toHaveURL(`${host.origin}${CLUB}/en/`);
  });
});
