import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { SitemapItemLoose } from 'sitemap';
import { translationsOf } from '../../core/book/link.ts';
import { slugsOf } from '../../core/book/model.ts';
import { NOT_FOUND } from '../../ui/offline/version.ts';
import type { BuiltSite } from './built-site.ts';

function listedPages({ content, base }: BuiltSite): SitemapItemLoose[] {
  const paths = [
    ...['', 'saved/', 'search/'],
    ...content.games.flatMap((game) =>
      slugsOf(game).map((slug) => `${game.id}/${slug === 'index' ? '' : `${slug}/`}`),
    ),
  ];
  const linksOf = (path: string): SitemapItemLoose['links'] =>
    translationsOf(content, path).map(([lang, address]) => ({ lang, url: base + address }));
  return [
    { url: base, links: linksOf('') },
    ...paths.flatMap((path) =>
      content.languages.map(({ code }) => ({
        url: `${base}${code}/${path}`,
        links: linksOf(path),
      })),
    ),
  ];
}

/** What hosts and search engines look for. A sitemap is valid only with the public address. */
export async function addHostFiles(site: BuiltSite): Promise<void> {
  const { dir, files, base, origin } = site;
  // Without it, GitHub Pages drops folders whose names start with an underscore.
  files.set('.nojekyll', () => '');
  files.set(NOT_FOUND, () => readFileSync(join(dir, '404.html')));
  if (!origin) return;

  const { SitemapStream } = await import('sitemap');
  const xmlns = { xhtml: true, news: false, image: false, video: false };
  const sitemap = await buffer(
    Readable.from(listedPages(site)).pipe(new SitemapStream({ hostname: origin, xmlns })),
  );
  files.set('sitemap.xml', () => sitemap);
  if (base === '/') files.set('robots.txt', () => `Sitemap: ${origin}/sitemap.xml\n`);
}
