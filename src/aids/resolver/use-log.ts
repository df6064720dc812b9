import { useEffect, useRef } from 'preact/hooks';
import { parseFaces, thrown } from '../../core/tables/dice.ts';
import { readInputs } from '../../core/tables/inputs.ts';
import { resolve } from '../../core/tables/resolve.ts';
import type { Fields, Table } from '../../core/tables/types.ts';
import type { LogEntry } from '../../ui/store/slots.ts';
import { askIfUnsaved, updateSlot } from '../../ui/store/store.ts';

/** What one change did to the log. */
export interface LogEffect {
  added: string;
  removed?: LogEntry;
}

export interface Log {
  /** The dice have changed. */
  thrown: (fields: Fields, rolled: boolean) => LogEffect | undefined;
  /** An input has changed. Its result is logged when the player moves on, not at each keystroke. */
  edited: () => void;
  close: () => void;
  takeBack: (effect: LogEffect | undefined) => void;
}

/** Another face tapped this soon mends a slip of the thumb. Later, it is another combat. */
const CORRECTION_MS = 15_000;

function entryOf(table: Table, fields: Fields, rolled: boolean): LogEntry | undefined {
  const { result, trace } = resolve(table, fields, thrown(parseFaces(fields.dice)));
  if (result === undefined) return undefined;
  const given = readInputs(table.inputs, fields).shown.flatMap(({ id }) =>
    fields[id] ? [[id, fields[id]]] : [],
  );
  const at = Date.now();
  const id = at.toString(36) + Math.random().toString(36).slice(2, 8);
  return {
    id,
    at,
    table: table.id,
    inputs: Object.fromEntries(given),
    dice: trace.dice,
    rolled: rolled && trace.dice.length > 0,
    result,
  };
}

/** Logs what the player resolves. Merely opening a link logs nothing. */
export function useLog(table: Table, fields: Fields): Log {
  const state = useRef<{ fields: Fields; edited?: boolean; rolled?: boolean; last?: LogEntry }>({
    fields,
  }).current;
  state.fields = fields;

  const swap = (out: string | undefined, entry: LogEntry | undefined): void =>
    updateSlot(table.game, 'log', (log) => log.filter(({ id }) => id !== out).concat(entry ?? []));

  function flush(): void {
    const entry = state.edited ? entryOf(table, state.fields, state.rolled ?? false) : undefined;
    const keyOf = (each?: LogEntry): string => JSON.stringify([each?.inputs, each?.dice]);
    state.edited = false;
    if (!entry || keyOf(entry) === keyOf(state.last)) return;
    state.last = entry;
    swap(undefined, entry);
  }

  useEffect(() => {
    const leave = (event: Event): void => {
      flush();
      askIfUnsaved(event);
    };
    // A phone may discard a hidden page without another word.
    const events = ['beforeunload', 'pagehide', 'visibilitychange'];
    for (const event of events) addEventListener(event, leave);
    return () => events.forEach((event) => removeEventListener(event, leave));
  }, []);

  return {
    thrown(next, rolled) {
      const { last, edited } = state;
      const entry = entryOf(table, next, rolled);
      state.rolled = rolled;
      if (!entry) return undefined;
      const mends =
        last && !edited && !rolled && !last.rolled && entry.at - last.at < CORRECTION_MS;
      Object.assign(state, { last: entry, edited: false });
      swap(mends ? last.id : undefined, entry);
      return { added: entry.id, ...(mends && { removed: last }) };
    },
    edited() {
      state.edited = true;
    },
    close() {
      flush();
      Object.assign(state, { last: undefined, rolled: false });
    },
    takeBack(effect) {
      Object.assign(state, { last: effect?.removed, edited: false });
      if (effect) swap(effect.added, effect.removed);
    },
  };
}
