import type { JSX } from 'preact';
import { notesAt } from '../../rules/sequence/play.ts';
import type { Prompt } from '../../rules/sequence/types.ts';
import { NoteLine } from '../table/NoteLine.tsx';
import { whoseGo, type View } from './view.ts';

interface Props {
  view: View;
  prompt: Prompt;
  rules: string;
}

export function CurrentStep({ view, prompt, rules }: Props): JSX.Element {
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
