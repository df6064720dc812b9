/** A game that came in a link. It is played in this tab's own storage until the reader keeps it. */
import type { Built } from '../../core/workshop/build.ts';
import { readOwnGame, type OwnGame, type Refused } from '../../core/workshop/format.ts';
import { readLink } from '../../core/workshop/link.ts';
import type { OwnWords } from '../../core/workshop/words.ts';
import { openStore, type Store } from '../../ui/store/open-store.ts';
import { OWN_START, ownGames } from '../../ui/store/own-games.ts';
import { siteAt } from '../../ui/store/sites.ts';
import { own } from '../../ui/store/slots.ts';
import { store } from '../../ui/store/store.ts';
import { freeName, openGame } from './use-edits.ts';

export interface Guest {
  id: string;
  built: Built;
  store: Store;
  at?: string;
}

export const newGameId = (): string => OWN_START + Math.random().toString(36).slice(2, 10);

export async function openLink(link: string, words: OwnWords): Promise<Guest | Refused> {
  const sent = await readLink(link);
  if ('refused' in sent) return sent;
  // A link ends in its checksum.
  const id = `guest_${link.slice(-12).replace(/\W/g, '')}`;
  const built = openGame(sent.game, id, words);
  if ('refused' in built) return built;
  return { id, built, at: sent.at, store: openStore(siteAt(() => sessionStorage, 'guest')) };
}

/** The id of the reader's own game that has these very charts, under whatever name. */
export const keptAs = ({ charts }: OwnGame): string | undefined =>
  ownGames(store.games()).find(({ id }) => {
    const game = readOwnGame(own(store.games(), id)?.workshop);
    return 'charts' in game && JSON.stringify(game.charts) === JSON.stringify(charts);
  })?.id;

/** Never in place of another, with what was played on it so far. Gives its id, unless it could not be saved. */
export function keep({ id, built: { game }, store: lent }: Guest): string | undefined {
  store.update();
  const kept = keptAs(game) ?? newGameId();
  const slots = {
    ...own(lent.games(), id),
    workshop: { ...game, name: game.name && freeName(game.name) },
  };
  store.update((games) => (own(games, kept) ? games : { ...games, [kept]: slots }));
  if (!store.status().unsaved) return kept;
  store.revert();
  return undefined;
}
