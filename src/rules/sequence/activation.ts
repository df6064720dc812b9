/** One formation's activation, with the enemy's reactions to it. */
import { afterActivation, holdsInitiative } from './alternation.ts';
import { formationsThatAre, leftOf, mark, other } from './formations.ts';
import { phaseIn, stepAt, stepFor } from './phases.ts';
import type { Activation, Branch, Phase, Play, Prompt, Role, Situation } from './types.ts';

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

const reactionBy = (first: boolean): Situation[] =>
  first ? ['reaction', 'first-reacts'] : ['reaction'];

export function pickPrompt(phases: Phase[], play: Play, role: Role): Prompt {
  const phase = phaseIn(phases, play);
  const opening = stepAt(phase, 0);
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
  const step = stepAt(phase, 0);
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
  const step = stepAt(phaseIn(phases, play), steps[0]);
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
    step: stepAt(phaseIn(phases, play), activation.steps[0]),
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
