/** A game as the tracker shows it, and its prompts in words. */
import type { Translator } from '../../../core/i18n/translator.ts';
import { other } from '../play/formations.ts';
import { phaseIn } from '../play/phases.ts';
import { promptOf, replayLog } from '../play/play.ts';
import type { Branch, Phase, Play, Prompt, Setup, Side } from '../play/types.ts';
import { numberOf, setupOf, typedName, type Game } from './saved-game.ts';

export interface View {
  t: Translator;
  game: Game;
  setup: Setup;
  play: Play;
  /** How many of the log's choices replayed. */
  played: number;
  phase: Phase;
  /** Missing once the game is over. */
  prompt?: Prompt;
}

export function viewOf(t: Translator, phases: Phase[], game: Game): View {
  const setup = setupOf(phases, game);
  const { play, played } = replayLog(setup, game.log);
  const phase = phaseIn(phases, play);
  return { t, game, setup, play, played, phase, prompt: promptOf(setup, play) };
}

const UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];
const roman = (number: number): string => 'X'.repeat(Math.floor(number / 10)) + UNITS[number % 10];

export const defaultFormationName = ({ t, game }: View, side: Side, formation: number): string =>
  t('tracker.formation', { numeral: roman(numberOf(game.sides[side], formation)) });

export const armyName = ({ t, game }: View, side: Side): string =>
  game.sides[side].name.trim() || t(`tracker.sides.${side}`);

export const formationName = (view: View, side: Side, formation: number): string =>
  typedName(view.game.sides[side], formation).trim() || defaultFormationName(view, side, formation);

/** The turn in play, or the last one of a game that has run its length. */
const turnOf = ({ play, game }: View): number => Math.min(play.turn, game.turns ?? Infinity);

export const turnLine = (view: View): string =>
  view.t(view.game.turns ? 'tracker.turnOf' : 'tracker.turn', {
    turn: turnOf(view),
    turns: view.game.turns,
  });

export function whoseGo(view: View, { side, formation }: Prompt): string {
  const { t, phase, play } = view;
  if (side === undefined) {
    return phase.play === 'simultaneous'
      ? t('tracker.both')
      : t('tracker.starts', { side: armyName(view, play.first ?? 0) });
  }
  const acting = formation === undefined ? [] : [formationName(view, side, formation)];
  return [armyName(view, side), ...acting].join(' · ');
}

export function questionOf(view: View, { ask, side = 0, branches }: Prompt): string | undefined {
  const { t, phase } = view;
  if (branches.length < 2) return undefined;
  return ask === 'optional'
    ? t(`phases.${phase.anchor}.question`)
    : t(`tracker.ask.${ask}`, { side: armyName(view, ask === 'reaction' ? other(side) : side) });
}

export function answerOf(view: View, prompt: Prompt, [choice, then]: Branch): string {
  const { t, play } = view;
  const { ask, side = 0 } = prompt;
  const [verb, number] = choice.split(':');
  const at = Number(number);
  if (verb === 'initiative') return armyName(view, at as Side);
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
