import type { JSX } from 'preact';
import { isDue } from '../play/calendar.ts';
import { turnOf } from '../play/play.ts';
import type { Entry, Phase, Side, TurnStep } from '../play/types.ts';
import { visitIn } from '../play/visits.ts';
import { captionFor } from '../words/caption.ts';
import { armyName, type View } from './view.ts';

interface Props {
  view: View;
  phase: Phase;
  /** Set inside the player turn that is being played. */
  phasing?: Side;
}

const isPlayed = ({ view: { setup, play }, phasing }: Props, { timing, side }: Entry): boolean =>
  isDue(setup, timing, { ...play, turn: turnOf(setup, play) }) &&
  (typeof side !== 'number' || side === (phasing ?? side));

function StepLine({ step, ...props }: Props & { step: TurnStep }): JSX.Element {
  const { view, phase } = props;
  const { t, prompt, captions } = view;
  const { number, title, titleLang, when } = captionFor(captions, step);
  const entry = step.id === phase.id ? phase : step;
  const side = typeof entry.side === 'number' && armyName(view, entry.side);
  const isOff = !isPlayed(props, entry);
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

function PhaseLines(props: Props): JSX.Element {
  const { view, phase } = props;
  const { setup, play, prompt, captions, cast } = view;
  const { repeat, side } = phase;
  const { title, titleLang, terms, when } = captionFor(captions, phase);
  const here = prompt && visitIn(setup, play).path.find((each) => each.phase === phase);
  const own = here && repeat === 'each-side' ? cast?.phasing : undefined;
  const phasing = own ?? props.phasing;
  const steps = phase.steps.map((step) => <StepLine {...{ view, step, phase, phasing }} />);
  if (captions.steps[phase.id]?.title === title) return <>{steps}</>;
  const round = here && typeof repeat === 'number' && `${here.round + 1}/${repeat}`;
  const now = own === undefined ? round : armyName(view, own);
  return (
    <li class={isPlayed(props, phase) ? 'phase' : 'phase off'}>
      <p class="kicker">
        <span lang={titleLang}>{title}</span>{' '}
        <i>{now || ((repeat ?? side) === undefined ? when : terms)}</i>
      </p>
      <ol>
        {phase.phases.map((inner) => (
          <PhaseLines {...{ view, phasing }} phase={inner} />
        ))}
        {steps}
      </ol>
    </li>
  );
}

/** The whole turn with the present step lit, and what is skipped this time struck out. */
export function Outline({ view }: { view: View }): JSX.Element {
  return (
    <ol class="turn-map">
      {view.setup.phases.map((phase) => (
        <PhaseLines view={view} phase={phase} />
      ))}
    </ol>
  );
}
