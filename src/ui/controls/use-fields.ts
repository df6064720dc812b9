import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Fields, Input } from '../../core/tables/types.ts';
import { formatQuery, parseQuery, writeQuery } from '../query.ts';
import { readSlot, store, updateSlot } from '../store/store.ts';

interface Past<Effect> {
  query: string;
  /** What else the change did, for undo to take back. */
  effect?: Effect;
}

const DEPTH = 200;

/** A tab has one undo history for each page. It outlives a reload and a language switch. */
const keyOf = (game: string): string =>
  `${store.shelf.prefix}undo:${game}/${location.pathname.split('/').at(-2)}`;

function saveHistory<Effect>(game: string, past: Past<Effect>[], now: Fields): void {
  try {
    const steps = [...past.slice(-DEPTH), { query: formatQuery(now) }];
    sessionStorage.setItem(keyOf(game), JSON.stringify(steps));
  } catch {
    // Undo then lasts until the page is left.
  }
}

/** If the player has come back to something else, what they left is one undo away. */
function loadHistory<Effect>(game: string, now: Fields): Past<Effect>[] {
  try {
    const saved: Past<Effect>[] = JSON.parse(sessionStorage.getItem(keyOf(game)) ?? '[]');
    const past = saved.filter(({ query }) => typeof query === 'string');
    const left = formatQuery(parseQuery(past.at(-1)?.query ?? ''));
    return left && left !== formatQuery(now) ? past : past.slice(0, -1);
  } catch {
    return [];
  }
}

export interface FieldState<Effect> {
  fields: Fields;
  /** False until the address has been read. */
  ready: boolean;
  /** Keystrokes in one box are undone together. */
  edit: (id: string, text: string) => void;
  replace: (fields: Fields, effect?: Effect) => void;
  /** Gives the effect of the change that it took back. */
  undo: () => Effect | undefined;
  canUndo: boolean;
}

interface FieldOptions {
  game: string;
  inputs: readonly Input[];
  /** A widget shown away from its own page leaves the address alone. */
  detached?: boolean;
}

/** The fields that are set once for a game: side, date, switches and the like. */
export const keptOf = (inputs: readonly Input[], fields: Fields): Fields =>
  Object.fromEntries(
    inputs.flatMap(({ id, keep, switch: isSwitch }) =>
      (keep || isSwitch) && fields[id] ? [[id, fields[id]]] : [],
    ),
  );

function remember({ game, inputs }: FieldOptions, before: Fields, after: Fields): void {
  const [was, now] = [keptOf(inputs, before), keptOf(inputs, after)];
  const changed = Object.keys({ ...was, ...now }).filter((id) => was[id] !== now[id]);
  if (changed.length === 0) return;
  updateSlot(game, 'settings', (settings) => ({
    ...settings,
    ...Object.fromEntries(changed.map((id) => [id, now[id] ?? ''])),
  }));
}

/** A widget's fields, kept in the address, with undo. A link with a query never takes remembered settings. */
export function useFields<Effect = never>(options: FieldOptions): FieldState<Effect> {
  const { game, inputs, detached } = options;
  const [shown, show] = useState<Fields>();
  // Two changes may come before the next render.
  const state = useRef({ fields: {} as Fields, past: [] as Past<Effect>[], typing: '' }).current;

  function publish(fields: Fields): void {
    state.fields = fields;
    show({ ...fields });
    if (detached) return;
    if (formatQuery(fields) !== formatQuery(parseQuery(location.search))) writeQuery(fields);
    saveHistory(game, state.past, fields);
  }

  function change(fields: Fields, typing = ''): void {
    state.typing = typing;
    remember(options, state.fields, fields);
    publish(fields);
  }

  useLayoutEffect(() => {
    const linked = !detached && location.search.length > 1;
    const fields = linked
      ? parseQuery(location.search)
      : keptOf(inputs, readSlot(game, 'settings'));
    state.past = detached ? [] : loadHistory(game, fields);
    publish(fields);
  }, []);

  const mark = (effect?: Effect): number =>
    state.past.push({ query: formatQuery(state.fields), effect });
  return {
    fields: shown ?? {},
    ready: shown !== undefined,
    canUndo: state.past.length > 0,
    edit(id, text) {
      const typed = document.activeElement?.matches(`input[type=text][name="${id}"]`) ? id : '';
      if (!typed || state.typing !== id) mark();
      change({ ...state.fields, [id]: text }, typed);
    },
    replace(fields, effect) {
      mark(effect);
      change(fields);
    },
    undo() {
      const last = state.past.pop();
      if (last) change(parseQuery(last.query));
      return last?.effect;
    },
  };
}
