import type { JSX } from 'preact';
import { Button } from '../../ui/controls/Button.tsx';
import type { Question, Verdict } from './questions.ts';
import { choiceLabel, type Subject } from './sentences.ts';

interface Props {
  subject: Subject;
  question: Question;
  /** The place of the player's answer among the choices. */
  pick?: number;
  verdict?: Verdict;
  reasons?: string[];
  onPick: (pick: number) => void;
}

/** One question. Once it is answered, its choices give way to the verdict. */
export function Ask({ subject, question, pick, verdict, reasons, onPick }: Props): JSX.Element {
  const { t } = subject;
  const asked = t(`practice.ask.${question.kind === 'need' ? question.take : question.kind}`);
  const label = (choice: number | string): string => choiceLabel(subject, question, choice);
  const given = question.choices[pick ?? -1];
  if (given === undefined) {
    return (
      <fieldset class="ask" tabIndex={-1} data-current>
        <legend>{asked}</legend>
        <div class="choices">
          {question.choices.map((choice, at) => (
            <Button data-pick={choice} onClick={() => onPick(at)}>
              {label(choice)}
            </Button>
          ))}
        </div>
      </fieldset>
    );
  }
  return (
    <div class={`marked ${verdict}`}>
      <p>
        {asked}{' '}
        <b data-result={question.kind === 'result' ? question.right : undefined}>
          <span aria-hidden="true">{verdict === 'wrong' ? '✗ ' : '✓ '}</span>
          {t(`practice.${verdict}`, { given: label(given), right: label(question.right) })}
        </b>
      </p>
      {verdict === 'wrong' && (
        <ol>
          {reasons?.map((reason) => (
            <li>{reason}</li>
          ))}
        </ol>
      )}
    </div>
  );
}
