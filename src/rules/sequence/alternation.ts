/** Whose go it is in an activation loop. */
import { leftOf, other, SIDES } from './formations.ts';
import { nextPhase, phaseIn, stepAt, stepFor } from './phases.ts';
import type { Phase, Play, Prompt } from './types.ts';

export const holdsInitiative = ({ active, first = 0 }: Play): boolean => active === first;

/** The go passes to the other side, or stays if that side has nothing left. */
export function passTheGo(phases: Phase[], play: Play): Play {
  const active = [other(play.active), play.active].find((side) => leftOf(play, side).length > 0);
  if (active === undefined) return nextPhase(phases, play);
  const role = holdsInitiative(play) && active !== play.active ? 'hand-over' : 'repeat';
  return { ...play, active, stage: { at: 'pick', role } };
}

export function afterActivation(phases: Phase[], play: Play): Play {
  const mayKeep =
    stepFor(phaseIn(phases, play), 'keep') &&
    holdsInitiative(play) &&
    !play.rolled &&
    SIDES.every((side) => leftOf(play, side).length > 0);
  return mayKeep ? { ...play, stage: { at: 'keep' } } : passTheGo(phases, play);
}

export function keepPrompt(phases: Phase[], play: Play): Prompt {
  const phase = phaseIn(phases, play);
  const rolled = { ...play, rolled: true };
  return {
    step: stepAt(
      phase,
      phase.steps.findIndex(({ role }) => role === 'keep'),
    ),
    ask: 'keep',
    side: play.active,
    situations: [],
    branches: [
      ['no-roll', passTheGo(phases, play)],
      ['kept', { ...rolled, stage: { at: 'pick', role: 'activate' } }],
      ['not-kept', passTheGo(phases, rolled)],
    ],
  };
}
