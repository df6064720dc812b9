import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Docking {
  board: RefObject<HTMLDivElement>;
  dock: RefObject<HTMLDivElement>;
  /** Call it with a change: the step then comes clear of the dock, and the answers may take the focus. */
  follow: (focus?: boolean) => void;
}

/** Keeps the page out from under the dock, which is fixed to the foot of a phone's screen. */
export function useDock(ready: boolean): Docking {
  const board = useRef<HTMLDivElement>(null);
  const dock = useRef<HTMLDivElement>(null);
  const wanted = useRef<{ focus?: boolean }>();

  function measure(): void {
    document.documentElement.style.setProperty('--turn-dock', `${dock.current?.offsetHeight}px`);
  }
  useLayoutEffect(() => {
    addEventListener('resize', measure);
    // A reload must not hide a ruling either, unless the reader is elsewhere on the page.
    const top = board.current?.getBoundingClientRect().top ?? 0;
    if (ready && !location.hash && top > 0 && top < innerHeight / 2) wanted.current = {};
    return () => removeEventListener('resize', measure);
  }, [ready]);

  useLayoutEffect(() => {
    if (!dock.current) return;
    measure();
    if (!wanted.current) return;
    // The button that was pressed is often gone.
    if (wanted.current.focus)
      dock.current.querySelector<HTMLElement>('.primary')?.focus({ preventScroll: true });
    wanted.current = undefined;
    if (getComputedStyle(dock.current).position === 'static') return;
    for (const part of ['.board-top', '.current-step'])
      board.current?.querySelector(part)?.scrollIntoView({ block: 'nearest' });
  });

  return { board, dock, follow: (focus) => void (wanted.current = { focus }) };
}
