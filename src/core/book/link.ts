import type { Content } from './model.ts';

export interface Address {
  lang: string;
  game: string;
  /** `index` for the game's home. */
  page: string;
}

export type Link =
  | { kind: 'external' }
  | { kind: 'term'; id: string }
  /** `path` is from the site's root, without the base path. `query` and `hash` keep their marks. */
  | { kind: 'site'; path: string; query: string; hash: string };

export const pathOf = ({ lang, game, page }: Address): string =>
  `/${lang}/${game}/${page === 'index' ? '' : `${page}/`}`;

function parseUrl(href: string, base: string): URL | undefined {
  try {
    return new URL(href, base);
  } catch {
    return undefined;
  }
}

/** A bare name is a page of the same game. Other forms are read as a browser would read them. */
export function parseLink(href: string, from: Address): Link {
  if (href.startsWith('term:')) return { kind: 'term', id: href.slice('term:'.length) };
  if (/^([a-z][a-z0-9+.-]*:|\/\/)/i.test(href)) return { kind: 'external' };
  const [, page, rest = ''] = /^([\w-]+)(?:\.mdx|\/)?([?#].*)?$/.exec(href) ?? [];
  const url = parseUrl(
    page ? pathOf({ ...from, page }) + rest : href,
    `https://site${pathOf(from)}`,
  );
  const path = url?.pathname ?? href;
  return {
    kind: 'site',
    path: /(\/|\.\w+)$/.test(path) ? path : `${path}/`,
    query: url?.search ?? '',
    hash: url?.hash ?? '',
  };
}

/** A page's address in each language, and for readers of none, from the site's root. `path` follows the language. */
export function translationsOf(
  { languages, games }: Content,
  path: string,
): [hreflang: string, address: string][] {
  const original =
    games.find(({ id }) => path.startsWith(`${id}/`))?.original ?? languages[0]?.code;
  return [
    ...languages.map(({ code }): [string, string] => [code, `${code}/${path}`]),
    ['x-default', path && `${original}/${path}`],
  ];
}
