import type { Page } from '@playwright/test';
import { chooseSecond } from '../support/header.ts';
import { HANG } from '../support/host.ts';
import { expect, test } from '../support/offline.ts';
import { DIST, siteDir } from '../support/sites.ts';

const SIGN_IN = '<!doctype html><title>Wi-Fi</title><main>Please sign in</main>';

test.use({ serviceWorkers: 'block' });
test.beforeEach(async ({ host, problems }) => {
  problems.allow(/Failed to load|Pagefind|status of 503|module script/);
  await host.deploy(DIST);
});

const retry = (page: Page) => page.getByRole('button', { name: 'Try again' }).first();
const waiting = (page: Page) => page.getByRole('status').filter({ hasText: 'Loading…' }).first();
const failure = (page: Page) => page.getByRole('alert').first();
const hits = (page: Page) => page.locator('a[data-hit]');

const search = {
  address: '/en/alpine-front/',
  async act(page: Page) {
    await page.locator('[data-search-open]').click();
    await page.getByRole('checkbox').check();
    await page.getByRole('searchbox').fill('cliff');
  },
  answer: (page: Page) => page.locator('a[data-hit][href$="#cliff"]'),
};
const number = {
  address: '/en/search/?q=F4.5',
  act: async () => {},
  answer: (page: Page) => page.locator('a[data-hit][data-rule="F4.5"]'),
};
const definition = {
  address: '/en/alpine-front/assault/',
  act: (page: Page) => page.locator('a.term[href*=glossary]').first().click(),
  answer: (page: Page) => page.locator('dialog.term-entry, :target'),
};
const twins = {
  address: '/en/alpine-front/assault/',
  act: (page: Page) => chooseSecond(page, 'it'),
  answer: (page: Page) => page.locator('[data-twin=cliff]'),
};
const orders = {
  address: '/en/east-front/combat/?attack=13&defence=4&dice=6',
  act: (page: Page) => chooseSecond(page, 'it'),
  answer: (page: Page) => page.locator('.answer .second[lang=it]'),
};
const sheet = {
  address: '/en/east-front/sheet/',
  act: (page: Page) => chooseSecond(page, 'it'),
  answer: (page: Page) => page.locator('.paper .second[lang=it]'),
};
const practice = {
  address: '/en/alpine-front/practice/?table=bombardment',
  act: (page: Page) => page.getByRole('radio', { name: 'Assault' }).check(),
  answer: (page: Page) => page.locator('.facts'),
};
const whatIf = {
  address: '/en/direct-fire/example/?b1=6,6#step-b',
  act: async () => {},
  answer: (page: Page) => page.locator('.replay.retold'),
};

for (const [file, { address, act, answer }, spoiled = { status: 503 }] of [
  ['search-box', search],
  ['pagefind.js', search],
  ['lexicon.json', search],
  ['pagefind-entry', search],
  ['pf_meta', search],
  ['wasm', search],
  ['pf_index', search],
  ['pf_index', search, SIGN_IN],
  ['pf_meta', search, SIGN_IN],
  ['numbers.json', number],
  ['cards/', search],
  ['_astro/definition', definition],
  ['glossary/', definition],
  ['_astro/twins', twins],

  ['/it/', twins, SIGN_IN],
  ['/it/', orders],
  ['/it/', sheet, SIGN_IN],
  ['assault.json', practice, SIGN_IN],
  ['_astro/engine', whatIf],
] as const)
  test(`${address} says that ${file} ${spoiled === SIGN_IN ? 'was a sign-in page' : 'failed'}, and a retry works`, async ({
    page,
    host,
  }) => {
    host.spoil = (path) => (path.includes(file) ? spoiled : undefined);
    await page.goto(host.origin + address);
    await act(page);
    await expect(failure(page)).toContainText('could not be loaded');
    await expect(answer(page)).toHaveCount(0);
    await expect(page.locator('[data-search=done]')).toHaveCount(0);
    host.spoil = undefined;
    await retry(page).click();
    await expect(answer(page).first()).toBeVisible();
    await expect(page.locator('[data-wait]')).toHaveCount(0);
  });

test('a host that hangs leaves no old answer in view, and is given up on', async ({
  page,
  context,
  host,
}) => {
  await context.clock.install();
  const [rules, paper] = [await context.newPage(), await context.newPage()];
  await page.goto(`${host.origin}/en/search/?q=weather`);
  await expect(hits(page).first()).toBeVisible();
  await rules.goto(host.origin + orders.address);
  await chooseSecond(rules, 'pl');
  await expect(rules.locator('.answer [lang=pl]')).toBeVisible();
  await expect(rules.locator('.twin').first()).toBeVisible();
  await paper.goto(`${host.origin}${sheet.address}?second=pl`);
  await expect(paper.locator('.paper [lang=pl]').first()).toBeVisible();

  host.spoil = () => HANG;
  await page.getByRole('searchbox').fill('cliff');
  await orders.act(rules);
  await sheet.act(paper);
  for (const each of [page, rules, paper]) {
    await expect(waiting(each)).toBeVisible();
    await expect(each.locator('[data-hit], .twin, .second')).toHaveCount(0);
  }
  await context.clock.fastForward(10_000);
  for (const each of [page, rules, paper])
    await expect(failure(each)).toContainText('could not be loaded');

  host.spoil = undefined;
  for (const [each, { answer }] of [
    [page, search],
    [rules, orders],
    [paper, sheet],
  ] as const) {
    await retry(each).click();
    await expect(answer(each).first()).toBeVisible();
  }
  await expect(rules.locator('.twin[lang=it]').first()).toBeVisible();
});

test('a retry keeps the page while the host is still down', async ({ page, host }) => {
  await page.goto(host.origin + twins.address);
  // With its details there, the resolver too has a second language to wait for.
  await page.locator('[name=attack]').focus();
  await expect(page.locator('.outcome .grounds')).toBeAttached();
  host.spoil = () => false;
  await twins.act(page);
  await expect(page.locator('[data-wait=failed]')).toHaveCount(2);
  host.requests.length = 0;
  await retry(page).click();
  await expect.poll(() => host.requests).toContain(twins.address);
  await expect(failure(page)).toContainText('could not be loaded');
  await expect(page.locator('#cliff')).toBeVisible();
});

test.describe('on a first visit, under the worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test(
    'a request that hung does not hold up the retry',
    { tag: '@slow' },
    async ({ page, host }) => {
      await host.deploy(siteDir('first'));
      host.spoil = (path) => (path.includes('pagefind') ? HANG : undefined);
      await page.goto(`${host.origin}/en/trials/`);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      const hung = () => host.requests.filter((path) => path.includes('pagefind')).length;
      await expect.poll(hung).toBeGreaterThan(0);
      await page.evaluate(() => fetch('/robots.txt'));
      expect(hung(), 'saving leaves the reader a connection').toBeLessThan(6);
      await page.locator('[data-search-open]').click();
      await page.getByRole('searchbox').fill('fords');
      await expect(failure(page)).toContainText('could not be loaded', { timeout: 30_000 });
      host.spoil = undefined;
      await retry(page).click();
      await expect(hits(page).first()).toBeVisible();
    },
  );
});
