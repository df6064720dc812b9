import type { JSX, RefObject } from 'preact';
import type { Translator } from '../../../core/i18n/translator.ts';
import { Button, RedoButton } from '../../../ui/controls/Button.tsx';

export interface Answer {
  text: string;
  /** Stands for the text among many answers. */
  short?: string;
  choice?: string;
  onPick: () => void;
}

/** What the dock offers. */
export interface Offer {
  question?: string;
  answers: Answer[];
  /** The answer that means "nothing special". Without one the large button rests, so that haste decides nothing. */
  plain?: Answer;
}

const FEW = 2;

interface Props extends Offer {
  t: Translator;
  root: RefObject<HTMLDivElement>;
  /** What was just undone or redone. */
  said?: string;
  onUndo?: () => void;
  onRedo?: () => void;
}

/** All that is pressed in play. Its last row never moves: the rest grows upwards from it. */
export function Dock(props: Props): JSX.Element {
  const { t, root, said, question, answers, plain, onUndo, onRedo } = props;
  const many = answers.length > FEW;
  return (
    <div ref={root} class="turn-dock" role="group" aria-label={question}>
      <p class="said" role="status" data-said>
        {said}
      </p>
      {question && <p class="question">{question}</p>}
      <div key={question} class={many ? 'answers many' : 'answers'} hidden={answers.length === 0}>
        {answers.map(({ text, short, choice, onPick }) => (
          <Button
            key={choice ?? text}
            kind={plain ? undefined : 'primary'}
            data-choice={choice}
            aria-label={many && short ? text : undefined}
            onClick={onPick}
          >
            {(many && short) || text}
          </Button>
        ))}
      </div>
      <div class="keys">
        <Button data-undo can={!!onUndo} onClick={onUndo}>
          {t('tracker.undo')}
        </Button>
        <RedoButton title={t('tracker.redo')} can={!!onRedo} onClick={onRedo} />
        <Button
          kind={plain ? 'primary large' : 'large'}
          data-choice={plain?.choice}
          can={!!plain}
          onClick={plain?.onPick}
        >
          <span>{plain?.text ?? t('tracker.answers.next')}</span>
        </Button>
      </div>
    </div>
  );
}
