/** Checks that everything a replay names exists, so that it is safe to play. */
import { placeOfHex } from '../../rules/hex.ts';
import type { Table } from '../../rules/types.ts';
import { under, type Complain } from '../files/faults.ts';
import type { GameData } from '../game.ts';
import { expectKnown, findInput, NUMERIC } from '../table/scope.ts';
import type { ReplaySource } from './replay-schema.ts';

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

export function checkNames(
  source: ReplaySource,
  game: GameData,
  table: Table,
  complain: Complain,
): void {
  const orders = table.legend.flatMap((entry) => entry.orders.map(({ say }) => say));
  const notes = game.notes.map(({ id }) => id);
  const checkNote = (id: string | undefined, ...path: PropertyKey[]): void =>
    void (id && expectKnown(under(complain, ...path), 'note', id, notes));

  for (const [fact, id] of Object.entries(source.inputs)) {
    const scope = { inputs: table.inputs, complain: under(complain, 'inputs', fact) };
    findInput(scope, id, fact === 'range' || fact === 'defence' ? NUMERIC : ['flag']);
  }
  for (const [effect, say] of Object.entries(source.effects))
    expectKnown(under(complain, 'effects', effect), 'order', say, orders);
  checkNote(source.map.note, 'map', 'note');
  checkNote(source.reachNote, 'reachNote');
  for (const [id, { hex, standIn }] of Object.entries(source.units)) {
    checkHex(source, hex, under(complain, 'units', id, 'hex'));
    checkNote(standIn?.note, 'units', id, 'standIn');
  }
  for (const [at, step] of source.steps.entries())
    for (const note of step.notes) checkNote(note, 'steps', at, 'notes');
  checkActions(source, table, complain);
}
