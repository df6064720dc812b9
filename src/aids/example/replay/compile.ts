/** Reads a replay, plays it, and holds what happens against what its author expects. */
import { idsOf, type Page } from '../../../core/book/model.ts';
import { under, type Complain } from '../../../core/files/faults.ts';
import { Folder } from '../../../core/files/folder.ts';
import { expectKnown } from '../../../core/files/suggest.ts';
import { findInput, NUMERIC } from '../../../core/tables/descriptor/scope.ts';
import { parseBand } from '../../../core/tables/header.ts';
import type { Table } from '../../../core/tables/types.ts';
import { compareExpected, findNote, type FileScope } from '../../../load/aid.ts';
import { placeOfHex } from './hex.ts';
import { lossesOf, play } from './play.ts';
import type { ActionSource, ReplaySource } from './schema.ts';
import type { Action, Frame, Happening, Script, Shot } from './types.ts';
import { stepAnchor } from './view.ts';

function checkHex({ map }: ReplaySource, hex: string, complain: Complain): void {
  const { column, row } = placeOfHex(hex);
  if (column >= map.columns || row >= map.rows)
    complain([], `The hex ${hex} is off the map.`, 'Choose another, or make the map larger.');
}

function checkActions(source: ReplaySource, table: Table, complain: Complain): void {
  const units = Object.keys(source.units);
  const sides = [...new Set(Object.values(source.units).map(({ side }) => side))];
  const codes = table.legend.map(({ code }) => code);
  const shots: string[] = [];
  const held: string[] = [];
  for (const [step, { actions }] of source.steps.entries()) {
    for (const [at, action] of actions.entries()) {
      const here = under(complain, 'steps', step, 'actions', at);
      const named =
        'units' in action ? action.units : 'at' in action ? [action.unit, action.at] : [];
      for (const unit of named) expectKnown(here, 'unit', unit, units);
      if (action.do === 'activate') expectKnown(here, 'side', action.side, sides);
      if (action.do === 'move') checkHex(source, action.to, here);
      if (action.do === 'settle') expectKnown(here, 'earlier shot on hold', action.shot, held);
      if (action.do !== 'fire') continue;
      if (shots.includes(action.id))
        here([], `Two shots are called "${action.id}".`, 'Give each its own id.');
      shots.push(action.id);
      if (action.hold && expectKnown(here, 'result', action.hold, codes)) held.push(action.id);
    }
  }
}

/** Checks that everything a replay names exists, so that it is safe to play. */
function checkNames(source: ReplaySource, scope: FileScope, table: Table): void {
  const { complain } = scope;
  const orders = table.legend.flatMap((entry) => entry.orders.map(({ say }) => say));

  for (const [fact, id] of Object.entries(source.inputs)) {
    const here = { inputs: table.inputs, complain: under(complain, 'inputs', fact) };
    findInput(here, id, fact === 'range' || fact === 'defence' ? NUMERIC : ['flag']);
  }
  for (const [effect, say] of Object.entries(source.effects))
    expectKnown(under(complain, 'effects', effect), 'order', say, orders);
  findNote(scope, source.map.note, 'map', 'note');
  findNote(scope, source.reachNote, 'reachNote');
  for (const [id, { hex, standIn }] of Object.entries(source.units)) {
    checkHex(source, hex, under(complain, 'units', id, 'hex'));
    findNote(scope, standIn?.note, 'units', id, 'standIn');
  }
  for (const [at, step] of source.steps.entries())
    for (const note of step.notes) findNote(scope, note, 'steps', at, 'notes');
  checkActions(source, table, complain);
}

export interface ReplayExample {
  id: string;
  table: Table;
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
      { ...action.expect, effects: [...action.expect.effects].sort() },
      { range, obstacle, result: answer?.result, effects: [...effects].sort() },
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
  source: ReplaySource,
  { id, game, complain }: FileScope,
  table: Table,
): ReplayExample | undefined {
  let sound = true;
  const noting: Complain = (...fault) => {
    sound = false;
    complain(...fault);
  };
  checkNames(source, { id, game, complain: noting }, table);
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
  return { id, table, script };
}

export const replayStrings = ({ id, script }: ReplayExample): string[] =>
  script.units.flatMap((unit) => [
    `examples.${id}.units.${unit.id}`,
    `examples.${id}.sides.${unit.side}.name`,
    `examples.${id}.sides.${unit.side}.tag`,
  ]);

/** A page holds one replay, around a <Step> with a heading for each of its steps. */
export function checkReplayPage(
  folder: Folder,
  replays: ReplayExample[],
  { file, components, headings }: Page,
): void {
  const [use, another] = components.filter(({ name }) => name === 'Replay');
  const steps = components.filter(({ name }) => name === 'Step');
  const stray = use ? another : steps[0];
  if (stray)
    return folder.report(
      { file, line: stray.line },
      use ? 'This page has a second <Replay>.' : 'This <Step> has no <Replay> around it.',
      'Put the <Step>s inside one <Replay example="…">.',
    );

  const { id, script } = replays.find((each) => each.id === use?.props.example) ?? {};
  for (const [at, step] of script?.steps.entries() ?? [])
    if (steps[at]?.props.id !== step.id || !idsOf(headings).includes(stepAnchor(step.id)))
      return folder.report(
        { file, line: (steps[at] ?? use)?.line },
        `Step ${at + 1} of "${id}" is missing or out of place.`,
        `Write <Step id="${step.id}">, with a heading that ends in {#${stepAnchor(step.id)}}.`,
      );
  for (const { props, line } of script ? steps.slice(script.steps.length) : [])
    folder.report({ file, line }, `"${id}" has no further step "${props.id}".`, 'Remove it.');
}
