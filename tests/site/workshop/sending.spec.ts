import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { expectAccessible } from '../../support/access.ts';
import { BIN, succeed, vademecum } from '../../support/command.ts';
import { expect, test } from '../../support/fixtures.ts';
import { filesOf, folderWith } from '../../support/folder.ts';
import { test as offline, visitAndSave } from '../../support/offline.ts';
import { scan } from '../../support/qr.ts';
import { downloaded, fillStorage, savedGames } from '../../support/saved.ts';
import { siteDir } from '../../support/sites.ts';
import { CHART, choose, expectResult, fight, GAME, kept, LINK, openOwn, paste } from './support.ts';

const linkTo = (data: string | Buffer) => `1.${deflateSync(data).toString('base64url')}`;

test('a link opens ready to use and marked, and is kept only when asked, once', async ({
  page,
}) => {
  await page.goto(`/en/workshop/#${LINK}`);
  await expectResult(page, 'DR');
  await expect(page.locator('[data-mark]')).toHaveText('Player’s chart');
  await expectAccessible(page);
  await page.locator('[data-next]').click();
  await fight(page, 2, 2, 1);
  await page.reload();
  await expectResult(page, 'AE');
  expect(await kept(page)).toEqual([]);

  await page.locator('[data-keep]').click();
  await expect(page.locator('[data-go=edit]')).toBeVisible();
  await expectResult(page, 'AE');
  await page.goto(`/en/workshop/#${LINK}`);
  await expect(page.locator('[data-keep]')).toHaveText('Open mine');
  await page.locator('[data-keep]').click();
  await expect(page.locator('[data-go=edit]')).toBeVisible();
  expect(Object.values(await savedGames(page))).toMatchObject([
    { workshop: GAME, log: [{ result: 'AE' }] },
  ]);
});

test('another version of a game is kept beside the reader’s own', async ({ page }) => {
  const mine = { ...GAME, charts: GAME.charts.slice(0, 2) };
  await openOwn(page, '', 'en', mine);
  await page.goto(`/en/workshop/#${LINK}`);
  await page.locator('[data-keep]').click();
  await expect(page.locator('[data-go=edit]')).toBeVisible();
  const { own_a: old, ...others } = await savedGames(page);
  expect(old).toEqual({ workshop: mine });
  expect(Object.values(others)).toMatchObject([{ workshop: { name: 'Two fords 2' } }]);
});

test('with no room, a link still plays, and says that it was not kept', async ({ page }) => {
  await page.goto(`/en/workshop/#${LINK}`);
  await fillStorage(page);
  await page.locator('[data-keep]').click();
  await expect(page.locator('.guest > .notice')).toContainText('could not be kept');
  await expectResult(page, 'DR');
});

test('a link or a file that cannot be opened says why, and changes nothing', async ({ page }) => {
  await openOwn(page, '');
  await page.locator('[name=game]').waitFor();
  const before = await kept(page);
  for (const [link, why] of [
    [LINK.slice(0, -3), 'damaged'],
    [LINK.replace(/^1/, '2'), 'newer'],
    [linkTo(Buffer.alloc(100e6, ' ')), 'large'],
    [linkTo(JSON.stringify({ ...GAME, charts: GAME.charts.slice(0, 1) })), 'damaged'],
    ['own_other/chart-1/', 'absent'],
  ]) {
    await page.goto(`/es/workshop/#${link}`);
    await expect(page.locator(`[data-refused=${why}]`)).toContainText('No se ha cambiado nada.');
  }
  await page.goto('/es/workshop/');
  for (const [text, why] of [
    [JSON.stringify(GAME).slice(0, -20), 'damaged'],
    [JSON.stringify({ ...GAME, format: 2 }), 'newer'],
    [JSON.stringify({ ...GAME, more: 'x'.repeat(600_000) }), 'large'],
    [readFileSync('tests/fixtures/saved/backup-format-1.json', 'utf8'), 'backup'],
    ['', 'unreadable'],
  ]) {
    await choose(page, 'game.json', text);
    await expect(page.locator(`[data-refused=${why}]`)).toBeVisible();
  }
  expect(await kept(page)).toEqual(before);
});

test('a stranger’s markup is text on every page', async ({ page }) => {
  const markup = '<img src=x onerror=alert(1)></script>';
  const [combat, ...others] = GAME.charts;
  const chart = {
    ...combat,
    name: markup,
    modifiers: combat.modifiers.map((each) => ({ ...each, label: markup })),
    meanings: [
      { code: 'DR', text: markup },
      { code: 'MC', text: '' },
    ],
  };
  await page.goto(
    `/en/workshop/#${linkTo(JSON.stringify({ ...GAME, name: markup, charts: [chart, ...others], at: 'chart-1/?attack=2&defence=1&dice=3' }))}`,
  );
  await expect(page.locator('[data-result=DR]')).toContainText(markup);
  await page.locator('[data-keep]').click();
  await page.locator('[data-use]').click();
  const [id] = Object.keys(await savedGames(page));
  for (const address of [
    '',
    'saved/',
    ...['', 'chart-1/edit/', 'log/', 'practice/', 'sheet/'].map(
      (place) => `workshop/#${id}/${place}`,
    ),
  ]) {
    await page.goto('/it/404/');
    await page.goto(`/en/${address}`);
    await expect(page.locator('main')).toContainText(markup);
    await expect(page.locator('img')).toHaveCount(0);
  }
});

test('the QR code holds the link, and the file opens as the link does', async ({
  page,
  browser,
}) => {
  await openOwn(page, '');
  await page.locator('[data-share]').click();
  expect(await scan(page.locator('dialog .qr'))).toBe(
    await page.locator('[data-share]').getAttribute('href'),
  );
  await expectAccessible(page);
  const file = await downloaded(page, page.locator('[data-save=file]'));
  expect(JSON.parse(file)).toEqual(GAME);

  const friend = await browser.newPage();
  await friend.goto(page.url().replace(/#.*/, ''));
  await choose(friend, 'game.json', `\ufeff${file.replaceAll(',"', ',\r\n"')}`);
  await expect(friend.locator('.cards .main')).toHaveCount(4);
  expect(await kept(friend)).toEqual([]);
  await friend.close();
});

async function downloadFolder(page) {
  await openOwn(page, '', 'pl');
  await page.locator('[data-share]').click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('[data-save=folder]').click(),
  ]);
  return join(folderWith(unzipSync(readFileSync(await download.path()))).path, 'content');
}

test('the content folder passes check, and gives the same results', async ({ page }) => {
  const content = ['--content', await downloadFolder(page)];
  expect(await vademecum('check', ...content)).toMatchObject({ code: 0 });
  const inputs = ['attack=4', 'defence=2', 'morale-shaken=true', '--dice', '5,3,3'];
  expect(
    (await vademecum('resolve', 'two-fords/ford-crossing', ...inputs, ...content)).out,
  ).toContain('Retreat 2 hexes.');
});

test(
  'the content folder builds, and a game called workshop keeps that address',
  { tag: '@slow' },
  async ({ page }) => {
    const { path } = folderWith(
      {
        'games/workshop/game.yaml': 'original: pl',
        'games/workshop/pl/strings.yaml': 'title: Kuźnia',
        'games/workshop/pl/index.mdx': '---\ntitle: Kuźnia\n---\n',
      },
      await downloadFolder(page),
    );
    const out = folderWith().path;
    await succeed(process.execPath, [BIN, 'build', '--content', path, '--out', out]);
    expect(filesOf(out)).toEqual(
      expect.arrayContaining(
        ['ford-crossing', 'volley', 'melee', 'sheet'].map(
          (name) => `pl/two-fords/${name}/index.html`,
        ),
      ),
    );
    expect(readFileSync(join(out, 'pl/workshop/index.html'), 'utf8')).toContain('<h1>Kuźnia</h1>');
    expect(readFileSync(join(out, 'pl/index.html'), 'utf8')).not.toContain('Warsztat');
  },
);

test('under a base path, a chart is made and its link opens', async ({ page, club }) => {
  await page.goto(`${club.url}es/workshop/`);
  await paste(page, CHART);
  const link = (await page.locator('[data-share]').getAttribute('href'))!;
  expect(link).toContain(`${club.url}es/workshop/#1.`);
  await page.goto(`${club.url}es/`);
  await expect(page.locator('[data-own]')).toContainText('Ford crossing');
  await page.goto(link);
  await fight(page, 9, 3, 4);
  await expectResult(page, 'DE');
});

offline('offline, a chart is pasted, played and printed', async ({ page, host }) => {
  await host.deploy(siteDir('first'));
  await visitAndSave(page, `${host.origin}/en/`);
  await host.stop();
  await page.getByRole('link', { name: 'Workshop' }).click();
  await paste(page, CHART);
  await fight(page, 9, 3, 4);
  await expectResult(page, 'DE');
  await page.locator('.own-bar [href$="/sheet/"]').click();
  await expect(page.locator('[data-sides="1"]')).toContainText('Ford crossing');
});
