/** An activation loop: whose go it is, and each formation's activation with the enemy's reactions to it. */
import {
  formationsThatAre,
  isBusy,
  leftOf,
  mark,
  MOST_FORMATIONS,
  other,
  presentOf,
  SIDES,
} from './formations.ts';
import { nextPhase, nthStep, phaseIn, stepFor } from './phases.ts';
import type { Activation, Branch, Occasion, Phase, Play, Prompt, Role, TurnStep } from './types.ts';

const holdsInitiative = ({ active, first = 0 }: Play): boolean => active === first;

/** The go passes to the other side, or stays if that side has nothing left. */
function passTheGo(phases: Phase[], play: Play): Play {
  const active = [other(play.active), play.active].find((side) => leftOf(play, side).length > 0);
  if (active === undefined) return nextPhase(phases, play);
  const role = holdsInitiative(play) && active !== play.active ? 'hand-over' : 'repeat';
  return { ...play, active, stage: { at: 'pick', role } };
}

function afterActivation(phases: Phase[], play: Play): Play {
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
    step: stepFor(phase, 'keep') as TurnStep,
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

/** Moves on if the question in hand was only there for the formation that has left. */
function settle(phases: Phase[], play: Play): Play {
  if (play.stage.at === 'keep') return afterActivation(phases, play);
  const stranded = play.stage.at === 'pick' && leftOf(play, play.active).length === 0;
  return stranded ? passTheGo(phases, play) : play;
}

/** Formations that join or leave a game that is under way. */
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

function carryOn(phases: Phase[], play: Play, activation: Activation): Play {
  const { formation, steps, reacted } = activation;
  return steps.length > 0
    ? { ...play, stage: { at: 'act', formation, steps, reacted } }
    : afterActivation(phases, mark(play, play.active, formation, 'done'));
}

/** Starts a formation on those steps of the loop that have these roles. */
function carryOut(phases: Phase[], play: Play, formation: number, roles: Role[]): Play {
  const steps = phaseIn(phases, play).steps.flatMap(({ role }, at) =>
    role && roles.includes(role) ? [at] : [],
  );
  return carryOn(phases, play, { formation, steps, reacted: [] });
}

const reactionBy = (first: boolean): Occasion[] =>
  first ? ['reaction', 'first-reacts'] : ['reaction'];

export function pickPrompt(phases: Phase[], play: Play, role: Role): Prompt {
  const phase = phaseIn(phases, play);
  const opening = nthStep(phase, 0);
  const pending = formationsThatAre(play, play.active, 'pending');
  const branchOf = (formation: number): Branch => {
    if (pending.includes(formation))
      return [`resume:${formation}`, carryOut(phases, play, formation, ['attack'])];
    return [
      `activate:${formation}`,
      opening.ask === 'test' || stepFor(phase, 'attack')
        ? { ...play, stage: { at: 'order', formation } }
        : carryOut(phases, play, formation, ['act']),
    ];
  };
  const left = leftOf(play, play.active);
  const alone = leftOf(play, other(play.active)).length === 0;
  return {
    step: stepFor(phase, role) ?? opening,
    ask: 'pick',
    side: play.active,
    situations: [
      ...(pending.length > 0 ? reactionBy(holdsInitiative(play)) : []),
      ...(alone ? (['in-a-row'] as const) : []),
    ],
    branches: left.map(branchOf),
  };
}

/** The test and the attack are asked together, which saves a tap in every activation. */
export function orderPrompt(phases: Phase[], play: Play, formation: number): Prompt {
  const phase = phaseIn(phases, play);
  const step = nthStep(phase, 0);
  const tested = step.ask === 'test';
  const branch = (choice: string, ...roles: Role[]): Branch => [
    choice,
    carryOut(phases, play, formation, roles),
  ];
  return {
    step,
    ask: tested ? 'test' : 'attack',
    side: play.active,
    formation,
    situations: tested ? ['test'] : [],
    branches: [
      ...(stepFor(phase, 'attack')
        ? [branch('no-attack', 'act'), branch('attack', 'attack', 'act')]
        : [branch('passed', 'act')]),
      ...(tested ? [branch('failed')] : []),
    ],
  };
}

export function actPrompt(phases: Phase[], play: Play, activation: Activation): Prompt {
  const { formation, steps, reacted } = activation;
  const step = nthStep(phaseIn(phases, play), steps[0]);
  const onward: Branch = ['next', carryOn(phases, play, { ...activation, steps: steps.slice(1) })];
  const acting = { step, side: play.active, formation };
  const reactors = formationsThatAre(play, other(play.active), 'free').filter(
    (each) => !reacted.includes(each),
  );
  if (step.ask !== 'reaction' || reactors.length === 0)
    return { ...acting, situations: [], branches: [onward] };
  const react = (reactor: number): Branch => [
    `react:${reactor}`,
    { ...play, stage: { at: 'reaction-test', formation, steps, reacted, reactor } },
  ];
  return {
    ...acting,
    ask: 'reaction',
    situations: reactionBy(!holdsInitiative(play)),
    branches: [onward, ...reactors.map(react)],
  };
}

export function reactionPrompt(
  phases: Phase[],
  play: Play,
  { reactor, ...activation }: Activation & { reactor: number },
): Prompt {
  const side = other(play.active);
  const tried = { ...activation, reacted: [...activation.reacted, reactor] };
  return {
    step: nthStep(phaseIn(phases, play), activation.steps[0]),
    ask: 'reaction-test',
    side,
    formation: reactor,
    situations: reactionBy(!holdsInitiative(play)),
    branches: [
      ['passed', carryOn(phases, mark(play, side, reactor, 'pending'), tried)],
      ['failed', carryOn(phases, play, tried)],
    ],
  };
}
