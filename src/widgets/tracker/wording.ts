/** A prompt's question and answers, in words. */
import { other } from '../../rules/sequence/formations.ts';
import type { Branch, Prompt, Side } from '../../rules/sequence/types.ts';
import { formationName, sideName, turnLine, whoseGo, type View } from './view.ts';

export function questionOf(view: View, { ask, side = 0, branches }: Prompt): string | undefined {
  const { t, phase } = view;
  if (branches.length < 2) return undefined;
  return ask === 'optional'
    ? t(`phases.${phase.anchor}.question`)
    : t(`tracker.ask.${ask}`, { side: sideName(view, ask === 'reaction' ? other(side) : side) });
}

export function answerOf(view: View, prompt: Prompt, [choice, then]: Branch): string {
  const { t, play } = view;
  const { ask, side = 0 } = prompt;
  const [verb, number] = choice.split(':');
  const at = Number(number);
  if (verb === 'initiative') return sideName(view, at as Side);
  if (verb === 'react') return formationName(view, other(side), at);
  if (verb === 'activate' || verb === 'resume')
    return t(`tracker.answers.${verb}`, { formation: formationName(view, side, at) });
  if (ask) return t(`tracker.answers.${ask}.${choice}`);
  return t(then.turn > play.turn ? 'tracker.answers.endTurn' : 'tracker.answers.next');
}

/** What a screen reader is told whenever play moves. */
export function announcementOf(view: View): string {
  const { t, prompt } = view;
  if (!prompt) return `${turnLine(view)}. ${t('tracker.over')}`;
  const { number, anchor } = prompt.step;
  const step = `${number} ${t(`steps.${anchor}.title`)}`;
  return [turnLine(view), step, whoseGo(view, prompt), questionOf(view, prompt) ?? ''].join('. ');
}
