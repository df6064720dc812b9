/** `npm run test:firefox`: the main flows in an installed Firefox, which Playwright cannot drive. */
import assert from 'node:assert/strict';
import { after, afterEach, beforeEach, test } from 'node:test';
import { fileURLToPath } from 'node:url';
import puppeteer, { type Page } from 'puppeteer-core';
import { findOnPath } from '../../src/cli/programs.js';
import { serveSite } from '../../src/cli/server.ts';

const executablePath =
  process.env.FIREFOX_PATH ?? findOnPath('firefox') ?? findOnPath('firefox-esr');
assert(executablePath, 'Found no Firefox. Install it, or set FIREFOX_PATH to its program.');

const dir = fileURLToPath(new URL('../../dist', import.meta.url));
const site = await serveSite({ dir });
const browser = await puppeteer.launch({ browser: 'firefox', executablePath });
let page: Page;
let errors: string[];

const open = (path: string, root = site.url) => page.goto(new URL(path, root).href);
const see = (selector: string) => page.waitForSelector(selector);
const tap = (selector: string) => page.locator(selector).click();
const seeText = (selector: string, text: string) =>
  page.waitForFunction(
    (where, what) => document.querySelector(where)?.textContent.includes(what),
    {},
    selector,
    text,
  );

beforeEach(async () => {
  page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport({ width: 1000, height: 1100 });
  errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
});
afterEach(async () => {
  await page.browserContext().close();
  assert.deepEqual(errors, []);
});
after(() => Promise.all([browser.close(), site.close()]));

test('a combat is resolved, carried into another language and logged', async () => {
  await open('es/east-front/combat/');
  await see('[data-result]');
  await page.type('[name=attack]', '4+2,5+6.5');
  await page.type('[name=defence]', '4');
  await tap('.faces [aria-label="6"]');
  await see('[data-result=X2]');
  await Promise.all([page.waitForNavigation(), tap('.languages [hreflang=pl]')]);
  await seeText('[data-result=X2]', 'Obrońca');
  await open('pl/east-front/log/');
  await see('main a[href*="dice=6"]');
});

test('an asterisk takes its second die', async () => {
  await open('it/alpine-front/bombardment/?firepower=14&trench=1&cover=wood&dice=4');
  await tap('[data-dice=further] [aria-label="2"]');
  await see('[data-result=D1]');
});

test('the calculators answer a link', async () => {
  await open('pl/east-front/movement/?allowance=7&weather=snow');
  await see('[data-result="4"]');
  await open('pl/east-front/bombers/?months=jan-apr&box1=3&box2=4&flown=3');
  await see('[data-result="1"]');
});

test('the worked example steps on by key', async () => {
  await open('es/direct-fire/example/#step-d');
  await page.waitForFunction(() => document.querySelector('.current #step-d') && scrollY > 0);
  await page.keyboard.press('ArrowRight');
  await page.waitForFunction(() => location.hash === '#step-e');
});

test('the tracker moves on, survives a reload and undoes', async () => {
  await open('pl/civil-war/tracker/');
  await tap('[data-choice]:enabled');
  await see('[data-step="F1.2"]');
  await page.reload();
  await see('[data-step="F1.2"]');
  await tap('[data-undo]');
  await see('[data-step="F1.1"]');
});

test('search mends a typo and lands on the rule', async () => {
  await open('pl/');
  await page.keyboard.press('/');
  await page.keyboard.type('utrzymanie inicjatwy');
  await see('[data-search=done] li:first-child a[data-hit][href$="#f4-5"]');
});

test('a sheet is laid out on its paper', async () => {
  await open('pl/alpine-front/sheet/');
  await seeText('main', '2D3R');
  assert.equal(
    await page.evaluate(
      () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
    ),
    0,
  );
});

test('a page never opened works once the server has stopped', async () => {
  const own = await serveSite({ dir });
  await open('it/', own.url)
    .then(() => page.waitForSelector('[data-offline=ready]', { timeout: 120_000 }))
    .finally(own.close);
  await open('it/alpine-front/assault/?attack=4&defence=7&dice=2', own.url);
  await see('[data-result="1D2R/D1"]');
});
