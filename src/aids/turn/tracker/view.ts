/** A game as the tracker shows it, and its prompts in words. */
import type { Translator } from '../../../core/i18n/translator.ts';
import { other } from '../play/formations.ts';
import { lastTurnOf, promptOf, replayLog, turnOf } from '../play/play.ts';
import type { Branch, Phase, Play, Prompt, Setup, Side, TurnRules } from '../play/types.ts';
import { castOf, phaseIn, visitIn, type Cast } from '../play/visits.ts';
import { captionFor, headingOf, type Captions } from '../words/caption.ts';
import { dateLine } from '../words/dates.ts';
import { armyOf, numberOf, setupOf, typedName, type Game } from './saved-game.ts';

/** A game's turn, in the reader's language. */
export interface Worded {
  rules: TurnRules;
  captions: Captions;
}

export interface View {
  t: Translator;
  captions: Captions;
  game: Game;
  setup: Setup;
  play: Play;
  /** How many of the log's choices replayed. */
  played: number;
  phase: Phase;
  /** Both are missing once the game is over. */
  prompt?: Prompt;
  cast?: Cast;
}

export function viewOf(t: Translator, { rules, captions }: Worded, game: Game): View {
  const setup = setupOf(rules, game);
  const { play, played } = replayLog(setup, game.log);
  const prompt = promptOf(setup, play);
  const cast = prompt && castOf(setup, play, prompt.step);
  return { t, captions, game, setup, play, played, phase: phaseIn(setup, play), prompt, cast };
}

const UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];
const roman = (number: number): string => 'X'.repeat(Math.floor(number / 10)) + UNITS[number % 10];

export const defaultFormationName = ({ t, game }: View, side: Side, formation: number): string =>
  t('tracker.formation', { numeral: roman(numberOf(armyOf(game, side), formation)) });

export const armyName = ({ captions, game }: View, side: Side): string =>
  armyOf(game, side).name.trim() || (captions.sides[side] ?? '');

export const formationName = (view: View, side: Side, formation: number): string =>
  typedName(armyOf(view.game, side), formation).trim() ||
  defaultFormationName(view, side, formation);

export function turnLine({ t, setup, play }: View): string {
  const [turn, turns] = [turnOf(setup, play), lastTurnOf(setup, play)];
  return t(turns ? 'tracker.turnOf' : 'tracker.turn', { turn, turns });
}

export const dateNow = ({ t, setup, play }: View): string =>
  dateLine(t, setup.calendar, { ...play, turn: turnOf(setup, play) });

/** The phases that the step is in, from the outermost. One that only repeats the step's title is left out. */
export function trailOf({ captions, setup, play }: View, { step }: Prompt): string[] {
  return visitIn(setup, play).path.flatMap(({ phase, round }) => {
    const { title } = captionFor(captions, phase);
    if (typeof phase.repeat === 'number') return `${title} ${round + 1}/${phase.repeat}`;
    const isPlayerTurn = phase.phases[0] && (phase.repeat ?? phase.side) !== undefined;
    return isPlayerTurn || title === captionFor(captions, step).title ? [] : title;
  });
}

export function whoseGo(view: View, { ask, side, formation }: Prompt): string {
  const { t, cast, phase } = view;
  if (formation !== undefined)
    return `${armyName(view, side ?? 0)} · ${formationName(view, side ?? 0, formation)}`;
  if (ask === 'initiative' && phase.play === 'alternating') return '';
  const sides = side === undefined ? cast?.sides : [side];
  const who = sides
    ? sides.map((each) => armyName(view, each)).join(', ')
    : cast?.play === 'simultaneous'
      ? t(view.setup.sides > 2 ? 'tracker.all' : 'tracker.both')
      : cast?.play && t('tracker.starts', { side: armyName(view, cast.first) });
  const phasing = cast?.phasing;
  if (phasing === undefined || sides?.[0] === phasing) return who ?? '';
  return t('tracker.during', { who, side: armyName(view, phasing) });
}

export function questionOf(
  view: View,
  { step, ask, side = 0, branches }: Prompt,
): string | undefined {
  const { t, captions, phase } = view;
  if (!ask || branches.length < 2) return undefined;
  if (ask === 'optional') {
    const { question, title } = captionFor(captions, phase);
    return question ?? t('tracker.ask.optional', { phase: title });
  }
  return (
    (ask === 'initiative' && !phase.optional ? captionFor(captions, step).question : undefined) ??
    t(`tracker.ask.${ask}`, { side: armyName(view, ask === 'reaction' ? other(side) : side) })
  );
}

export function answerOf(view: View, prompt: Prompt, [choice, then]: Branch): string {
  const { t, setup, play, cast } = view;
  const { ask, side = 0 } = prompt;
  const [verb, number] = choice.split(':');
  const at = Number(number);
  if (verb === 'initiative') return armyName(view, at);
  if (verb === 'react') return formationName(view, other(side), at);
  if (verb === 'activate' || verb === 'resume')
    return t(`tracker.answers.${verb}`, { formation: formationName(view, side, at) });
  if (verb === 'again') return t('tracker.answers.again');
  if (ask) return t(`tracker.answers.${ask}.${choice}`);
  if (then.turn > play.turn) return t('tracker.answers.endTurn');
  const next = promptOf(setup, then);
  const phasing = next && castOf(setup, then, next.step)?.phasing;
  return phasing === undefined || phasing === (cast?.phasing ?? phasing)
    ? t('tracker.answers.next')
    : t('tracker.answers.handOver', { side: armyName(view, phasing) });
}

/** What a screen reader is told whenever play moves. */
export function announcementOf(view: View): string {
  const { t, prompt } = view;
  if (!prompt) return `${turnLine(view)}. ${t('tracker.over')}`;
  const step = headingOf(captionFor(view.captions, prompt.step));
  return [turnLine(view), dateNow(view), step, whoseGo(view, prompt), questionOf(view, prompt)]
    .filter(Boolean)
    .join('. ');
}
