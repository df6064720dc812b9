/** The loader checks what authors write. This checks the links that components and layouts make. */
import { parse } from 'node-html-parser';
import { addressOf, type BuiltSite } from './built-site.ts';

const MOST_LISTED = 20;

/** Astro quotes every attribute and escapes all text, so its pages need no parser, which is slow. */
const RAW_TEXT = /(<(script|style)\b[^>]*>)[^]*?<\/\2>/g;
const TAG = /<[a-z][\w-]*\s(?:[^>"]|"[^"]*")*>/g;
const ATTRIBUTE = /\s([\w:-]+)="([^"]*)"/g;
const LINKING = new Set(['href', 'src', 'action']);

function readPage(html: string): { anchors: Set<string>; links: Set<string> } {
  const page = { anchors: new Set<string>(), links: new Set<string>() };
  for (const tag of html.replace(RAW_TEXT, '$1').match(TAG) ?? []) {
    for (const [, name = '', escaped = ''] of tag.matchAll(ATTRIBUTE)) {
      if (name !== 'id' && !LINKING.has(name)) continue;
      // A copy, since a slice would keep its whole page in memory.
      const value = structuredClone(escaped.includes('&') ? parse(escaped).text : escaped);
      if (name === 'id') page.anchors.add(`#${encodeURI(value)}`);
      else page.links.add(value);
    }
  }
  return page;
}

export function brokenLinks({ files: built, base }: Pick<BuiltSite, 'files' | 'base'>): string[] {
  const origin = 'https://site.invalid';
  const files = new Map(
    [...built].map(([file, read]) => [
      base + addressOf(file),
      file.endsWith('.html') ? readPage(String(read())) : undefined,
    ]),
  );
  const faultOf = (link: string, from: string): string | undefined => {
    const url = URL.parse(link, origin + from);
    if (!url) return 'is not an address';
    if (url.origin !== origin) return undefined;
    if (!url.pathname.startsWith(base)) return `leaves ${base}`;
    const path = url.pathname.replace(/\/index\.html$/, '/');
    if (!files.has(path)) return 'leads nowhere';
    return url.hash && files.get(path)?.anchors.has(url.hash) === false
      ? 'has no such anchor'
      : undefined;
  };
  return [...files].flatMap(([address, page]) =>
    [...(page?.links ?? [])].flatMap((link) => {
      const fault = faultOf(link, address);
      return fault ? `${address}: "${link}" ${fault}.` : [];
    }),
  );
}

export function checkBuiltLinks(site: BuiltSite): void {
  const broken = brokenLinks(site);
  if (broken.length === 0) return;
  const message = [`Broken links: ${broken.length}`, ...broken.slice(0, MOST_LISTED)].join('\n');
  throw new Error(message);
}
