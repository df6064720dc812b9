/** The loader checks what authors write. This checks the links that components and layouts make. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'node-html-parser';
import { addressOf, filesOf, type BuiltSite } from './built-site.ts';

const LINKING = ['href', 'src', 'action', 'component-url', 'renderer-url'];
const MOST_LISTED = 20;

type Site = Pick<BuiltSite, 'dir' | 'base'>;

function readPage(html: string): { ids: Set<string>; links: Set<string> } {
  const elements = parse(html).querySelectorAll('*');
  const valuesOf = (names: string[]): Set<string> =>
    new Set(elements.flatMap((each) => names.flatMap((name) => each.getAttribute(name) ?? [])));
  return { ids: valuesOf(['id']), links: valuesOf(LINKING) };
}

export function brokenLinks({ dir, base }: Site): string[] {
  const origin = 'https://site.invalid';
  const files = new Map(
    filesOf(dir).map((file) => [
      base + addressOf(file),
      file.endsWith('.html') ? readPage(readFileSync(join(dir, file), 'utf8')) : undefined,
    ]),
  );
  const faultOf = (link: string, from: string): string | undefined => {
    const url = URL.parse(link, origin + from);
    if (!url) return 'is not an address';
    if (url.origin !== origin) return undefined;
    if (!url.pathname.startsWith(base)) return `leaves ${base}`;
    const path = url.pathname.replace(/\/index\.html$/, '/');
    if (!files.has(path)) return 'leads nowhere';
    const ids = [...(files.get(path)?.ids ?? [])].map((id) => `#${encodeURI(id)}`);
    return url.hash && files.get(path) && !ids.includes(url.hash)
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
