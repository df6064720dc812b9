/** Moving from turn to turn and from phase to phase, and through the phases that are plain lists. */
import {
  MOST_TURNS,
  type Branch,
  type Play,
  type Prompt,
  type Readiness,
  type Scenario,
  type Setup,
  type Side,
} from './types.ts';
import {
  castOf,
  dueSteps,
  isLoop,
  nthStep,
  phaseIn,
  turnAround,
  visitIn,
  visitsOf,
} from './visits.ts';

const refresh = (formations: Readiness[]): Readiness[] =>
  formations.map((readiness) => (readiness === 'gone' ? readiness : 'free'));

const refreshed = (play: Play): Play => ({
  ...play,
  formations: play.formations.map(refresh),
  won: undefined,
});

function begin(setup: Setup, play: Play): Play {
  const phase = phaseIn(setup, play);
  if (!isLoop(phase))
    return { ...play, stage: { at: 'step', step: dueSteps(setup, play)[0] ?? 0 } };
  const active = castOf(setup, play, nthStep(phase, 0))?.first ?? 0;
  return { ...refreshed(play), active, stage: { at: 'pick', role: 'activate' } };
}

/** Whether this turn asks for the initiative and then goes by the answer. If not, the last answer stands. */
function settlesInitiative(setup: Setup, play: Play): boolean {
  let asked = false;
  for (const at of turnAround(setup, play)) {
    const { phase, path, opens } = visitIn(setup, at);
    if (asked && opens) return true;
    for (const step of phase.steps) {
      const cast = castOf(setup, at, step);
      const isRanked = [...path.map((each) => each.phase), step].some(
        ({ side }) => side === 'first' || side === 'second',
      );
      if (asked && cast && (cast.play === 'alternating' || isRanked)) return true;
      asked ||= !!cast && step.ask === 'initiative';
    }
  }
  return false;
}

function inTurn(setup: Setup, play: Play, turn: number): Play {
  const next = { ...refreshed(play), turn, furthest: Math.max(play.furthest, turn), rolled: false };
  return next.first !== next.scenario.first && settlesInitiative(setup, next)
    ? { ...next, first: next.scenario.first }
    : next;
}

/** Goes to the first visit from this one on that has anything to play. */
function enter(setup: Setup, from: Play, start: number): Play {
  const visits = visitsOf(setup);
  let play = from;
  for (let visit = start; play.turn <= MOST_TURNS; visit++) {
    if (visit === visits.length) [play, visit] = [inTurn(setup, play, play.turn + 1), 0];
    play = { ...play, visit, lead: visits[visit]?.opens ? (play.first ?? 0) : play.lead };
    if (dueSteps(setup, play).length === 0) continue;
    return phaseIn(setup, play).optional ? { ...play, stage: { at: 'gate' } } : begin(setup, play);
  }
  return play;
}

export const nextPhase = (setup: Setup, play: Play): Play => enter(setup, play, play.visit + 1);

/** Goes to the first of the present phase's steps that is played, from this place on. */
function goOn(setup: Setup, play: Play, from: number): Play {
  const step = dueSteps(setup, play).find((at) => at >= from);
  return step === undefined ? nextPhase(setup, play) : { ...play, stage: { at: 'step', step } };
}

export function beginTurn(setup: Setup, from: Play, turn: number): Play {
  const play = { ...inTurn(setup, from, turn), lead: from.first ?? 0 };
  const id = turn === play.scenario.firstTurn && play.scenario.startAt;
  for (const [visit, { phase, path }] of id ? visitsOf(setup).entries() : []) {
    const step = phase.steps.findIndex((each) => each.id === id);
    if (step > 0 && !isLoop(phase)) return goOn(setup, { ...play, visit }, step);
    if (step >= 0 || path.some((each) => each.phase.id === id)) return enter(setup, play, visit);
  }
  return enter(setup, play, 0);
}

export const beginScenario = (setup: Setup, play: Play, scenario: Scenario): Play =>
  beginTurn(setup, { ...play, scenario, furthest: 0, first: scenario.first }, scenario.firstTurn);

export function gatePrompt(setup: Setup, play: Play): Prompt {
  return {
    step: nthStep(phaseIn(setup, play), dueSteps(setup, play)[0]),
    ask: 'optional',
    situations: [],
    branches: [
      ['play', begin(setup, play)],
      ['skip', nextPhase(setup, play)],
    ],
  };
}

export const initiativeBranches = ({ sides }: Setup, then: (first: Side) => Play): Branch[] =>
  Array.from({ length: sides }, (_, first) => [`initiative:${first}`, then(first)]);

export function stepPrompt(setup: Setup, play: Play, at: number): Prompt {
  const phase = phaseIn(setup, play);
  const step = nthStep(phase, at);
  const [side, another] = castOf(setup, play, step)?.sides ?? [];
  const onward = (from: Play): Play => goOn(setup, from, at + 1);
  const branches: Branch[] =
    step.ask === 'initiative'
      ? initiativeBranches(setup, (first) => onward({ ...play, first }))
      : [['next', onward(play)]];
  const mayRepeat = phase.repeat === 'at-will' && at === dueSteps(setup, play).at(-1);
  return {
    step,
    ask: step.ask && 'initiative',
    side: another === undefined ? side : undefined,
    situations: [],
    branches: mayRepeat ? [...branches, ['again', begin(setup, play)]] : branches,
  };
}
