/**
 * Where in the workshop a reader is: `#<game>/<page>/<more>`. The game is the id of one of their
 * own, or a link that carries it. The query is the page's own, as on any game's.
 */
import { writeAddress } from '../../ui/address.ts';
import { OWN_START } from '../../ui/store/own-games.ts';
import { urlOf } from '../../ui/urls.ts';

export const HOME = urlOf(document.documentElement.lang, 'workshop');

export interface Place {
  game: string;
  /** Missing where the address names the game and no more. Empty for the game's own page. */
  page?: string;
  more: string[];
}

export const isOwn = (game: string): boolean => game.startsWith(OWN_START);

export const addressOf = (game: string, ...names: string[]): string =>
  `${HOME}#${[game, ...names].join('/')}/`;

let drawn = location.hash;

/** A link has its query in the fragment, so that an aid can add one to any page's address. */
export function readPlace(hash: string = location.hash.slice(1)): Place {
  const [path = '', query] = hash.split('?');
  if (query !== undefined) writeAddress(`${HOME}?${query}#${path}`, null);
  else if (path !== location.hash.slice(1)) writeAddress(`${HOME}#${path}`, null);
  drawn = location.hash;
  const [game = '', page, ...more] = path.split('/');
  return { game: game === 'main' ? '' : game, page, more: more.filter(Boolean) };
}

/** Each place is a page of its own, since that is what the aids are made for. */
export function followPlace(): void {
  // Back tells of no change of hash where the query changes with it.
  for (const type of ['hashchange', 'popstate'])
    addEventListener(type, (event) => {
      if (location.hash === drawn) return;
      event.stopImmediatePropagation();
      scrollTo(0, 0);
      location.reload();
    });
  // The link that skips the header would take the place out of the address.
  document.querySelector('.skip')?.addEventListener('click', (event) => {
    event.preventDefault();
    Object.assign(document.getElementById('main') as HTMLElement, { tabIndex: -1 }).focus();
  });
}
