/** All that a search knows of situations until it meets a figure. */

/** From the site's root. */
export const SITUATION_SCRIPT = 'pagefind/situations.js';
/** Inside a language's index folder. */
export const SITUATIONS_FILE = 'situations.json';

/** `13` and `13v4` hold one. `D1`, `1d2r`, `T-34` and `13.4.5` do not, and a figure alone is too little. */
export const hasFigure = (query: string): boolean =>
  /(^|[\s(])[+−-]?\d+([.,]\d+)?(\p{L}{1,2}\d+)?(?![\p{L}\d]|[.,]\d)/u.test(query) &&
  /\S[\s:v]+\S/i.test(query);
