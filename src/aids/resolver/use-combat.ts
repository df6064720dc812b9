import { carriedFrom, fieldsFor, stepAt, type ChainStep } from '../../core/tables/chain.ts';
import { formatFaces, type EnteredDice } from '../../core/tables/dice.ts';
import { readInputs } from '../../core/tables/inputs.ts';
import type { Fields, FollowUp, Input, Table, Values } from '../../core/tables/types.ts';
import { fieldText } from '../../core/tables/values.ts';
import { keptOf, useFields, type FieldState } from '../../ui/controls/use-fields.ts';
import { useLog, type LogEffect } from './use-log.ts';

export interface Combat extends Omit<FieldState<LogEffect>, 'replace' | 'undo'> {
  /** What "Next combat" keeps. */
  kept: Fields;
  setDice: (slots: EnteredDice, rolled: boolean) => void;
  /** Starts another combat with these fields. */
  moveOn: (fields: Fields) => void;
  undo: () => void;
}

interface CombatOptions {
  table: Table;
  /** The table's inputs, and its companions'. */
  inputs: Input[];
  chain: ChainStep[];
  detached?: boolean;
}

/** The next roll's fields, unless the follow-up would take an input out of bounds. */
export function fieldsAfter(
  table: Table,
  { change, set = {} }: FollowUp,
  fields: Fields,
  values: Values,
): Fields | undefined {
  const changed = Object.entries(change).map(([id, by]) => [id, Number(values[id]) + by]);
  const texts = [...changed, ...Object.entries(set)].map(([id, value]) => [id, fieldText(value)]);
  const next = { ...fields, ...Object.fromEntries(texts), dice: '' };
  return readInputs(table.inputs, next).problems.length === 0 ? next : undefined;
}

/** An edit that makes the table another step of its chain gives the carried inputs their new roles. */
function acrossSteps(
  { table, chain }: CombatOptions,
  before: Fields,
  after: Fields,
): Fields | undefined {
  const [from, to] = [before, after].map((fields) =>
    stepAt(chain, table.id, readInputs(table.inputs, fields).values),
  );
  if (!from || !to || from === to) return undefined;
  const carried = carriedFrom(from, before);
  const own = Object.entries(after).filter(
    ([name]) => !Object.hasOwn(fieldsFor(from, carried), name) && !from.carry.includes(name),
  );
  return { ...Object.fromEntries(own), ...fieldsFor({ ...to, suggest: {} }, carried) };
}

/** Everything that a player can do to one combat. */
export function useCombat(options: CombatOptions): Combat {
  const { table, inputs, detached } = options;
  const state = useFields<LogEffect>({ game: table.game, inputs, detached });
  const { fields, edit, replace, undo } = state;
  const log = useLog(table, fields);
  return {
    ...state,
    kept: keptOf(inputs, fields),
    edit(id, text) {
      const moved = acrossSteps(options, fields, { ...fields, [id]: text });
      log.edited();
      if (moved) replace(moved);
      else edit(id, text);
    },
    setDice(slots, rolled) {
      const next = { ...fields, dice: formatFaces(slots) };
      replace(next, log.thrown(next, rolled));
    },
    moveOn(next) {
      log.close();
      replace(next);
    },
    undo: () => log.takeBack(undo()),
  };
}
