/** This site's store. Read it once a widget has mounted, never while the site is built. */
import type { Translator } from '../../core/i18n/translator.ts';
import { withBase } from '../urls.ts';
import { savedText, type Games } from './format.ts';
import { openStore } from './open-store.ts';
import { shelve, type ShelfReason } from './shelf.ts';
import { rootSite, siteAt } from './sites.ts';
import { EMPTY, type Slot, type Slots } from './slots.ts';

const storage = (): Storage => localStorage;

export const store = openStore(
  import.meta.env.BASE_URL === '/' ? rootSite(storage) : siteAt(storage, withBase('')),
);

export const { subscribe, status } = store;

export const readSlot = <Name extends Slot>(game: string, slot: Name): Slots[Name] =>
  (store.games()[game]?.[slot] ?? EMPTY[slot]) as Slots[Name];

/** `change` gets the latest value from any tab. It may return `old` to save nothing. */
export function updateSlot<Name extends Slot>(
  game: string,
  slot: Name,
  change: (old: Slots[Name]) => Slots[Name],
): void {
  store.update((games) => {
    const old = (games[game]?.[slot] ?? EMPTY[slot]) as Slots[Name];
    const next = change(old);
    return next === old ? games : { ...games, [game]: { ...games[game], [slot]: next } };
  });
}

/** Keeps what is about to give way, for the page of saved games to restore. False if there is no room. */
export const keepCopy = (reason: ShelfReason, game: string, slots: Games[string]): boolean =>
  shelve(store.shelf, reason, savedText({ [game]: slots }));

/** Loads the notices at the top of the page, once there is play to keep or trouble to tell. */
export function warnOfTrouble(t: Translator): () => void {
  function follow(changed?: boolean): void {
    const { unsaved, flaw } = status();
    // The warning must not wait for the network, so it starts as a line that is at hand.
    if (unsaved) document.getElementById('toast')?.replaceChildren(t('storage.unsaved'));
    if (changed || unsaved || flaw)
      import('./notices.ts').then(({ watch }) => watch(t.lang)).catch(() => {});
  }
  follow();
  return subscribe(follow);
}

function askIfUnsaved(leaving: Event): void {
  if (status().atRisk) leaving.preventDefault();
}

if (typeof window !== 'undefined') {
  // A page in the back/forward cache hears no storage events, so it catches up when it returns.
  for (const event of ['storage', 'pageshow']) addEventListener(event, () => store.update());
  addEventListener('beforeunload', askIfUnsaved);
}
