import { readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { filesOf, type BuiltSite } from './built-site.ts';

const SCRIPT = /<script type="module" src="([^"]+)"/g;
const STATIC_IMPORT = /\b(?:from|import)\s*["'`](\.\/[^"'`]+\.js)["'`]/g;

/** Names a page's modules in its head. Otherwise each level of imports costs a round trip. */
export function preloadModules({ dir, base }: BuiltSite): void {
  const imports = new Map<string, string[]>();
  function importsOf(url: string): string[] {
    const found =
      imports.get(url) ??
      [...readFileSync(join(dir, url.slice(base.length)), 'utf8').matchAll(STATIC_IMPORT)].map(
        ([, path = '']) => posix.join(posix.dirname(url), path),
      );
    imports.set(url, found);
    return found;
  }

  for (const file of filesOf(dir).filter((name) => name.endsWith('.html'))) {
    const html = readFileSync(join(dir, file), 'utf8');
    // A Set visits what is added to it on the way.
    const modules = new Set(
      [...html.matchAll(SCRIPT)]
        .map(([, url = '']) => url)
        .filter((url) => url.startsWith(`${base}_astro/`)),
    );
    for (const url of modules) for (const next of importsOf(url)) modules.add(next);
    const links = [...modules].map((url) => `<link rel="modulepreload" href="${url}">`).join('');
    writeFileSync(join(dir, file), html.replace('<title>', `${links}<title>`));
  }
}
