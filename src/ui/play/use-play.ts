import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { NEW_PLAY } from '../../core/play/state.ts';
import type { Action, Screen } from '../../core/play/types.ts';
import { writeAddress } from '../address.ts';
import type { Store } from '../store/open-store.ts';
import { store as saved } from '../store/store.ts';
import { takeSeat, type Seat, type View } from './seat.ts';
import { tabMemory } from './tab-memory.ts';

export interface Playing extends View, Omit<Seat, 'view'> {
  screen: Screen;
  /** False until the address and the saved game have been read. */
  ready: boolean;
  edit: (id: string, text: string) => void;
}

const memory = tabMemory(() => sessionStorage, `${saved.shelf.prefix}tab:`);

/** A widget's part in the game. One that is `detached`, away from its own page, leaves the address alone. */
export function usePlay(screen: Screen, detached?: boolean, store: Store = saved): Playing {
  const seat = useRef<Seat>();
  const [view, setView] = useState<View>();
  const busy = useRef(false);

  /** The mark outlasts Back and a reload, however far the game has moved on since. */
  function address({ query, trying }: View): void {
    if (!detached && (query !== location.search || history.state?.own !== !trying))
      writeAddress(location.pathname + query + location.hash, { ...history.state, own: !trying });
  }

  function show(): void {
    const next = !busy.current && seat.current?.view();
    if (!next) return;
    setView(next);
    // A try-out lives in its address. One's own can wait for the paint, which it would hold up.
    if (next.trying || !history.state?.own) address(next);
  }

  function run(change: (taken: Seat) => void): void {
    busy.current = true;
    if (seat.current) change(seat.current);
    busy.current = false;
    show();
  }

  useLayoutEffect(() => {
    seat.current = takeSeat(
      screen,
      store,
      memory,
      detached ? '' : location.search,
      history.state?.own,
    );
    show();
    addEventListener('hashchange', show);
    addEventListener('pagehide', memory.leave);
    return store.subscribe(show);
  }, []);
  useEffect(() => {
    if (view) address(view);
    memory.save();
  }, [view]);

  const act = (action: Action, name?: string): void => run((taken) => taken.act(action, name));
  return {
    play: NEW_PLAY,
    draft: { fields: {} },
    fields: screen.start ?? {},
    query: '',
    trying: false,
    canUndo: false,
    canRedo: false,
    ...view,
    screen,
    ready: !!view,
    act,
    edit(id, text) {
      const isTyped = document.activeElement?.matches(`input[type=text][name="${id}"]`);
      act({ kind: 'edit', id, text }, isTyped ? id : undefined);
    },
    undo: () => run(({ undo }) => undo()),
    redo: () => run(({ redo }) => redo()),
    leave: (use) => run(({ leave }) => leave(use)),
  };
}
