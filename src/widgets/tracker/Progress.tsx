import type { JSX } from 'preact';
import { turnLine, type View } from './view.ts';

/** The turn, and the phase within it. */
export function Progress({ view }: { view: View }): JSX.Element {
  const { t, phase, prompt, setup } = view;
  return (
    <div class="turn-progress">
      <p>
        <b>{turnLine(view)}</b> {prompt && <span>{t(`phases.${phase.anchor}.title`)}</span>}
      </p>
      <div aria-hidden="true">
        {setup.phases.map((_, at) => (
          <i class={!prompt || at <= view.play.phase ? 'reached' : undefined} />
        ))}
      </div>
    </div>
  );
}
