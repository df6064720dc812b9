import { join } from 'node:path';
// The launcher imports it on demand, which Astro no longer allows once the pages are built.
import { chromium } from 'playwright-core';
import { browserPath } from '../cli/browser.ts';
import { serveSite } from '../cli/server.ts';
import { PAPERS, pdfPath } from '../site/sheet/papers.ts';
import type { BuiltSite } from './built-site.ts';

/** Prints each sheet from its own page, once for each language and paper. */
export async function writePdfs({ dir, base, content, log }: BuiltSite): Promise<void> {
  const jobs = content.games.flatMap(({ id: game }) =>
    content.languages.flatMap(({ code: lang }) => PAPERS.map((paper) => ({ game, lang, paper }))),
  );
  const browser = await chromium.launch({ executablePath: await browserPath() });
  const server = await serveSite({ dir, base });
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    for (const [at, { game, lang, paper }] of jobs.entries()) {
      const path = pdfPath(lang, game, paper);
      await page.goto(`${server.url}${lang}/${game}/sheet/?paper=${paper}`);
      const sides = await page.locator('[data-sides]').getAttribute('data-sides');
      await page.pdf({
        path: join(dir, path),
        tagged: true,
        outline: true,
        preferCSSPageSize: true,
        printBackground: true,
      });
      log(`PDF ${at + 1}/${jobs.length}: ${path} (${sides} ${sides === '1' ? 'side' : 'sides'})`);
    }
  } finally {
    await browser.close();
    await server.close();
  }
}
