import type { JSX } from 'preact';
import type { Branch, Prompt } from '../../rules/sequence/types.ts';
import type { View } from './view.ts';
import { answerOf, questionOf } from './wording.ts';

interface Props {
  view: View;
  prompt: Prompt;
  onChoose: (choice: string) => void;
}

/** The answers that mean "nothing special", which take the large button. */
const PLAIN = ['next', 'no-attack', 'no-roll'];

export function Choices({ view, prompt, onChoose }: Props): JSX.Element {
  const { branches } = prompt;
  const question = questionOf(view, prompt);
  const plain = branches.find(([choice]) => branches.length === 1 || PLAIN.includes(choice));
  const button = (branch: Branch): JSX.Element => (
    <button
      key={branch[0]}
      type="button"
      class={branch === plain ? 'button primary large' : plain ? 'button' : 'button primary'}
      data-choice={branch[0]}
      onClick={() => onChoose(branch[0])}
    >
      {answerOf(view, prompt, branch)}
    </button>
  );
  return (
    <div class="choices" role="group" aria-label={question}>
      {question && <p>{question}</p>}
      {branches.filter((branch) => branch !== plain).map(button)}
      {plain && button(plain)}
    </div>
  );
}
