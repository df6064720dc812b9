/** Reads a replay, plays it, and holds what happens against what its author expects. */
import { parseBand } from '../../rules/header.ts';
import { lossesOf, play } from '../../rules/replay/play.ts';
import type { Action, Frame, Happening, Script, Shot } from '../../rules/replay/types.ts';
import type { Table } from '../../rules/types.ts';
import { under, type Complain } from '../files/faults.ts';
import type { GameData } from '../game.ts';
import { compareExpected } from './expect.ts';
import { checkNames } from './replay-names.ts';
import type { ActionSource, ReplaySource } from './replay-schema.ts';

export interface ReplayExample {
  kind: 'replay';
  id: string;
  table: string;
  script: Script;
}

const MENDS = {
  reach: "Widen what is known of the firer's reach, or move it closer.",
  dice: 'Give the shot all its dice.',
  defence: 'Give the target a spentDefence or a standIn.',
};

const withoutExpectation = (action: ActionSource): Action =>
  Object.fromEntries(Object.entries(action).filter(([key]) => key !== 'expect')) as Action;

function scriptOf({ map, inputs, effects, reachNote, units, steps }: ReplaySource): Script {
  return {
    ...{ map, inputs, effects, reachNote },
    units: Object.entries(units).map(([id, unit]) => ({
      ...unit,
      id,
      reach: parseBand(unit.reach) ?? {},
    })),
    steps: steps.map((step) => ({ ...step, actions: step.actions.map(withoutExpectation) })),
  };
}

function checkAction(action: ActionSource, happened: Happening[], complain: Complain): void {
  if (action.do === 'move') {
    const stays = happened.filter((happening) => happening.kind === 'stay');
    const reasons = stays.map(({ unit, why }) => ` (${unit}: ${why})`).join('');
    compareExpected(
      (path, found, mend) => complain(path, found.replace(/\.$/, `${reasons}.`), mend),
      action.expect ?? {},
      { stay: stays.map(({ unit }) => unit) },
    );
  } else if (action.do === 'aim' || action.do === 'fire') {
    const { range, answer, effects, obstacle, asks } = happened[0] as Shot;
    if (asks) return complain([], `This shot cannot go on without its ${asks}.`, MENDS[asks]);
    compareExpected(
      under(complain, 'expect'),
      { ...action.expect, effects: action.expect.effects.toSorted() },
      { range, obstacle, result: answer?.result, effects: effects.toSorted() },
    );
  }
}

function checkOutcomes(source: ReplaySource, frames: Frame[], complain: Complain): void {
  for (const [step, { actions }] of source.steps.entries()) {
    const ahead = [...(frames[step]?.happenings ?? [])];
    for (const [at, action] of actions.entries()) {
      const happened = ahead.splice(0, action.do === 'move' ? action.units.length : 1);
      if (happened.length > 0)
        checkAction(action, happened, under(complain, 'steps', step, 'actions', at));
    }
  }
}

export function compileReplay(
  id: string,
  source: ReplaySource,
  game: GameData,
  table: Table,
  complain: Complain,
): ReplayExample | undefined {
  let sound = true;
  checkNames(source, game, table, (...fault) => {
    sound = false;
    complain(...fault);
  });
  if (!sound) return undefined;
  const script = scriptOf(source);
  const frames = play({ script, table, changes: {} });
  checkOutcomes(source, frames, complain);
  const last = frames.at(-1);
  if (last && last.waitsFor === undefined) {
    const listed = (losses: [string, number][]): string[] =>
      losses.map((each) => each.join(' ')).sort();
    compareExpected(
      under(complain, 'expect'),
      { losses: listed(Object.entries(source.expect.losses).filter(([, lost]) => lost > 0)) },
      { losses: listed([...lossesOf(script, last)].filter(([, lost]) => lost > 0)) },
    );
  }
  return { kind: 'replay', id, table: table.id, script };
}

export const replayStrings = ({ id, script }: ReplayExample): string[] =>
  script.units.flatMap((unit) => [
    `examples.${id}.units.${unit.id}`,
    `examples.${id}.sides.${unit.side}.name`,
    `examples.${id}.sides.${unit.side}.tag`,
  ]);
