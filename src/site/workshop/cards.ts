/** A card for each of the player's own games, on the front page and in the workshop. */
import { element } from '../../ui/dom.ts';
import { ownGames, type OwnListing } from '../../ui/store/own-games.ts';
import { store } from '../../ui/store/store.ts';
import { urlOf } from '../../ui/urls.ts';

/** The game's own page lists the others. */
const MOST_CHARTS = 4;

function cardOf({ id, name, charts }: OwnListing, mark: string): HTMLElement {
  const home = `${urlOf(document.documentElement.lang, 'workshop')}#${id}/`;
  return element(
    'li',
    { class: 'card game', 'data-own': id },
    element('span', { class: 'counter', 'aria-hidden': 'true' }, [...name].slice(0, 2).join('')),
    element('h2', {}, element('a', { class: 'card-link', href: home }, name)),
    element('p', {}, mark),
    element(
      'div',
      { class: 'shortcuts' },
      ...charts
        .slice(0, MOST_CHARTS)
        .map((chart) => element('a', { class: 'button', href: `${home}${chart.id}/` }, chart.name)),
    ),
  );
}

/** Puts them at the head of a list, and keeps them as the store has them. `mark` says what they are. */
export function showCards(list: HTMLElement, mark: string): () => void {
  let shown: string | undefined;
  function draw(): void {
    const games = ownGames(store.games());
    if (shown === (shown = JSON.stringify(games))) return;
    for (const card of list.querySelectorAll('[data-own]')) card.remove();
    list.prepend(...games.map((game) => cardOf(game, mark)));
  }
  draw();
  return store.subscribe(draw);
}
