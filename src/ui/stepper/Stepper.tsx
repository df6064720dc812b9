import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Translator } from '../../core/i18n/translator.ts';
import { Button } from '../controls/Button.tsx';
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
function useGestures({ root, at, go }: Position): void {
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

interface Props {
  /** Has the strings of the group `stepper`. */
  t: Translator;
  /** From `useStep`. */
  position: Position;
  count: number;
  /** Names the whole for screen readers. */
  label: string;
  /** What a screen reader is told about the current step. */
  announcement: string;
  /** What goes above the buttons. The children go below them. */
  above?: ComponentChildren;
  children?: ComponentChildren;
}

/** Back and forward through anything, by buttons, arrow keys and swipe. Needs controls.css and stepper.css. */
export function Stepper(props: Props): JSX.Element {
  const { t, position, count, label, announcement, above, children } = props;
  const { at, ready, go, root } = position;
  const progress = t('stepper.progress', { step: at + 1, steps: count });
  useGestures(position);
  return (
    <div ref={root} class="stepper" role="group" aria-label={label}>
      <div class="stepper-head">
        {above}
        <fieldset class="stepper-bar needs-js" disabled={!ready} data-widget>
          <Button data-back can={at > 0} onClick={() => go(at - 1)}>
            {t('stepper.back')}
          </Button>
          <div class="stepper-progress">
            {progress}
            <span aria-hidden="true">
              {Array.from({ length: count }, (_, step) => (
                <i class={step <= at ? 'done' : undefined} />
              ))}
            </span>
          </div>
          <Button kind="primary" data-next can={at < count - 1} onClick={() => go(at + 1)}>
            {t('stepper.next')}
          </Button>
          <p class="visually-hidden" aria-live="polite" aria-atomic="true">
            {`${progress}. ${announcement}`}
          </p>
        </fieldset>
      </div>
      {children}
    </div>
  );
}
