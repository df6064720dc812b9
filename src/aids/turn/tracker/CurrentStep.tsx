import type { JSX } from 'preact';
import { NoteLine } from '../../../ui/marks/NoteLine.tsx';
import { notesAt, promptOf } from '../play/play.ts';
import type { Prompt } from '../play/types.ts';
import { turnLine, whoseGo, type View } from './view.ts';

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

interface CurrentStepProps {
  view: View;
  prompt: Prompt;
  rules: string;
}

export function CurrentStep({ view, prompt, rules }: CurrentStepProps): JSX.Element {
  const { t, phase } = view;
  const { number, anchor } = prompt.step;
  return (
    <div class="current-step" data-step={number}>
      <p class="whose-go">{whoseGo(view, prompt)}</p>
      <p class="step-title">
        <a href={`${rules}#${anchor}`}>{number}</a> {t(`steps.${anchor}.title`)}
      </p>
      <p>{t(`steps.${anchor}.text`)}</p>
      {notesAt(phase, prompt).map((note) => (
        <NoteLine key={note.id} note={note} t={t} />
      ))}
    </div>
  );
}

/** The step that follows, where no question decides it and a screen has room for it. */
export function Upcoming({ view, prompt }: Omit<CurrentStepProps, 'rules'>): JSX.Element | null {
  const { t, setup } = view;
  const [only, other] = prompt.branches;
  const step = only && !other ? promptOf(setup, only[1])?.step : undefined;
  if (!step || step === prompt.step) return null;
  return (
    <div class="upcoming">
      <p class="kicker">{t('tracker.upcoming')}</p>
      <p>
        <b>
          {step.number} {t(`steps.${step.anchor}.title`)}.
        </b>{' '}
        {t(`steps.${step.anchor}.text`)}
      </p>
    </div>
  );
}
