/** The player's own games, ahead of the site's on the front page. */
import { showCards } from './cards.ts';

const card = document.querySelector<HTMLElement>('[data-workshop]');
if (card?.parentElement) showCards(card.parentElement, card.dataset.workshop ?? '');
