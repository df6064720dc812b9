import { useEffect, useRef } from 'preact/hooks';
import type { Position } from './use-step.ts';

const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const LEAST_SWIPE = 48;

/** These have their own use for arrow keys and for a sideways drag. */
const isBusy = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest('input, select, textarea, .scroller') !== null;

/** With nothing in focus, the keys go to the stepper in the middle of the window. */
function ownsKeys(root: HTMLElement, target: EventTarget | null): boolean {
  if (target !== document.body) return root.contains(target as Node);
  const { top, bottom } = root.getBoundingClientRect();
  return top < innerHeight / 2 && bottom > innerHeight / 2;
}

/** Steps by the arrow keys and by a swipe. */
export function useGestures({ root, at, go }: Position): void {
  const move = useRef<(by: number) => void>();
  move.current = (by) => go(at + by);

  useEffect(() => {
    const element = root.current;
    if (!element) return;
    const listening = new AbortController();
    const { signal } = listening;
    let start: Touch | undefined;

    function onKey(event: KeyboardEvent): void {
      const by = KEYS[event.key];
      if (!by || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
      if (!element || isBusy(event.target) || !ownsKeys(element, event.target)) return;
      event.preventDefault();
      move.current?.(by);
    }
    function onTouchStart({ touches, target }: TouchEvent): void {
      // On a zoomed page a sideways drag is the reader looking around.
      const zoomed = (visualViewport?.scale ?? 1) > 1.05;
      start = touches.length === 1 && !zoomed && !isBusy(target) ? touches[0] : undefined;
    }
    function onTouchEnd({ changedTouches: [end] }: TouchEvent): void {
      if (!start || !end) return;
      const across = start.clientX - end.clientX;
      const down = start.clientY - end.clientY;
      if (Math.abs(across) > Math.max(LEAST_SWIPE, 2 * Math.abs(down)))
        move.current?.(Math.sign(across));
    }

    addEventListener('keydown', onKey, { signal });
    element.addEventListener('touchstart', onTouchStart, { signal, passive: true });
    element.addEventListener('touchend', onTouchEnd, { signal });
    return () => listening.abort();
  }, [root]);
}
