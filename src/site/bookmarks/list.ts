/** Fills the list on a game's home with its bookmarks, in the book's order. */
import { placesIn, type NumberList, type Place } from '../../core/book/places.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { element } from '../../ui/dom.ts';
import { readSlot, subscribe } from '../../ui/store/store.ts';
import { urlOf } from '../../ui/urls.ts';
import { fetchJson } from '../../ui/waiting.ts';
import { bookmarkOf, game, panelOf, type Panel } from './panel.ts';

/** The others wait for a tap, so that the game's own contents stay in sight. */
const FEW = 5;

export async function fillList(section: HTMLElement, t: Translator): Promise<void> {
  const home = urlOf(t.lang, game);
  // Without it, each bookmark is taken to be where it was.
  const placeOf = placesIn(
    await fetchJson<NumberList>(`${home}numbers.list.json`).catch(() => undefined),
  );
  const list = section.querySelector('ol') as HTMLElement;
  const items = new Map<string, Panel & Place & { item: HTMLElement }>();

  function add(id: string): void {
    const { heading, lang } = bookmarkOf(id) ?? {};
    const place = placeOf(id);
    const href = place.path === undefined ? undefined : home + place.path;
    const star = element('button', { type: 'button', class: 'icon-button star' });
    const panel = panelOf(t, id, star, { heading, lang }, href);
    star.onclick = (event) => (event.stopPropagation(), panel.toggle());
    const item = element(
      'li',
      {},
      element('div', {}, element(href ? 'a' : 'b', { href, lang }, heading || id), star),
      place.fate ? element('p', {}, t(`bookmarks.${place.fate}`)) : '',
      panel.box,
    );
    items.set(id, { ...panel, ...place, item });
  }

  function draw(): void {
    const fresh = Object.keys(readSlot(game, 'bookmarks') ?? {}).filter((id) => !items.has(id));
    fresh.forEach(add);
    if (fresh.length > 0)
      list.append(...[...items.values()].sort((a, b) => a.at - b.at).map(({ item }) => item));
    for (const [id, panel] of items) {
      panel.draw();
      // One that was removed here stays, with its Undo.
      if (bookmarkOf(id) || !panel.box.hidden) continue;
      panel.item.remove();
      items.delete(id);
    }
    section.classList.toggle('filled', items.size > 0);
    section.classList.toggle('long', items.size > FEW);
  }

  draw();
  subscribe(draw);
}
