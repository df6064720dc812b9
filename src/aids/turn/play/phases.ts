/** Moving from phase to phase, and through the phases that are plain lists. */
import { SIDES } from './formations.ts';
import type { Phase, Play, Prompt, Readiness, Role, TurnStep } from './types.ts';

export function phaseIn(phases: Phase[], play: Play): Phase {
  const phase = phases[play.phase];
  if (!phase) throw new RangeError(`The sequence has no phase at place ${play.phase}.`);
  return phase;
}

export function nthStep({ number, steps }: Phase, at: number | undefined): TurnStep {
  const step = at === undefined ? undefined : steps[at];
  if (!step) throw new RangeError(`Phase ${number} has no step at place ${at}.`);
  return step;
}

export const stepFor = ({ steps }: Phase, role: Role): TurnStep | undefined =>
  steps.find((step) => step.role === role);

export const isLoop = (phase: Phase): boolean => stepFor(phase, 'activate') !== undefined;

const refresh = (formations: Readiness[]): Readiness[] =>
  formations.map((readiness) => (readiness === 'gone' ? readiness : 'free'));

const refreshed = (play: Play): Play => ({
  ...play,
  formations: [refresh(play.formations[0]), refresh(play.formations[1])],
});

const begin = (phase: Phase, play: Play): Play =>
  isLoop(phase)
    ? { ...refreshed(play), active: play.first ?? 0, stage: { at: 'pick', role: 'activate' } }
    : { ...play, stage: { at: 'step', step: 0 } };

export function enterPhase(phases: Phase[], play: Play, at: number): Play {
  const phase = phases[at];
  if (!phase) {
    const nextTurn = { ...refreshed(play), turn: play.turn + 1, first: undefined, rolled: false };
    return enterPhase(phases, nextTurn, 0);
  }
  const entered = { ...play, phase: at };
  return phase.optional ? { ...entered, stage: { at: 'gate' } } : begin(phase, entered);
}

export const nextPhase = (phases: Phase[], play: Play): Play =>
  enterPhase(phases, play, play.phase + 1);

export const gatePrompt = (phases: Phase[], play: Play): Prompt => ({
  step: nthStep(phaseIn(phases, play), 0),
  ask: 'optional',
  situations: [],
  branches: [
    ['play', begin(phaseIn(phases, play), play)],
    ['skip', nextPhase(phases, play)],
  ],
});

export function stepPrompt(phases: Phase[], play: Play, at: number): Prompt {
  const phase = phaseIn(phases, play);
  const step = nthStep(phase, at);
  const onward = (from: Play): Play =>
    at + 1 < phase.steps.length
      ? { ...from, stage: { at: 'step', step: at + 1 } }
      : nextPhase(phases, from);
  if (step.ask !== 'initiative')
    return { step, situations: [], branches: [['next', onward(play)]] };
  return {
    step,
    ask: 'initiative',
    situations: [],
    branches: SIDES.map((first) => [`initiative:${first}`, onward({ ...play, first })]),
  };
}
