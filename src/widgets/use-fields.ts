import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Input } from '../rules/types.ts';
import { readSlot, updateSlot } from '../store/store.ts';
import { formatQuery, parseQuery, writeQuery, type Fields } from './query.ts';
import { loadHistory, saveHistory, type Past } from './undo-history.ts';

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

interface Options {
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

function remember({ game, inputs }: Options, before: Fields, after: Fields): void {
  const [was, now] = [keptOf(inputs, before), keptOf(inputs, after)];
  const changed = Object.keys({ ...was, ...now }).filter((id) => was[id] !== now[id]);
  if (changed.length === 0) return;
  updateSlot(game, 'settings', (settings) => ({
    ...settings,
    ...Object.fromEntries(changed.map((id) => [id, now[id] ?? ''])),
  }));
}

/** A widget's fields, kept in the address, with undo. A link with a query never takes remembered settings. */
export function useFields<Effect = never>(options: Options): FieldState<Effect> {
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
