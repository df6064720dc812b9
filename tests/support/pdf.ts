import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

/** What a PDF holds, as a reader's program finds it. Sizes are in points. */
export async function readPdf(bytes: Uint8Array) {
  const task = getDocument({ data: new Uint8Array(bytes), verbosity: 0 });
  const pdf = await task.promise;
  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view;
    const runs = (await page.getTextContent()).items.filter((item) => 'str' in item);
    const inked = runs.filter(({ str }) => str.trim());
    pages.push({
      size: [Math.round(width), Math.round(height)],
      text: runs
        .map(({ str, hasEOL }) => str + (hasEOL ? ' ' : ''))
        .join('')
        .replace(/\s+/g, ' '),
      smallest: Math.min(...inked.map(({ transform }) => Math.hypot(transform[2], transform[3]))),
      margin: Math.min(
        ...inked.flatMap(({ transform: [, , , , x, y], width: long }) => [x, y, width - x - long]),
      ),
      tags: JSON.stringify(await page.getStructTree()),
    });
  }
  const outline = (await pdf.getOutline())?.map(({ title }) => title);
  await task.destroy();
  return { pages, outline, text: pages.map(({ text }) => text).join(' ') };
}
