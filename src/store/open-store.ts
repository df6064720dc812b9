import { keepAside } from './aside.ts';
import { NOTHING, parseSaved, type Flaw, type Games, type Saved } from './format.ts';

export const KEY = 'vademecum:store';

export interface Status {
  /** Why changes last only for this page. `held`: unreadable data is in the way, with no room to copy it. */
  unsaved?: 'blocked' | 'full' | 'held';
  /** What was wrong with the data that this page found. */
  flaw?: Flaw;
}

/** Must be pure: while it is unsaved, it runs again over whatever another tab writes. */
export type Change = (games: Games) => Games;

export interface Store {
  games: () => Games;
  status: () => Status;
  /** Catches up with other tabs, applies the change, and saves all that is unsaved. */
  update: (change?: Change) => void;
  /** Like `update`, but a change that cannot be saved is not made. Gives the obstacle. */
  attempt: (change: Change) => Status['unsaved'];
  subscribe: (listener: () => void) => () => void;
}

/** `storage` is a function because a browser that blocks storage throws at the very mention of it. */
export function openStore(storage: () => Storage): Store {
  const listeners = new Set<() => void>();
  let status: Status = {};
  let saved: Saved = NOTHING;
  let pending: Change[] = [];
  let lastText: string | null | undefined;
  let lastFlaw: Flaw | undefined;
  let opened = false;

  const apply = (change: Change): boolean => {
    const games = change(saved.games);
    if (games === saved.games) return false;
    saved = { ...saved, games };
    return true;
  };

  function read(): Status['unsaved'] {
    let text: string | null;
    try {
      text = storage().getItem(KEY);
    } catch {
      return 'blocked';
    }
    if (text !== lastText) {
      ({ saved, flaw: lastFlaw } =
        text === null ? { saved: NOTHING, flaw: undefined } : parseSaved(text));
      lastText = text;
      pending.forEach(apply);
    }
    return lastFlaw && !keepAside(storage(), lastFlaw, text ?? '') ? 'held' : undefined;
  }

  function write(): Status['unsaved'] {
    try {
      const text = JSON.stringify(saved);
      storage().setItem(KEY, text);
      [lastText, lastFlaw, pending] = [text, undefined, []];
      return undefined;
    } catch (error) {
      return (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
    }
  }

  function sync(change?: Change): void {
    opened = true;
    const obstacle = read();
    // The page goes on reporting a copy that it made, but not data that the player has discarded.
    const flaw = lastFlaw ?? (status.unsaved === 'held' ? undefined : status.flaw);
    if (change && apply(change)) pending.push(change);
    status = { flaw, unsaved: obstacle ?? (pending.length > 0 ? write() : undefined) };
  }

  function update(change?: Change): void {
    sync(change);
    for (const listener of [...listeners]) listener();
  }

  return {
    games() {
      if (!opened) sync();
      return saved.games;
    },
    status() {
      if (!opened) sync();
      return status;
    },
    update,
    attempt(change) {
      let obstacle = read();
      const before = saved;
      if (!obstacle && apply(change)) obstacle = write();
      if (obstacle) saved = before;
      update();
      return obstacle;
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
