import { formationsOf } from '../play/formations.ts';
import { captionFor, nameOf } from '../words/caption.ts';
import type { Action } from './history.ts';
import { placeOf } from './saved-game.ts';
import { answerOf, armyName, formationName, type View } from './view.ts';

/** An action in words, for Undo and Redo to say. `view` is the game as it stood before it. */
export function deedOf(view: View, action: Action): string {
  const { t, play, prompt } = view;
  if ('game' in action) return t('tracker.deeds.game');
  if ('field' in action) {
    if (action.field === 'turns') return t('tracker.deeds.turns');
    const [side, at] = placeOf(action.field);
    const name = at === undefined ? armyName(view, side) : formationName(view, side, at);
    return t('tracker.deeds.name', { name });
  }
  const { choice } = action;
  if (choice === 'end') return t('tracker.deeds.end');
  const [verb, word] = choice.split(':');
  if (verb === 'turn') return t('tracker.deeds.turn', { turn: word });
  if (verb === 'scenario') return t('tracker.deeds.scenario');
  if (verb === 'join' || verb === 'leave') {
    const [side, at = formationsOf(play, side).length] = placeOf(choice);
    const names = { formation: formationName(view, side, at), side: armyName(view, side) };
    return t(`tracker.deeds.${verb}`, names);
  }
  const branch = prompt?.branches.find(([each]) => each === choice);
  if (!prompt || !branch) return choice;
  return t('tracker.deeds.choice', {
    answer: answerOf(view, prompt, branch),
    step: nameOf(captionFor(view.captions, prompt.step)),
  });
}
