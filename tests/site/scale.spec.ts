import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { changeWord, GAME, writeBook } from '../bench/book.ts';
import { expect, test } from '../support/fixtures.ts';
import { filesOf, folderWith } from '../support/folder.ts';
import { serveSite } from '../support/server.ts';
import { startBuild } from '../support/sites.ts';
import { weigh } from '../support/weight.ts';

test(
  'a book of 1,500 rules in four languages has few files, light chapters and small updates',
  { tag: '@slow' },
  async ({ page }) => {
    test.setTimeout(300_000);
    const [content, out] = [folderWith().path, folderWith().path];
    async function build() {
      const { code, output } = await startBuild({ content, out }).ended;
      expect(code, output).toBe(0);
      return new Map(filesOf(out).map((file) => [file, readFileSync(join(out, file))]));
    }
    writeBook(content, 1500);
    const before = await build();
    expect(before.size).toBeLessThan(2000);
    // The book has no table, and the workshop's script holds its own resolver.
    expect([...before.keys()].filter((file) => /^_astro.(Details|play)\./.test(file))).toEqual([]);

    const site = await serveSite({ dir: out });
    const { all } = await weigh(page, () => page.goto(`${site.url}pl/${GAME}/chapter-2/`));
    await page.goto('about:blank');
    await site.close();
    expect(all).toBeLessThanOrEqual(35);

    // This also puts three translations of the rule behind.
    changeWord(content, 2);
    const changed = [...(await build())].filter(([file, data]) => !before.get(file)?.equals(data));
    expect(changed.map(([file]) => file)).toContain(`en/${GAME}/chapter-2/index.html`);
    expect(changed.length).toBeLessThan(0.05 * before.size);
    expect(changed.filter(([file]) => /^en\/.*chapter.*\.html$/.test(file))).toHaveLength(1);
    const forEnglish = changed.filter(([file]) => !/^(es|it|pl)\/|^\./.test(file));
    const bytes = forEnglish.reduce((sum, [, data]) => sum + gzipSync(data).length, 0);
    expect(bytes).toBeLessThan(150_000);
  },
);
