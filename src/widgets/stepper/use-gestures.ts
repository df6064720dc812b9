import { useEffect, useRef } from 'preact/hooks';
import type { Position } from './use-step.ts';

const KEYS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const LEAST_SWIPE = 48;

/** These have their own use for arrow keys and for a sideways drag. */
const isBusy = (target: EventTarget | null): boolean =>
  target instanceof Element && target.closest('input, select, textarea, .scroller') !== null;

/** From 0 to 1, of as much of it as the window can hold. */
function shareInView(element: Element): number {
  const { top, bottom, height } = element.getBoundingClientRect();
  const seen = Math.min(bottom, innerHeight) - Math.max(top, 0);
  // A link may leave it a fraction of a pixel above the window.
  return seen > 0 ? Math.min(1, (seen + 1) / Math.min(height, innerHeight)) : 0;
}

/** With nothing in focus, the keys go to the first of the steppers that are most in view. */
function ownsKeys(root: HTMLElement, target: EventTarget | null): boolean {
  if (target !== document.body) return root.contains(target as Node);
  const steppers = [...document.querySelectorAll('.stepper')];
  const shares = steppers.map(shareInView);
  const most = Math.max(...shares);
  return most > 0 && steppers[shares.indexOf(most)] === root;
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
