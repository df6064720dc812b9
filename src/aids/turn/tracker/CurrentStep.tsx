import type { JSX } from 'preact';
import { NoteLine } from '../../../ui/marks/NoteLine.tsx';
import { notesAt, promptOf } from '../play/play.ts';
import type { Prompt } from '../play/types.ts';
import { dueSteps, turnAround, visitIn } from '../play/visits.ts';
import { Links } from '../steps/Links.tsx';
import { captionFor, headingOf, rulesOf, type Caption } from '../words/caption.ts';
import { dateNow, trailOf, turnLine, whoseGo, type View } from './view.ts';

/** A rule's number in a step's text. */
export interface Cited {
  start: number;
  end: number;
  path: string;
  range?: string;
}

/** The turn and its date, and the phase within it. */
export function Progress({ view }: { view: View }): JSX.Element {
  const { prompt, setup, play } = view;
  const date = dateNow(view);
  const visits = turnAround(setup, play).filter((at) => !prompt || dueSteps(setup, at).length > 0);
  return (
    <div class="turn-progress">
      <p>
        <b>{turnLine(view)}</b> {date && <span class="date">{date}</span>}{' '}
        {prompt && <span>{trailOf(view, prompt).join(' › ')}</span>}
      </p>
      <div aria-hidden="true">
        {visits.map(({ visit }) => (
          <i class={!prompt || visit <= play.visit ? 'reached' : undefined} />
        ))}
      </div>
    </div>
  );
}

interface StepProps {
  view: View;
  prompt: Prompt;
}

interface CurrentStepProps extends StepProps {
  home: string;
  cited: Record<string, Cited[]>;
  onLeave: () => void;
}

/** A step has the resolvers of its phases too, and their rules if it has none. */
function withPhases({ captions, setup, play }: View, caption: Caption): Caption {
  const outer = visitIn(setup, play).path.map(({ phase }) => captionFor(captions, phase));
  const tables = new Map(
    [...outer, caption].flatMap((each) => each.tables.map((link) => [link.path, link])),
  );
  const inherited = outer.map(rulesOf).findLast(({ length }) => length > 0) ?? [];
  return {
    ...caption,
    tables: [...tables.values()],
    see: rulesOf(caption)[0] ? caption.see : inherited,
  };
}

export function CurrentStep({ view, prompt, home, cited, onLeave }: CurrentStepProps): JSX.Element {
  const { t, phase, captions } = view;
  const { id } = prompt.step;
  const caption = captionFor(captions, prompt.step);
  const { number, text } = caption;
  const numbers = cited[id] ?? [];
  return (
    <div class="current-step" data-step={prompt.step.number ?? id}>
      <p class="whose-go">{whoseGo(view, prompt)}</p>
      <p class="step-title">
        {number && caption.home && !caption.rule ? (
          <a class="cite" href={home + caption.home}>
            {number}
          </a>
        ) : (
          number
        )}{' '}
        <span lang={caption.titleLang}>{caption.title}</span>
      </p>
      <p lang={caption.textLang}>
        {numbers.map(({ start, end, path, range }, at) => (
          <>
            {text.slice(numbers[at - 1]?.end ?? 0, start)}
            <a class="cite" href={home + path} data-range={range}>
              {text.slice(start, end)}
            </a>
          </>
        ))}
        {text.slice(numbers.at(-1)?.end)}
      </p>
      <Links {...{ t, home, onLeave }} caption={withPhases(view, caption)} />
      {notesAt(phase, prompt).map((note) => (
        <NoteLine key={note.id} note={note} t={t} />
      ))}
    </div>
  );
}

/** The step that follows, where no question decides it and a screen has room for it. */
export function Upcoming({ view, prompt }: StepProps): JSX.Element | null {
  const { t, setup, captions } = view;
  const [only, other] = prompt.branches;
  const step = only && !other ? promptOf(setup, only[1])?.step : undefined;
  if (!step || step === prompt.step) return null;
  const caption = captionFor(captions, step);
  return (
    <div class="upcoming">
      <p class="kicker">{t('tracker.upcoming')}</p>
      <p>
        <b lang={caption.titleLang}>{headingOf(caption)}.</b>{' '}
        <span lang={caption.textLang}>{caption.text}</span>
      </p>
    </div>
  );
}
