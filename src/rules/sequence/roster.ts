/** Formations that join or leave a game that is under way. */
import { afterActivation, passTheGo } from './alternation.ts';
import { isBusy, leftOf, mark, MOST_FORMATIONS, presentOf, SIDES } from './formations.ts';
import type { Branch, Phase, Play } from './types.ts';

/** Moves on if the question in hand was only there for the formation that has left. */
function settle(phases: Phase[], play: Play): Play {
  if (play.stage.at === 'keep') return afterActivation(phases, play);
  const stranded = play.stage.at === 'pick' && leftOf(play, play.active).length === 0;
  return stranded ? passTheGo(phases, play) : play;
}

export const rosterBranches = (phases: Phase[], play: Play): Branch[] =>
  SIDES.flatMap((side) => {
    const present = presentOf(play, side);
    const join: Branch = [`join:${side}`, mark(play, side, play.formations[side].length, 'free')];
    const leaves = present
      .filter((formation) => present.length > 1 && !isBusy(play, side, formation))
      .map((formation): Branch => [
        `leave:${side}:${formation}`,
        settle(phases, mark(play, side, formation, 'gone')),
      ]);
    return present.length < MOST_FORMATIONS ? [join, ...leaves] : leaves;
  });
