import type { JSX } from 'preact';
import { Button } from '../../../ui/controls/Button.tsx';
import { NoteLine } from '../../../ui/marks/NoteLine.tsx';
import { notesAt } from '../play/play.ts';
import type { Branch, Prompt } from '../play/types.ts';
import { answerOf, questionOf, turnLine, whoseGo, type View } from './view.ts';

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

interface ChoicesProps {
  view: View;
  prompt: Prompt;
  onChoose: (choice: string) => void;
}

/** The answers that mean "nothing special", which take the large button. */
const PLAIN = ['next', 'no-attack', 'no-roll'];

export function Choices({ view, prompt, onChoose }: ChoicesProps): JSX.Element {
  const { branches } = prompt;
  const question = questionOf(view, prompt);
  const plain = branches.find(([choice]) => branches.length === 1 || PLAIN.includes(choice));
  const button = (branch: Branch): JSX.Element => (
    <Button
      key={branch[0]}
      kind={branch === plain ? 'primary large' : plain ? undefined : 'primary'}
      data-choice={branch[0]}
      onClick={() => onChoose(branch[0])}
    >
      {answerOf(view, prompt, branch)}
    </Button>
  );
  return (
    <div class="choices" role="group" aria-label={question}>
      {question && <p>{question}</p>}
      {branches.filter((branch) => branch !== plain).map(button)}
      {plain && button(plain)}
    </div>
  );
}
