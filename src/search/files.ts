/** Where the search files are, from the site's root. */
export const PAGEFIND_SCRIPT = 'pagefind/pagefind.js';

export const indexFolder = (lang: string): string => `${lang}/search/pagefind/`;

export const isSearchFile = (path: string): boolean => /^([^/]+\/search\/)?pagefind\//.test(path);

/** These are inside a language's index folder. */
export const LEXICON_FILE = 'lexicon.json';
export const CODES_FILE = 'codes.json';
export const cardFile = (record: string): string => `cards/${record}.json`;
