/** Checks that everything a replay names exists, so that it is safe to play, and gives its script. */
import { under, type Complain } from '../../../core/files/faults.ts';
import { expectKnown, nearest } from '../../../core/files/suggest.ts';
import { findInput, NUMERIC } from '../../../core/tables/descriptor/scope.ts';
import { parseBand } from '../../../core/tables/header.ts';
import type { Table } from '../../../core/tables/types.ts';
import { marksOf } from '../../../core/tables/unit-lists.ts';
import { findNote, type FileScope } from '../../../load/aid.ts';
import { findPicture, findPlace, type Board, type BoardScope } from '../board/compile.ts';
import { hasHexes } from '../board/shapes.ts';
import { COLOURS, inkOn, isSilhouette } from '../board/symbols.ts';
import { ACTIVATION_STEPS } from './activation.ts';
import type { ActionSource, ReplaySource } from './schema.ts';
import {
  sidesOf,
  type Action,
  type Activation,
  type Counter,
  type Script,
  type Unit,
} from './types.ts';

/** What stands in the middle of a counter. */
export type Art = { picture: string } | { symbol: string; size?: string; facesLeft?: boolean };

export interface ScriptScope extends FileScope, BoardScope {
  source: ReplaySource;
  board: Board;
  /** Gives nothing, and has complained, unless the table is there and sound. */
  findTable: (id: string, complain: Complain) => Table | undefined;
  /** Filled in as the units are read. */
  art: Record<string, Art>;
}

function readUnits(scope: ScriptScope): [Unit, Counter][] {
  const { source, board, art } = scope;
  const sides = sidesOf(Object.values(source.units));
  const colours = new Map(Object.entries(source.colours));
  for (const side of colours.keys())
    expectKnown(under(scope.complain, 'colours', side), 'side', side, sides);
  const spare = Object.keys(COLOURS).filter((each) => ![...colours.values()].includes(each));

  return Object.entries(source.units).map(([id, unit]) => {
    const complain = under(scope.complain, 'units', id);
    const { side, symbol, size, standIn, defence, spentDefence, name, small, markers } = unit;
    const team = sides.indexOf(side ?? '');
    const chosen = unit.colour ?? (side ? (colours.get(side) ?? spare[team]) : 'white') ?? 'white';
    const colour = COLOURS[chosen] ?? chosen;
    const facesLeft = isSilhouette(symbol) && team % 2 === 1;
    const picture =
      unit.picture && findPicture({ ...scope, complain: under(complain, 'picture') }, unit.picture);
    if (unit.picture && symbol)
      complain(['picture'], 'A counter has room for a symbol or a picture.', 'Remove one.');
    if (size && (!symbol || isSilhouette(symbol)))
      complain(['size'], 'A size stands over a symbol in a box, such as infantry.', 'Remove it.');
    const own = picture ? { picture: picture.path } : symbol && { symbol, size, facesLeft };
    const key = own ? Object.values(own).filter(Boolean).join(' ') : '';
    if (own) art[key] = own;

    // One that can be fired at has a spent side.
    const reduced = unit.reduced[0] || defence === undefined ? unit.reduced : [''];
    if (unit.flipped && reduced.length === 0)
      complain(['flipped'], `"${id}" has no reduced face.`, 'Give it one, as in reduced: 2-1-6.');
    findNote(scope, standIn?.note, 'units', id, 'standIn');
    const typed = unit.hex ?? unit.place;
    const place = typed && findPlace(board, typed, under(complain, unit.hex ? 'hex' : 'place'));
    return [
      {
        ...{ id, side, name, small, art: key, colour, ink: inkOn(colour) },
        ...{
          defence,
          spentDefence,
          standIn,
          reach: unit.reach ? parseBand(unit.reach) : undefined,
        },
        faces: [unit.figures ?? '', ...reduced],
      },
      { id, place, face: Number(!!unit.flipped), markers },
    ];
  });
}

function readActivation(scope: ScriptScope): Activation | undefined {
  const { source, board, complain } = scope;
  const { table: id, inputs, effects, reachNote } = source;
  const isUsed = source.steps.some(({ actions }) =>
    actions.some((action) => ACTIVATION_STEPS.includes(action.do)),
  );
  if (!isUsed && !inputs && !effects) return undefined;
  if (!id || !inputs || !effects || !hasHexes(board.layout))
    return void complain(
      [inputs ? 'inputs' : 'steps'],
      'Activations and their fire need hexes, and "table", "inputs" and "effects" at the top.',
      'Add them. For a combat by other rules, use do: resolve, with its inputs beside it.',
    );
  const table = scope.findTable(id, under(complain, 'table'));
  if (!table) return undefined;
  for (const [fact, input] of Object.entries(inputs)) {
    const here = { inputs: table.inputs, complain: under(complain, 'inputs', fact) };
    findInput(here, input, fact === 'range' || fact === 'defence' ? NUMERIC : ['flag']);
  }
  const orders = table.legend.flatMap((entry) => entry.orders.map(({ say }) => say));
  for (const [effect, say] of Object.entries(effects))
    expectKnown(under(complain, 'effects', effect), 'order', say, orders);
  findNote(scope, reachNote, 'reachNote');
  for (const [unit, { side, hex, place, defence, reach }] of Object.entries(source.units))
    if ([side, hex ?? place, defence, reach].includes(undefined))
      complain(
        ['units', unit],
        `"${unit}" cannot take part in activations.`,
        'Give it a side, a hex, a defence and a reach.',
      );
  return { table: id, inputs, effects, reachNote };
}

/** A unit's id stays as it is, and a place is named as the layout names it. */
function findSpot({ source, board }: ScriptScope, typed: string, complain: Complain): string {
  const units = Object.keys(source.units);
  if (units.includes(typed)) return typed;
  const unit = nearest(typed, units);
  const withHint: Complain = (path, found, mend) =>
    complain(
      path,
      found.replace('no place', 'no unit or place'),
      unit ? `Did you mean "${unit}"?` : mend,
    );
  return findPlace(board, typed, withHint) ?? '';
}

function readCombat(
  scope: ScriptScope,
  action: Extract<ActionSource, { do: 'resolve' }>,
  complain: Complain,
): string | undefined {
  const { source, game, board } = scope;
  const id = action.table ?? source.table ?? (game.tableIds[1] ? undefined : game.tableIds[0]);
  if (!id) return void complain([], 'This combat names no table.', 'Add table: and its name.');
  const table = scope.findTable(id, under(complain, 'table'));
  if (!table) return undefined;
  const units = Object.keys(source.units);
  for (const [input, given] of Object.entries(action.inputs)) {
    const here = under(complain, 'inputs', input);
    findInput({ inputs: table.inputs, complain: here }, input);
    if (typeof given !== 'object') continue;
    for (const unit of given.of ?? [])
      expectKnown(here, 'unit', unit, ['attackers', 'defenders', ...units]);
    if (given.take === 'range' && !hasHexes(board.layout))
      here([], 'A range is counted only in hexes.', 'Give it as a number.');
  }
  for (const [unit, marks] of Object.entries(action.marks)) {
    const here = under(complain, 'marks', unit);
    expectKnown(here, 'unit', unit, units);
    for (const mark of marks) expectKnown(here, 'mark', mark, marksOf(table));
  }
  return id;
}

function readSteps(scope: ScriptScope, activation?: Activation): Script['steps'] {
  const { source, board, game } = scope;
  const units = Object.keys(source.units);
  const codes = game.tables.find(({ id }) => id === activation?.table)?.legend ?? [];
  const [stepIds, rolls, held]: [string[], string[], string[]] = [[], [], []];

  function read(given: ActionSource, step: string, complain: Complain): Action {
    const action = Object.fromEntries(
      Object.entries(given).filter(([key]) => key !== 'expect'),
    ) as Action;
    const named = [
      'units' in action ? action.units : [],
      'unit' in action ? [action.unit, action.at] : [],
      action.do === 'resolve' ? [...action.attackers, ...action.defenders] : [],
    ].flat();
    for (const unit of named) expectKnown(complain, 'unit', unit, units);
    const twice = !('unit' in action) && named.find((unit, at) => named.indexOf(unit) < at);
    if (twice) complain([], `"${twice}" is named twice.`, 'Remove one.');

    if (action.do === 'move')
      action.to = action.to.map((to) => findPlace(board, to, complain) ?? '');
    if (action.do === 'point') {
      action.at = action.at.map((at) => findSpot(scope, at, complain));
      action.from &&= findSpot(scope, action.from, complain);
    }
    if (action.do === 'activate')
      expectKnown(complain, 'side', action.side, sidesOf(Object.values(source.units)));
    if (action.do === 'settle') expectKnown(complain, 'earlier shot on hold', action.shot, held);
    if (action.do === 'fire' && action.hold && activation) {
      const known = codes.map(({ code }) => code);
      if (expectKnown(complain, 'result', action.hold, known)) held.push(action.id);
    }
    if (action.do === 'resolve' && given.do === 'resolve') {
      action.table = readCombat(scope, given, complain);
      let free = step;
      for (let count = 2; rolls.includes(free); count++) free = `${step}-${count}`;
      action.id = action.dice.length > 0 ? (action.id ?? free) : undefined;
    }
    if ('id' in action && action.id) {
      if (rolls.includes(action.id))
        complain([], `Two rolls are called "${action.id}".`, 'Give each its own id.');
      rolls.push(action.id);
    }
    return action;
  }

  return source.steps.map(({ id, notes, show, actions }, at) => {
    const complain = under(scope.complain, 'steps', at);
    if (stepIds.includes(id))
      complain([], `Two steps are called "${id}".`, 'Give each its own id.');
    stepIds.push(id);
    for (const note of notes) findNote(scope, note, 'steps', at, 'notes');
    return {
      ...{ id, notes },
      show: show?.map((each) => findSpot(scope, each, under(complain, 'show'))),
      actions: actions.map((action, place) => read(action, id, under(complain, 'actions', place))),
    };
  });
}

export function readScript(scope: ScriptScope): Script {
  const { source, board } = scope;
  findNote(scope, source.map.note, 'map', 'note');
  const units = readUnits(scope);
  const activation = readActivation(scope);
  return {
    layout: board.layout,
    names: Object.fromEntries([...board.names].map(([name, place]) => [place, name])),
    figures: source.figures,
    units: units.map(([unit]) => unit),
    start: units.map(([, counter]) => counter),
    steps: readSteps(scope, activation),
    activation,
  };
}
