import type { ComponentChildren, JSX } from 'preact';
import type { Translator } from '../../i18n/translator.ts';
import { useGestures } from './use-gestures.ts';
import type { Position } from './use-step.ts';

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
  // The ends use aria-disabled, since a disabled button would drop the focus.
  return (
    <div ref={root} class="stepper" role="group" aria-label={label}>
      {above}
      <fieldset class="stepper-bar needs-js" disabled={!ready} data-widget>
        <button
          type="button"
          class="button"
          data-back
          aria-disabled={at === 0}
          onClick={() => go(at - 1)}
        >
          {t('stepper.back')}
        </button>
        <div class="stepper-progress">
          {progress}
          <span aria-hidden="true">
            {Array.from({ length: count }, (_, step) => (
              <i class={step <= at ? 'done' : undefined} />
            ))}
          </span>
        </div>
        <button
          type="button"
          class="button primary"
          data-next
          aria-disabled={at === count - 1}
          onClick={() => go(at + 1)}
        >
          {t('stepper.next')}
        </button>
        <p class="visually-hidden" aria-live="polite" aria-atomic="true">
          {`${progress}. ${announcement}`}
        </p>
      </fieldset>
      {children}
    </div>
  );
}
