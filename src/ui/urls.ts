/** It ends in a slash, as `trailingSlash: 'always'` has it. */
const BASE = import.meta.env.BASE_URL;

/** The address of a file or page, given from the site's root. */
export const withBase = (path: string): string => BASE + path.replace(/^\//, '');

/** The address of a page, as in `urlOf('pl', 'my-game', 'combat')`. */
export const urlOf = (...names: (string | undefined)[]): string =>
  withBase(names.map((name) => (name && name !== 'index' ? `${name}/` : '')).join(''));
