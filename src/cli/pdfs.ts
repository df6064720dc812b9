import { generatedPages } from '../core/book/model.ts';
import { hasOwnPages, isBook, isForPaper, PAPERS, pdfPath } from '../core/book/papers.ts';
import { listOf } from '../core/files/faults.ts';
import type { BuiltSite } from '../site/finish/built-site.ts';
import { launchBrowser } from './browser.ts';
import { serveSite } from './server.ts';

const PATIENCE_MS = 600_000;

/** In points. Type under this is worth an author's knowing. */
const SMALL = 9;

/** Runs in the page. Such a sign is drawn just as one that is no character at all. */
function signsWithoutFont(paper: Element): string[] {
  const pen = new OffscreenCanvas(32, 32).getContext('2d') as OffscreenCanvasRenderingContext2D;
  const drawn = (sign: string): string => {
    pen.reset();
    pen.font = `20px ${getComputedStyle(paper).fontFamily}`;
    pen.fillText(sign, 4, 24);
    return pen.getImageData(0, 0, 32, 32).data.join();
  };
  const box = drawn('\u{10ffff}');
  const signs = new Set(paper.textContent.match(/[^\0-\u024f\p{Z}\p{C}\p{M}]/gu));
  return [...signs].filter((sign) => drawn(sign) === box);
}

/** Prints each sheet and book from its own page, once for each language and paper. */
export async function printPdfs({ dir, files, base, content, log }: BuiltSite): Promise<void> {
  const jobs = content.games.flatMap((game) =>
    generatedPages(game).flatMap((slug) => {
      const book = isBook(game, slug);
      return content.languages
        .filter(({ code }) =>
          book
            ? hasOwnPages(game, code)
            : isForPaper(game, slug) && !game.aids.get(slug)?.page?.isEmpty,
        )
        .flatMap(({ code: lang }) =>
          PAPERS.map((paper) => ({ game: game.id, slug, lang, paper, book })),
        );
    }),
  );
  const browser = await launchBrowser();
  const server = await serveSite({ dir, base });
  try {
    const page = await browser.newPage({ serviceWorkers: 'block' });
    for (const [at, { game, slug, lang, paper, book }] of jobs.entries()) {
      const path = pdfPath(lang, game, slug, paper, book);
      // A book's pages are the same on every paper.
      const address = `${server.url}${lang}/${game}/${slug}/${book ? '' : `?paper=${paper}`}`;
      if (page.url() !== address) await page.goto(address);
      const sides = await page
        .locator('[data-sides], [data-wait=failed]')
        .getAttribute('data-sides', { timeout: PATIENCE_MS });
      if (!sides) throw new Error(`${path} could not be printed, as its pages did not load.`);
      if (sides === '0')
        throw new Error(
          `${path} could not be printed, as it would be blank. ${await page.locator('main [role=status]').first().textContent()}`,
        );
      const pdf = await page.pdf({
        format: paper,
        tagged: true,
        outline: true,
        preferCSSPageSize: true,
        printBackground: true,
      });
      files.set(path, () => pdf);
      log(`PDF ${at + 1}/${jobs.length}: ${path} (${sides} ${sides === '1' ? 'side' : 'sides'})`);
      const smallest = Number(await page.locator('[data-sides]').getAttribute('data-smallest'));
      if (smallest > 0 && smallest < SMALL) log(`  Its smallest type is ${smallest} pt.`);
      const boxes = await page.locator('[data-sides]').evaluate(signsWithoutFont);
      if (boxes[0])
        log(
          `  No font here has ${listOf(boxes)}, so each prints as a box. Install one that does, or use words.`,
        );
      for (const trouble of await page.locator('[role=status] strong').allTextContents())
        log(`  ${trouble}`);
    }
  } finally {
    await browser.close();
    await server.close();
  }
}
