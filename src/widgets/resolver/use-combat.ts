import { carriedFrom, fieldsFor, stepAt, type ChainStep } from '../../rules/chain.ts';
import { readInputs } from '../../rules/inputs.ts';
import { fieldText } from '../../rules/sum.ts';
import type { FollowUp, Input, Table, Values } from '../../rules/types.ts';
import type { Fields } from '../query.ts';
import { keptOf, useFields } from '../use-fields.ts';
import { formatSlots, type Slots } from '../../rules/dice-text.ts';
import { useLog, type LogEffect } from './use-log.ts';

export interface Combat {
  fields: Fields;
  /** What "Next combat" keeps. */
  kept: Fields;
  ready: boolean;
  canUndo: boolean;
  edit: (id: string, text: string) => void;
  setDice: (slots: Slots, rolled: boolean) => void;
  /** Starts another combat with these fields. */
  moveOn: (fields: Fields) => void;
  undo: () => void;
}

interface Options {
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
function acrossSteps({ table, chain }: Options, before: Fields, after: Fields): Fields | undefined {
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
export function useCombat(options: Options): Combat {
  const { table, inputs, detached } = options;
  const { fields, ready, canUndo, edit, replace, undo } = useFields<LogEffect>({
    game: table.game,
    inputs,
    detached,
  });
  const log = useLog(table, fields);
  return {
    fields,
    kept: keptOf(inputs, fields),
    ready,
    canUndo,
    edit(id, text) {
      const moved = acrossSteps(options, fields, { ...fields, [id]: text });
      log.edited();
      if (moved) replace(moved);
      else edit(id, text);
    },
    setDice(slots, rolled) {
      const next = { ...fields, dice: formatSlots(slots) };
      replace(next, log.thrown(next, rolled));
    },
    moveOn(next) {
      log.close();
      replace(next);
    },
    undo: () => log.takeBack(undo()),
  };
}
