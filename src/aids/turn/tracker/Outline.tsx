import type { JSX } from 'preact';
import { isDue } from '../play/calendar.ts';
import { turnOf } from '../play/play.ts';
import type { Entry, Phase, TurnStep } from '../play/types.ts';
import { visitIn } from '../play/visits.ts';
import { captionFor } from '../words/caption.ts';
import { armyName, type View } from './view.ts';

const isPlayed = ({ setup, play }: View, { timing }: Entry): boolean =>
  isDue(setup, timing, { ...play, turn: turnOf(setup, play) });

function StepLine({
  view,
  step,
  phase,
}: {
  view: View;
  step: TurnStep;
  phase: Phase;
}): JSX.Element {
  const { t, prompt, captions } = view;
  const { number, title, titleLang, when } = captionFor(captions, step);
  const entry = step.id === phase.id ? phase : step;
  const side = typeof entry.side === 'number' && armyName(view, entry.side);
  const isOff = !isPlayed(view, entry);
  return (
    <li aria-current={step === prompt?.step ? 'step' : undefined} class={isOff ? 'off' : undefined}>
      {number && <b>{number}</b>}{' '}
      <span>
        <span lang={titleLang}>{title}</span> <i>{[side, when].filter(Boolean).join(' · ')}</i>
        {isOff && <span class="visually-hidden"> ({t('tracker.notNow')})</span>}
      </span>
    </li>
  );
}

function PhaseLines({ view, phase }: { view: View; phase: Phase }): JSX.Element {
  const { setup, play, prompt, captions } = view;
  const { title, titleLang, terms, when } = captionFor(captions, phase);
  const steps = phase.steps.map((step) => <StepLine {...{ view, step, phase }} />);
  if (captions.steps[phase.id]?.title === title) return <>{steps}</>;
  const here = prompt && visitIn(setup, play).path.find((each) => each.phase === phase);
  const phasing = here && view.cast?.phasing;
  const now =
    phase.repeat === 'each-side' && phasing !== undefined
      ? armyName(view, phasing)
      : here && typeof phase.repeat === 'number' && `${here.round + 1}/${phase.repeat}`;
  return (
    <li class={isPlayed(view, phase) ? 'phase' : 'phase off'}>
      <p class="kicker">
        <span lang={titleLang}>{title}</span>{' '}
        <i>{now || ((phase.repeat ?? phase.side) === undefined ? when : terms)}</i>
      </p>
      <ol>
        {phase.phases.map((inner) => (
          <PhaseLines view={view} phase={inner} />
        ))}
        {steps}
      </ol>
    </li>
  );
}

/** The whole turn with the present step lit, and what this turn skips struck out. */
export function Outline({ view }: { view: View }): JSX.Element {
  return (
    <ol class="turn-map">
      {view.setup.phases.map((phase) => (
        <PhaseLines view={view} phase={phase} />
      ))}
    </ol>
  );
}
