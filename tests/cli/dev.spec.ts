import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { BIN, start } from '../support/command.ts';
import { MECHANICS } from '../support/content.ts';
import { expect, test } from '../support/fixtures.ts';
import { folderWith } from '../support/folder.ts';

const SLOW = { timeout: 60_000 };

test(
  "dev reloads on edits to a user's pages, YAML and grids, and searches",
  { tag: '@slow' },
  async ({ page, problems }) => {
    test.setTimeout(400_000);
    const { path } = folderWith(
      {
        'games/trials/notes.txt': 'private',
        'games/trials/en/map.png': readFileSync('public/icon-192.png'),
      },
      MECHANICS,
    );
    // A page hears of an edit only once its socket is open.
    let listening = false;
    page.on('request', (request) => request.isNavigationRequest() && (listening = false));
    page.on('websocket', (socket) => socket.once('framereceived', () => (listening = true)));
    /** Saves as careful editors do, by renaming a new file over the old one. */
    const edit = async (name: string, change: (text: string) => string) => {
      await expect.poll(() => listening, SLOW).toBe(true);
      const file = join(path, 'games/trials', name);
      writeFileSync(`${file}.new`, change(readFileSync(file, 'utf8')));
      renameSync(`${file}.new`, file);
    };
    const dev = start(BIN, ['dev', '--port', '0', '--content', path]);
    try {
      const url = await dev.says(/http:\/\/127\.0\.0\.1:\d+\//);
      await page.goto(`${url}en/trials/melee/`);

      await edit('en/melee.mdx', (text) => `${text}\n| A sentence added later. |\n|-:|\n`);
      await expect(page.getByText('A sentence added later.')).toHaveCSS(
        'text-align',
        'right',
        SLOW,
      );
      await expect(page.locator('meta[http-equiv=content-security-policy]')).toHaveAttribute(
        'content',
        /img-src 'self' data:.*script-src 'self' 'wasm-unsafe-eval' 'sha256-/,
      );

      await edit('en/melee.mdx', (text) => `${text}\n![Map](map.png)\n`);
      await expect(page.getByAltText('Map')).toBeAttached(SLOW);
      const fetched = async (address) => (await fetch(new URL(address, url))).status;
      expect(await fetched(await page.getByAltText('Map').getAttribute('src'))).toBe(200);
      expect(await fetched('content/games/trials/notes.txt')).toBe(403);

      await edit('en/strings.yaml', (text) => text.replace(/^title: .*/m, 'title: Renamed trials'));
      await expect(page).toHaveTitle(/Renamed trials/, SLOW);

      await page.goto(`${url}en/saved/`);
      await expect(page.getByRole('button', { name: 'Download a backup' })).toBeEnabled(SLOW);

      await page.goto(`${url}en/search/?q=sentence+added`);
      await expect(page.locator('a[data-hit]').first()).toContainText('added later', SLOW);
      await page.goto(`${url}en/workshop/`);
      await page.locator('[name=chart]').fill('Die 1:1 2:1\n1-3 A B\n4-6 B C', SLOW);
      await expect(page.locator('[name=attack]')).toBeVisible(SLOW);
      await page.goto(`${url}en/trials/melee/`);

      expect(problems.unexpected()).toEqual([]);
      problems.allow(/./);
      const grid = readFileSync(join(path, 'games/trials/tables/melee.tsv'), 'utf8');
      await edit('tables/melee.tsv', (text) => text.replace(/\t[^\t]*\n$/, '\t<i>ZZZ\n'));
      await dev.says(/tables\/melee\.tsv.*error.*ZZZ/);
      await expect(page.locator('pre')).toContainText(/melee\.tsv.*<i>ZZZ/, SLOW);
      await expect(page.locator('vite-error-overlay')).toHaveCount(0);
      // A page that is slow to open its socket must not be left on the old fault.
      await page.route('**/@vite/client', (route) => delay(1000).then(() => route.continue()));
      await edit('tables/melee.tsv', () => grid);
      await expect(page).toHaveTitle(/Renamed trials/, SLOW);

      const proof = join(path, 'ran');
      const code = `process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(proof)}, '')`;
      await edit('en/melee.mdx', (text) => `${text}\nexport const a = ${code}\n`);
      await expect(page.locator('pre')).toContainText('--allow-code', SLOW);
      expect(existsSync(proof)).toBe(false);
      expect((await dev.stop()).output).not.toContain('dependency scan');
    } finally {
      await dev.stop();
    }
  },
);
