import type { JSX } from 'preact';
import type { View } from './view.ts';

/** The whole turn with the present step lit, where a screen has room for it. */
export function Outline({ view: { t, setup, prompt } }: { view: View }): JSX.Element {
  return (
    <ol class="turn-map">
      {setup.phases.map((phase) => (
        <li>
          <p class="kicker">{t(`phases.${phase.anchor}.title`)}</p>
          <ol>
            {phase.steps.map(({ number, anchor }) => (
              <li aria-current={number === prompt?.step.number ? 'step' : undefined}>
                <b>{number}</b> {t(`steps.${anchor}.title`)}
              </li>
            ))}
          </ol>
        </li>
      ))}
    </ol>
  );
}
