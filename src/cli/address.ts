import { UsageError } from './command.ts';

/** `rules`, `/rules` and `/rules/` are all `/rules/`. */
export function normaliseBase(base: string): string {
  const names = base.split('/').filter(Boolean);
  if (!names.every((name) => /^[\w~-][\w.~-]*$/.test(name)))
    throw new UsageError(
      `"${base}" is not a base path. Write it as /rules/, in unaccented letters, digits and dashes.`,
    );
  return ['', ...names, ''].join('/');
}

/** Where a site will be hosted, as an origin and a base. A path in `site` implies the base. */
export function readAddress(given: { base?: string; site?: string }): {
  base: string;
  site?: string;
} {
  const base = given.base === undefined ? undefined : normaliseBase(given.base);
  if (given.site === undefined) return { base: base ?? '/' };
  const url = URL.parse(given.site);
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash || url.username)
    throw new UsageError(
      `"${given.site}" is not a site's address. Write it as https://example.org/rules/`,
    );
  const implied = normaliseBase(url.pathname);
  if (base && implied !== '/' && implied !== base)
    throw new UsageError(
      `--site puts the site under ${implied} and --base under ${base}. Drop one.`,
    );
  return { base: base ?? implied, site: url.origin };
}
