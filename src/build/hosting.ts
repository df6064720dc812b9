import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOT_FOUND } from '../offline/version.ts';
import { filesOf, type BuiltSite } from './built-site.ts';

/** A page's own head says whether it is listed, and what its translations are. */
function sitemapEntry(html: string): string[] {
  const canonical = /<link rel="canonical" href="([^"]+)"/.exec(html)?.[1];
  const alternates = [...html.matchAll(/<link (rel="alternate" hreflang="[^"]+" href="[^"]+")/g)];
  const links = alternates.map(([, attributes]) => `<xhtml:link ${attributes}/>`);
  return canonical ? [`<url><loc>${canonical}</loc>${links.join('')}</url>`] : [];
}

/** What hosts and search engines look for. A sitemap is valid only with the public address. */
export function writeHostFiles({ dir, base, origin }: BuiltSite): void {
  // Without it, GitHub Pages drops folders whose names start with an underscore.
  writeFileSync(join(dir, '.nojekyll'), '');
  copyFileSync(join(dir, '404.html'), join(dir, NOT_FOUND));
  if (!origin) return;
  const pages = filesOf(dir).filter((file) => file.endsWith('.html'));
  const sitemap = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...pages.flatMap((file) => sitemapEntry(readFileSync(join(dir, file), 'utf8'))),
    '</urlset>\n',
  ];
  writeFileSync(join(dir, 'sitemap.xml'), sitemap.join('\n'));
  if (base === '/') writeFileSync(join(dir, 'robots.txt'), `Sitemap: ${origin}/sitemap.xml\n`);
}
