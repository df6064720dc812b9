/**
 * Tabs hear of each other's writes late, so one may write the store's text from an outdated
 * reading. Each change is therefore also a record, under a key of its own. The text lists the
 * records that it includes, and whoever reads it applies the others, so no write undoes another.
 */
import { applyEdit, editsBetween, type Edit } from './edits.ts';
import { SAVED_FORMAT, NO_GAMES, parseSaved, type Flaw, type Games, type Saved } from './format.ts';
import { shelve, newName, type Obstacle } from './shelf.ts';
import type { Site } from './sites.ts';

export interface StoreStatus {
  /** Why changes last only for this page. `held`: unreadable data is in the way, with no room to copy it. */
  unsaved?: Obstacle | 'held';
  /** What was wrong with the data that this page found. */
  flaw?: Flaw;
  /** Leaving the page would lose a change. */
  atRisk?: true;
}

type Update = (games: Games) => Games;

export interface Store {
  shelf: Site;
  games: () => Games;
  status: () => StoreStatus;
  /** Catches up with other tabs, applies the change, and saves all that is unsaved. */
  update: (change?: Update) => void;
  /** Drops the changes that could not be saved. */
  revert: () => void;
  /** Removes the records that the stored text includes, ahead of their time. */
  makeRoom: () => void;
  subscribe: (listener: (changed: boolean) => void) => () => void;
}

/** How long a record outlives its change. News reaches a running tab in milliseconds. */
const KEPT_MS = 600_000;
/** Writing a text longer than this would hold up a tap. */
const LONG = 200_000;
/** So it is written when play has paused for this long. */
const PAUSE_MS = 1500;

const isRecent = (name: string): boolean => parseInt(name) > Date.now() - KEPT_MS;

export function openStore(shelf: Site): Store {
  const { prefix, get, put, remove, list } = shelf;
  const recordKey = `${prefix}change:`;
  const listeners = new Set<(changed: boolean) => void>();
  let status: StoreStatus = {};
  let saved: Saved = NO_GAMES;
  let lastText: string | null | undefined;
  let lastFlaw: Flaw | undefined;
  /** The names of the records in storage, and of the changes that `saved` includes. */
  let records: string[] = [];
  let applied = new Set<string>();
  /** This page's records that are not stored yet. */
  const waiting = new Map<string, string>();
  /** This page's last record for each value, and those that it has outdated. */
  const latest = new Map<string, string>();
  const outdated = new Set<string | undefined>();
  /** The stored text lacks something. */
  let behind = false;
  let lastSync = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function replay(name: string): void {
    try {
      const { format, edits } = JSON.parse(waiting.get(name) ?? get(recordKey + name) ?? '');
      if (format !== SAVED_FORMAT) return;
      saved = { ...saved, games: (edits as Edit[]).reduce(applyEdit, saved.games) };
      behind = true;
    } catch {
      // The record is gone or damaged, and the text is all there is.
    }
    applied.add(name);
  }

  function read(): StoreStatus['unsaved'] {
    let text: string | null;
    try {
      text = shelf.read();
      records = list(recordKey);
    } catch {
      return 'blocked';
    }
    if (text !== lastText) {
      ({ saved, flaw: lastFlaw } =
        text === null ? { saved: NO_GAMES, flaw: undefined } : parseSaved(text));
      lastText = text;
      applied = new Set(saved.changes);
      behind = false;
    }
    [...records, ...waiting.keys()]
      .filter((name) => !applied.has(name))
      .sort((a, b) => parseInt(a) - parseInt(b))
      .forEach(replay);
    return lastFlaw && !shelve(shelf, lastFlaw, text ?? '') ? 'held' : undefined;
  }

  function makeRoom(): void {
    for (const name of saved.changes ?? []) remove(recordKey + name);
  }

  function writeText(): Obstacle | undefined {
    const changes = [...applied].filter(
      (name) => isRecent(name) || records.includes(name) || waiting.has(name),
    );
    const text = JSON.stringify({ ...saved, changes });
    if (shelf.write(text)) {
      makeRoom();
      const obstacle = shelf.write(text);
      if (obstacle) return obstacle;
    }
    [saved, lastText, lastFlaw, behind] = [{ ...saved, changes }, shelf.read(), undefined, false];
    for (const name of records)
      if (applied.has(name) && (outdated.has(name) || !isRecent(name))) remove(recordKey + name);
    return undefined;
  }

  /** A change is safe once it is in the text or in a record. */
  function write(textFirst: boolean): Obstacle | undefined {
    const failed = textFirst && behind && writeText();
    for (const [name, record] of waiting) {
      if (put(recordKey + name, record) && behind) return failed || write(true);
      waiting.delete(name);
    }
    clearTimeout(timer);
    if (behind && !textFirst) timer = setTimeout(() => update(undefined, true), PAUSE_MS);
    return undefined;
  }

  /** Gives the length of the change's record. */
  function apply(change: Update): number {
    const games = change(saved.games);
    if (games === saved.games) return 0;
    const edits = editsBetween(saved.games, games);
    // Later than every change that it follows, whatever the clock says.
    const name = newName(Math.max(Date.now(), ...[...applied].map((each) => parseInt(each) + 1)));
    const record = JSON.stringify({ format: SAVED_FORMAT, edits });
    if (!edits.some(({ out }) => out)) {
      const paths = JSON.stringify(edits.map(({ path }) => path));
      outdated.add(latest.get(paths));
      latest.set(paths, name);
    }
    waiting.set(name, record);
    applied.add(name);
    [saved, behind] = [{ ...saved, games }, true];
    return record.length;
  }

  function sync(change?: Update, due = false): boolean {
    // A page that has slept lets the news reach it before it writes the text.
    const awake = Date.now() - lastSync < KEPT_MS / 2;
    lastSync = Date.now();
    const obstacle = read();
    // The page goes on reporting a copy that it made, but not data that the player has discarded.
    const flaw = lastFlaw ?? (status.unsaved === 'held' ? undefined : status.flaw);
    const size = change ? apply(change) : 0;
    const quick = waiting.size > 0 && (lastText?.length ?? 0) < LONG;
    const unsaved = obstacle ?? write(awake && (due || quick || size > LONG));
    status = { flaw, unsaved, atRisk: waiting.size > 0 || undefined };
    return size > 0;
  }

  function update(change?: Update, due?: boolean): void {
    const changed = sync(change, due);
    for (const listener of [...listeners]) listener(changed);
  }

  return {
    shelf,
    games() {
      if (!lastSync) sync();
      return saved.games;
    },
    status() {
      if (!lastSync) sync();
      return status;
    },
    update,
    revert() {
      waiting.clear();
      outdated.clear();
      lastText = undefined;
      update();
    },
    makeRoom,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
