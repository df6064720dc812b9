/** A tab's undo history. It outlives a reload and a language switch, and no other tab sees it. */
import { store } from '../store/store.ts';
import { formatQuery, parseQuery, type Fields } from './query.ts';

export interface Past<Effect> {
  query: string;
  /** What else the change did, for undo to take back. */
  effect?: Effect;
}

const DEPTH = 200;

/** One history for each page, whatever its language. */
const keyOf = (game: string): string =>
  `${store.shelf.prefix}undo:${game}/${location.pathname.split('/').at(-2)}`;

export function saveHistory<Effect>(game: string, past: Past<Effect>[], now: Fields): void {
  try {
    sessionStorage.setItem(
      keyOf(game),
      JSON.stringify([...past.slice(-DEPTH), { query: formatQuery(now) }]),
    );
  } catch {
    // Undo then lasts until the page is left.
  }
}

/** If the player has come back to something else, what they left is one undo away. */
export function loadHistory<Effect>(game: string, now: Fields): Past<Effect>[] {
  try {
    const saved: Past<Effect>[] = JSON.parse(sessionStorage.getItem(keyOf(game)) ?? '[]');
    const past = saved.filter(({ query }) => typeof query === 'string');
    const left = formatQuery(parseQuery(past.at(-1)?.query ?? ''));
    return left && left !== formatQuery(now) ? past : past.slice(0, -1);
  } catch {
    return [];
  }
}
