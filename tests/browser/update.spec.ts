import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { addressOf, filesOf } from '../../src/build/built-site.ts';
import { buildSite } from '../../src/cli/build-site.ts';
import { expect, test, visitAndSave } from '../support/offline.ts';
import { folderWith } from '../support/site.ts';

const MECHANICS = join(import.meta.dirname, '../fixtures/mechanics');
const RALLY = '/en/trials/rally/?dice=3,3,3';
const KIT = '/en/trials/rally.json';

// A roll of 9 is shaken in the first build, and a rout in the second.
const mended = {
  'games/trials/tables/rally.tsv': '\tResult\n3..9\trout\n10..12\tshaken\n13..18\tsteady\n',
};
let work: ReturnType<typeof folderWith>;
let first: string, second: string, elsewhere: string;

test.describe.configure({ mode: 'default' });
test.beforeAll(async () => {
  test.setTimeout(300_000);
  work = folderWith();
  [first, second, elsewhere] = ['first', 'second', 'elsewhere'].map((name) =>
    join(work.path, name),
  );
  const content = folderWith(mended, MECHANICS);
  await buildSite({ content: MECHANICS, out: first });
  await buildSite({ content: content.path, out: second });
  await buildSite({ content: MECHANICS, out: elsewhere, base: '/club/' });
  content.remove();
});
test.afterAll(() => work.remove());
test.beforeEach(async ({ page, host }) => {
  await host.deploy(first);
  await visitAndSave(page, host.origin + RALLY);
});

const offer = (page: Page) => page.getByRole('button', { name: 'Update', exact: true });
const comeBack = (page: Page) => page.evaluate(() => dispatchEvent(new Event('online')));
const expectResult = (page: Page, result: string) =>
  expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', result);
const firstBand = (page: Page) =>
  page.evaluate(async (kit) => (await (await fetch(kit)).json()).table.rows.headers[0], KIT);
const savedFiles = (page: Page) =>
  page.evaluate(
    async () => (await (await caches.open(`vademecum ${origin}/ files`)).keys()).length,
  );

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
  const changed = filesOf(second)
    .filter(
      (file) => !file.startsWith('.') && !before.has(readFileSync(join(second, file), 'base64')),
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

test('a stale copy in the host’s cache does not hold an update up', async ({ page, host }) => {
  await host.deploy(second);
  host.spoil = (path) => (path === KIT ? readFileSync(join(first, KIT), 'utf8') : undefined);
  await comeBack(page);
  await offer(page).click();
  await expectResult(page, 'rout');
  expect(await firstBand(page)).toBe('3..9');
});

test('an update is offered even if the page is busy as the workers change over', async ({
  page,
  host,
}) => {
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
});

test('an update can be put off, and is then offered at the foot of the page', async ({
  page,
  host,
}) => {
  await page.setViewportSize({ width: 360, height: 500 });
  await host.deploy(second);
  await comeBack(page);
  await expect(offer(page)).toBeInViewport();
  await page.getByRole('button', { name: 'Later' }).click();
  await expect(offer(page)).not.toBeInViewport();
  await expectResult(page, 'shaken');
  await offer(page).click();
  await expectResult(page, 'rout');
});

test('two sites on one origin leave each other alone', async ({ page, host }) => {
  await host.deploy(elsewhere, '/club/');
  await visitAndSave(page, `${host.origin}/club/en/`);
  await host.deploy(second);
  await page.goto(host.origin + RALLY);
  await offer(page).click();
  await expectResult(page, 'rout');
  await host.stop();

  await visitAndSave(page, `${host.origin}/club${RALLY}`);
  await expectResult(page, 'shaken');
  await expect(offer(page)).toBeHidden();
  await page.goto(host.origin + RALLY);
  await expectResult(page, 'rout');
});
