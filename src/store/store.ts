/** The one store of this browser. Read it once a widget has mounted, never while the site is built. */
import { openStore } from './open-store.ts';
import { EMPTY, type Slot, type Slots } from './slots.ts';

export const store = openStore(() => localStorage);

export const { subscribe, status } = store;

export const readSlot = <Name extends Slot>(game: string, slot: Name): Slots[Name] =>
  (store.games()[game]?.[slot] ?? EMPTY[slot]) as Slots[Name];

/** `change` gets the latest value from any tab. It must be pure, and may return `old` to save nothing. */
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

if (typeof window !== 'undefined') {
  // A page in the back/forward cache hears no storage events, so it catches up when it returns.
  for (const event of ['storage', 'pageshow']) addEventListener(event, () => store.update());
}
