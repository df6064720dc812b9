/** A game as the tracker shows it. */
import type { Translator } from '../../i18n/translator.ts';
import { phaseIn } from '../../rules/sequence/phases.ts';
import { promptOf, replayLog } from '../../rules/sequence/play.ts';
import type { Phase, Play, Prompt, Setup, Side } from '../../rules/sequence/types.ts';
import { setupOf, type TrackerGame } from '../../store/tracker-slot.ts';
import { typedName } from './saved-game.ts';

export interface View {
  t: Translator;
  game: TrackerGame;
  setup: Setup;
  play: Play;
  /** How many of the log's choices replayed. */
  played: number;
  phase: Phase;
  /** Missing once the game is over. */
  prompt?: Prompt;
}

export function viewOf(t: Translator, phases: Phase[], game: TrackerGame): View {
  const setup = setupOf(phases, game);
  const { play, played } = replayLog(setup, game.log);
  const phase = phaseIn(phases, play);
  return { t, game, setup, play, played, phase, prompt: promptOf(setup, play) };
}

const UNITS = ['', 'I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX'];
const roman = (number: number): string => 'X'.repeat(Math.floor(number / 10)) + UNITS[number % 10];

export const defaultFormationName = (t: Translator, formation: number): string =>
  t('tracker.formation', { numeral: roman(formation + 1) });

export const sideName = ({ t, game }: View, side: Side): string =>
  game.sides[side].name.trim() || t(`tracker.sides.${side}`);

export const formationName = ({ t, game }: View, side: Side, formation: number): string =>
  typedName(game.sides[side], formation).trim() || defaultFormationName(t, formation);

/** The turn in play, or the last one of a game that has run its length. */
export const turnOf = ({ play, game }: View): number => Math.min(play.turn, game.turns ?? Infinity);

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
      : t('tracker.starts', { side: sideName(view, play.first ?? 0) });
  }
  const acting = formation === undefined ? [] : [formationName(view, side, formation)];
  return [sideName(view, side), ...acting].join(' · ');
}
