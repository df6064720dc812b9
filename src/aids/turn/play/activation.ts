/** An activation loop: whose go it is, and each formation's activation with the enemy's reactions to it. */
import {
  formationsOf,
  formationsThatAre,
  isBusy,
  leftOf,
  mark,
  MOST_FORMATIONS,
  other,
  presentOf,
  SIDES,
} from './formations.ts';
import { initiativeBranches, nextPhase } from './phases.ts';
import { nthStep, phaseIn, stepFor } from './visits.ts';
import type { Activation, Branch, Occasion, Play, Prompt, Role, Setup, TurnStep } from './types.ts';

const holdsInitiative = ({ active, first = 0 }: Play): boolean => active === first;

const bothHaveSome = (play: Play): boolean => SIDES.every((side) => leftOf(play, side).length > 0);

/** The go passes to the side that has won it, or else to the other, unless that side has nothing left. */
function passTheGo(setup: Setup, play: Play): Play {
  const due = play.won ?? other(play.active);
  const active = [due, other(due)].find((side) => leftOf(play, side).length > 0);
  if (active === undefined) return nextPhase(setup, play);
  const role = holdsInitiative(play) && active !== play.active ? 'hand-over' : 'repeat';
  return { ...play, active, won: undefined, stage: { at: 'pick', role } };
}

function afterActivation(setup: Setup, play: Play): Play {
  const mayKeep =
    stepFor(phaseIn(setup, play), 'keep') &&
    holdsInitiative(play) &&
    !play.rolled &&
    bothHaveSome(play);
  return mayKeep ? { ...play, stage: { at: 'keep' } } : passTheGo(setup, play);
}

/** In a loop, whoever wins the initiative also has the next go. */
const forTheNextGo = (
  setup: Setup,
  play: Play,
  step: TurnStep,
  then: (won: Play) => Play,
): Prompt => ({
  step,
  ask: 'initiative',
  situations: [],
  branches: initiativeBranches(setup, (first) => then({ ...play, first, won: first })),
});

export function keepPrompt(setup: Setup, play: Play): Prompt {
  const step = stepFor(phaseIn(setup, play), 'keep') as TurnStep;
  const rolled = { ...play, rolled: true };
  if (step.ask === 'initiative')
    return forTheNextGo(setup, rolled, step, (won) => passTheGo(setup, won));
  return {
    step,
    ask: 'keep',
    side: play.active,
    situations: [],
    branches: [
      ['no-roll', passTheGo(setup, play)],
      ['kept', { ...rolled, stage: { at: 'pick', role: 'activate' } }],
      ['not-kept', passTheGo(setup, rolled)],
    ],
  };
}

/** Moves on if the question in hand was only there for the formation that has left. */
function settle(setup: Setup, play: Play): Play {
  if (play.stage.at === 'keep') return afterActivation(setup, play);
  const stranded = play.stage.at === 'pick' && leftOf(play, play.active).length === 0;
  return stranded ? passTheGo(setup, play) : play;
}

/** Formations that join or leave a game that is under way. */
export const rosterBranches = (setup: Setup, play: Play): Branch[] =>
  SIDES.flatMap((side) => {
    const present = presentOf(play, side);
    const join: Branch = [
      `join:${side}`,
      mark(play, side, formationsOf(play, side).length, 'free'),
    ];
    const leaves = present
      .filter((formation) => present.length > 1 && !isBusy(play, side, formation))
      .map((formation): Branch => [
        `leave:${side}:${formation}`,
        settle(setup, mark(play, side, formation, 'gone')),
      ]);
    return present.length < MOST_FORMATIONS ? [join, ...leaves] : leaves;
  });

function carryOn(setup: Setup, play: Play, activation: Activation): Play {
  const { formation, steps, reacted } = activation;
  return steps.length > 0
    ? { ...play, stage: { at: 'act', formation, steps, reacted } }
    : afterActivation(setup, mark(play, play.active, formation, 'done'));
}

/** Starts a formation on those steps of the loop that have these roles. */
function carryOut(setup: Setup, play: Play, formation: number, roles: Role[]): Play {
  const steps = phaseIn(setup, play).steps.flatMap(({ role }, at) =>
    role && roles.includes(role) ? [at] : [],
  );
  return carryOn(setup, play, { formation, steps, reacted: [] });
}

const reactionBy = (first: boolean): Occasion[] =>
  first ? ['reaction', 'first-reacts'] : ['reaction'];

export function pickPrompt(setup: Setup, play: Play, role: Role, settled?: boolean): Prompt {
  const phase = phaseIn(setup, play);
  const opening = nthStep(phase, 0);
  const step = stepFor(phase, role) ?? opening;
  const asking = [step, opening].find(({ ask }) => ask === 'initiative');
  if (asking && !settled && bothHaveSome(play))
    return forTheNextGo(setup, play, asking, ({ won = 0, ...rest }) => ({
      ...rest,
      active: won,
      stage: { at: 'pick', role: 'activate', settled: true },
    }));
  const pending = formationsThatAre(play, play.active, 'pending');
  const branchOf = (formation: number): Branch => {
    if (pending.includes(formation))
      return [`resume:${formation}`, carryOut(setup, play, formation, ['attack'])];
    return [
      `activate:${formation}`,
      opening.ask === 'test' || stepFor(phase, 'attack')
        ? { ...play, stage: { at: 'order', formation } }
        : carryOut(setup, play, formation, ['act']),
    ];
  };
  const left = leftOf(play, play.active);
  const alone = leftOf(play, other(play.active)).length === 0;
  return {
    step,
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
export function orderPrompt(setup: Setup, play: Play, formation: number): Prompt {
  const phase = phaseIn(setup, play);
  const step = nthStep(phase, 0);
  const tested = step.ask === 'test';
  const branch = (choice: string, ...roles: Role[]): Branch => [
    choice,
    carryOut(setup, play, formation, roles),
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

export function actPrompt(setup: Setup, play: Play, activation: Activation): Prompt {
  const { formation, steps, reacted } = activation;
  const step = nthStep(phaseIn(setup, play), steps[0]);
  const goOn = (from: Play): Play => carryOn(setup, from, { ...activation, steps: steps.slice(1) });
  if (step.ask === 'initiative') return forTheNextGo(setup, play, step, goOn);
  const onward: Branch = ['next', goOn(play)];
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
  setup: Setup,
  play: Play,
  { reactor, ...activation }: Activation & { reactor: number },
): Prompt {
  const side = other(play.active);
  const tried = { ...activation, reacted: [...activation.reacted, reactor] };
  return {
    step: nthStep(phaseIn(setup, play), activation.steps[0]),
    ask: 'reaction-test',
    side,
    formation: reactor,
    situations: reactionBy(!holdsInitiative(play)),
    branches: [
      ['passed', carryOn(setup, mark(play, side, reactor, 'pending'), tried)],
      ['failed', carryOn(setup, play, tried)],
    ],
  };
}
