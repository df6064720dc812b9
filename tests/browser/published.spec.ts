/** The bundled games as they would be published: under a sub-path, with an address and PDFs. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'uqr';
import { buildSite } from '../../src/cli/build-site.ts';
import { BUNDLED } from '../../src/load/bundled.ts';
import { expect, test, visitAndSave } from '../support/offline.ts';
import { readPdf } from '../support/pdf.ts';
import { folderWith } from '../support/site.ts';

const ADDRESS = 'https://example.org/rules/';
const LANGUAGES = { en: 'English', es: 'Español', it: 'Italiano', pl: 'Polski' };
const PAPERS = { a4: [595, 842], letter: [612, 792] };
const GAMES = ['alpine-front', 'civil-war', 'direct-fire', 'east-front'];

let site: ReturnType<typeof folderWith>;
const progress: string[] = [];
const pdfOf = (lang: string, game: string, paper = 'a4') =>
  readPdf(readFileSync(join(site.path, lang, game, 'sheet', `${game}-${lang}-${paper}.pdf`)));

/** Each line of each printed grid, without spaces. A cell with two halves gives two lines. */
function gridLines(game: string): string[] {
  const folder = join(BUNDLED, 'games', game, 'tables');
  if (game === 'direct-fire' || !existsSync(folder)) return [];
  return readdirSync(folder)
    .filter((name) => name.endsWith('.tsv'))
    .flatMap((name) => readFileSync(join(folder, name), 'utf8').trimEnd().split('\n').slice(1))
    .map((line) =>
      line
        .split('\t')
        .slice(1)
        .map((cell) => cell.replaceAll('-', '–').split('/')),
    )
    .flatMap((cells) => cells[0].map((_, half) => cells.map((cell) => cell[half]).join('')));
}

test.describe.configure({ mode: 'default' });
test.beforeAll(async () => {
  test.setTimeout(600_000);
  site = folderWith();
  await buildSite({ out: site.path, site: ADDRESS, pdf: true, log: (line) => progress.push(line) });
});
test.afterAll(() => site.remove());

for (const game of GAMES)
  test(`the ${game} PDFs are one whole, legible sheet in each language and paper`, async () => {
    for (const [lang, name] of Object.entries(LANGUAGES))
      for (const [paper, size] of Object.entries(PAPERS)) {
        const { pages, text } = await pdfOf(lang, game, paper);
        const which = `${lang} ${paper}`;
        expect.soft(pages.length, which).toBeLessThanOrEqual(2);
        for (const [at, page] of pages.entries()) {
          expect.soft(page.size, which).toEqual(size);
          expect.soft(page.smallest, which).toBeGreaterThanOrEqual(9);
          expect.soft(page.margin, which).toBeGreaterThan(25);
          expect.soft(page.tags, which).toContain('"H2"');
          expect
            .soft(page.text, which)
            .toMatch(new RegExp(`${name} · \\S+ [0-9a-f]{7} · ${at + 1}/${pages.length}`));
        }
        expect.soft(text, which).not.toMatch(/Vademecum|paper\.\w|sheet\.\w|{{/);
        const bare = text.replace(/[\s†‡]/g, '');
        for (const line of gridLines(game)) expect.soft(bare, which).toContain(line);
      }
  });

test('the PDFs hold what each game needs, with Polish letters intact', async () => {
  expect(GAMES.flatMap(gridLines)).toHaveLength(13 + 4 + 12 + 6);
  expect(progress.filter((line) => /^PDF \d+\/32/.test(line))).toHaveLength(32);

  const fire = await pdfOf('pl', 'direct-fire');
  expect(fire.text).toContain('Ogień okazyjny, przygwożdżenie i aktywacja');
  expect(fire.text).toContain('Odległość');
  expect(fire.pages[0].tags).toContain('"TH"');

  const turn = await pdfOf('en', 'civil-war');
  expect(new Set(turn.pages[0].text.match(/F\d\.\d/g)).size).toBe(17);
  expect(new Set(turn.pages[1].text.match(/F4\.\d/g)).size).toBe(7);
  expect(turn.pages[1].text).toContain('No: F4.5');

  const alpine = await pdfOf('en', 'alpine-front');
  expect(alpine.pages[1].text).toMatch(/Attacker 1D2R.*D1 ?†.*Defender.*† Doubtful:.*may be 1D1/);

  const east = await pdfOf('en', 'east-front');
  expect(east.text).toMatch(/German 1941 9\/4.*Lost: The bomber figures/);
});

test('links, widgets and search stay under the sub-path, offline too', async ({ page, host }) => {
  test.slow();
  const root = `${host.origin}/rules/`;
  await host.deploy(site.path, '/rules/');
  await visitAndSave(page, `${root}en/east-front/sheet/`);
  const pdf = await page.getByRole('link', { name: 'PDF · Letter' }).getAttribute('href');
  expect((await fetch(host.origin + pdf)).headers.get('content-type')).toBe('application/pdf');
  expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).scope)).toBe(root);
  // The base itself is asked for without its slash, so that the browser keeps the redirect.
  expect(host.requests.filter((path) => !`${path}/`.startsWith('/rules/'))).toEqual([]);
  await host.stop();

  await page.goto(root);
  await expect(page).toHaveURL(`${root}en/`);
  await page.goto(`${root}en/east-front/combat/`);
  await page.getByRole('link', { name: '13 against 4 with a roll of 6' }).click();
  await expect(page.locator('[data-result]').first()).toHaveAttribute('data-result', 'X2');

  await page.goto(
    `${root}en/east-front/blitzkrieg/?attack=4&defence=4&date=1942-06&armourOnly=true`,
  );
  await page.locator('[data-widget] a[href*="/combat/"]').first().click();
  await expect(page).toHaveURL(new RegExp(`^${root}en/east-front/combat/\\?`));

  await page.goto(`${root}en/search/?q=counter-battery`);
  await page.locator('a[data-hit]').first().click();
  await expect(page).toHaveURL(new RegExp(`^${root}en/civil-war/`));
  await expect(page.locator(':target')).toBeVisible();
});

test('the QR code and the head give the public address', async ({ page, host }) => {
  await host.deploy(site.path, '/rules/');
  await page.goto(`${host.origin}/rules/pl/east-front/sheet/`);
  const address = `${ADDRESS}pl/east-front/sheet/`;
  const { data } = encode(address, { ecc: 'M', border: 0 });
  const drawn = await page
    .locator('.qr path')
    .first()
    .evaluate(
      (path: SVGPathElement, modules) =>
        modules.map((row, y) =>
          row.map((_, x) => path.isPointInStroke({ x: x + 0.5, y: y + 0.5 })),
        ),
      data,
    );
  expect(drawn).toEqual(data);

  const head = (selector: string) => expect(page.locator(`link${selector}`));
  await head('[rel=canonical]').toHaveAttribute('href', address);
  await head('[hreflang=it]').toHaveAttribute('href', `${ADDRESS}it/east-front/sheet/`);
  await head('[hreflang=x-default]').toHaveAttribute('href', `${ADDRESS}es/east-front/sheet/`);

  const sitemap = readFileSync(join(site.path, 'sitemap.xml'), 'utf8');
  expect(sitemap).toContain(`<loc>${address}</loc><xhtml:link rel="alternate" hreflang="en"`);
  expect(sitemap).toContain(`<loc>${ADDRESS}</loc>`);
  expect(sitemap).not.toMatch(/404|not-saved/);
  expect(existsSync(join(site.path, '.nojekyll'))).toBe(true);
});

test('a host with one 404 page answers in the reader’s language', async ({
  page,
  host,
  browser,
}) => {
  await host.deploy(site.path, '/rules/');
  const body = readFileSync(join(site.path, '404.html'), 'utf8');
  const plain = await browser.newPage({ javaScriptEnabled: false });
  for (const each of [page, plain]) {
    await each.route('**/old/', (route) => route.fulfill({ body, contentType: 'text/html' }));
    await each.goto(`${host.origin}/rules/pl/some/old/`);
  }
  await expect(page.getByRole('heading')).toHaveText('Nie znaleziono strony');
  await expect(page.getByRole('link')).toHaveAttribute('href', '/rules/pl/');
  await expect(plain.getByRole('heading')).toHaveCount(4);
  await plain.close();
});
