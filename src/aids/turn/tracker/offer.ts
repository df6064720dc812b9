import type { Branch, Prompt } from '../play/types.ts';
import type { Answer, Offer } from './Dock.tsx';
import { answerOf, formationName, questionOf, type View } from './view.ts';

const PLAIN = ['next', 'no-attack', 'no-roll'];

/** A step's question and answers, for the dock. */
export function offerAt(view: View, prompt: Prompt, choose: (choice: string) => void): Offer {
  const { branches, side = 0 } = prompt;
  function answer(branch: Branch): Answer {
    const [choice] = branch;
    const [verb, at] = choice.split(':');
    return {
      choice,
      text: answerOf(view, prompt, branch),
      short: verb === 'activate' ? formationName(view, side, Number(at)) : undefined,
      onPick: () => choose(choice),
    };
  }
  const plain = branches.find(([choice]) => branches.length === 1 || PLAIN.includes(choice));
  return {
    question: questionOf(view, prompt),
    answers: branches.filter((branch) => branch !== plain).map(answer),
    plain: plain && answer(plain),
  };
}
