import { generatedPages } from '../core/book/model.ts';
import { isForPaper, PAPERS, pdfPath } from '../core/book/papers.ts';
import type { BuiltSite } from '../site/finish/built-site.ts';
import { launchBrowser } from './browser.ts';
import { serveSite } from './server.ts';

/** Prints each sheet from its own page, once for each language and paper. */
export async function printPdfs({ dir, files, base, content, log }: BuiltSite): Promise<void> {
  const jobs = content.games.flatMap((game) =>
    generatedPages(game)
      .filter((slug) => isForPaper(game, slug))
      .flatMap((slug) =>
        content.languages.flatMap(({ code: lang }) =>
          PAPERS.map((paper) => ({ game: game.id, slug, lang, paper })),
        ),
      ),
  );
  const browser = await launchBrowser();
  const server = await serveSite({ dir, base });
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    for (const [at, { game, slug, lang, paper }] of jobs.entries()) {
      const path = pdfPath(lang, game, slug, paper);
      await page.goto(`${server.url}${lang}/${game}/${slug}/?paper=${paper}`);
      const sides = await page.locator('[data-sides]').getAttribute('data-sides');
      const pdf = await page.pdf({
        tagged: true,
        outline: true,
        preferCSSPageSize: true,
        printBackground: true,
      });
      files.set(path, () => pdf);
      log(`PDF ${at + 1}/${jobs.length}: ${path} (${sides} ${sides === '1' ? 'side' : 'sides'})`);
    }
  } finally {
    await browser.close();
    await server.close();
  }
}
