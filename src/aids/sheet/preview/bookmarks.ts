/** The reader's bookmarks as sections of a sheet: one for each page, in the book's order. */
import { placesIn, type NumberList } from '../../../core/book/places.ts';
import { groupBy } from '../../../core/maps.ts';
import { element } from '../../../ui/dom.ts';
import type { Bookmark } from '../../../ui/store/slots.ts';
import { readSlot } from '../../../ui/store/store.ts';
import { urlOf } from '../../../ui/urls.ts';
import { fetchJson } from '../../../ui/waiting.ts';
import type { Part } from '../paging/blocks.ts';
import { chapterAt, quote } from './quotes.ts';

const { lang, dataset } = document.documentElement;

export const bookmarks = (): [id: string, Bookmark][] =>
  Object.entries(readSlot(dataset.game ?? '', 'bookmarks') ?? {});

/** `label` heads each of the reader's notes. */
export async function bookmarkedParts(label: string, second?: string): Promise<Part[]> {
  const home = urlOf(lang, dataset.game);
  const placeOf = placesIn(await fetchJson<NumberList>(`${home}numbers.list.json`));
  const places = bookmarks()
    .map(([id, { note = '' }]) => ({ ...placeOf(id), note: note.trim() }))
    .filter(({ fate }) => fate !== 'gone')
    .sort((a, b) => a.at - b.at)
    .map(({ path = '', note }) => {
      const [page = '', anchor = ''] = path.split('#');
      return { path: home + page, anchor, note };
    });
  return Promise.all(
    [...groupBy(places, ({ path }) => path)].map(async ([path, own]): Promise<Part> => {
      const after = (anchor: string): Node | undefined => {
        const note = own.find((each) => each.anchor === anchor)?.note;
        return note
          ? element(
              'p',
              { class: 'own-note' },
              element('b', { lang }, `${label}: `),
              element('bdi', {}, note),
            )
          : undefined;
      };
      const blocks = await quote(
        own.map(({ anchor }) => ({ path, anchor, after, isHeadless: !anchor })),
        second,
      );
      const heading = (await chapterAt(path)).text.querySelector('h1');
      const name = heading?.textContent ?? '';
      const title = element('h2', { lang: heading?.lang || undefined }, name);
      const opening = element(
        'div',
        { class: 'block opening' },
        element('div', { class: 'section-title' }, title),
      );
      return { name, blocks: [opening, ...blocks] };
    }),
  );
}
