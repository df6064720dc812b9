import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'node-html-parser';
import { expect, test, visitAndSave } from '../support/offline.ts';
import { CLUB_ADDRESS, CLUB_BASE, siteDir } from '../support/sites.ts';

test(
  'links, widgets and search stay under the sub-path, offline too',
  { tag: '@slow' },
  async ({ page, host }) => {
    const root = `${host.origin}/rules/`;
    await host.deploy(siteDir('published'), '/rules/');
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
  },
);

test.describe('a site with a public address', () => {
  test.use({ serviceWorkers: 'block' });
  const read = (file: string) => readFileSync(join(siteDir('club'), file), 'utf8');

  test('gives it in each head and in the sitemap', () => {
    const page = parse(read('es/two-rivers/combat/index.html'));
    const head = (selector: string) => page.querySelector(`link${selector}`)?.getAttribute('href');
    const address = `${CLUB_ADDRESS}es/two-rivers/combat/`;
    expect(head('[rel=canonical]')).toBe(address);
    expect(head('[hreflang=es]')).toBe(address);
    expect(head('[hreflang=en]')).toBe(`${CLUB_ADDRESS}en/two-rivers/combat/`);
    expect(head('[hreflang=x-default]')).toBe(`${CLUB_ADDRESS}en/two-rivers/combat/`);
    expect(read('es/paso/index.html')).toContain(
      `hreflang="x-default" href="${CLUB_ADDRESS}es/paso/"`,
    );

    const sitemap = read('sitemap.xml');
    expect(sitemap).toContain(`<loc>${address}</loc><xhtml:link rel="alternate" hreflang="en"`);
    expect(sitemap).toContain(`<loc>${CLUB_ADDRESS}</loc>`);
    expect(sitemap).not.toMatch(/404|not-saved/);
    expect(existsSync(join(siteDir('club'), '.nojekyll'))).toBe(true);
  });

  test('answers in the reader’s language on a host with one 404 page', async ({
    page,
    club,
    browser,
  }) => {
    const body = read('404.html');
    const plain = await browser.newPage({ javaScriptEnabled: false });
    for (const each of [page, plain]) {
      await each.route('**/old/', (route) => route.fulfill({ body, contentType: 'text/html' }));
      await each.goto(`${club.url}es/some/old/`);
    }
    await expect(page.getByRole('heading')).toHaveText('Página no encontrada');
    await expect(page.getByRole('link')).toHaveAttribute('href', `${CLUB_BASE}es/`);
    await expect(plain.getByRole('heading')).toHaveCount(3);
    await plain.close();
  });
});
