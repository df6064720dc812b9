/** Rolls that follow one another about the same hex, which is described once and carried along. */
import type { Order } from './trace.ts';
import type { Fields, Value, Values } from './types.ts';
import { fieldText } from './values.ts';

export interface ChainStep {
  id: string;
  table: string;
  /** The inputs that make the table this step. */
  set: Record<string, Value>;
  /** Inputs filled in on arrival, which the player may change. */
  suggest: Record<string, Value>;
  /** Inputs that describe the carried hex under their own names. */
  carry: string[];
  /** Inputs filled from a carried value of another name. */
  borrow: Record<string, string>;
}

/** Carried values that a step has no input for ride in its query under this prefix. */
const CARRIED = 'carry.';

export const stepAt = (chain: ChainStep[], table: string, values: Values): ChainStep | undefined =>
  chain.find(
    (step) =>
      step.table === table && Object.entries(step.set).every(([id, value]) => values[id] === value),
  );

export function carriedFrom(step: ChainStep, fields: Fields): Fields {
  const borrowed = Object.entries(step.borrow).map(([id, name]) => [name, fields[id] ?? '']);
  const riding = Object.entries(fields)
    .filter(([name]) => name.startsWith(CARRIED))
    .map(([name, text]) => [name.slice(CARRIED.length), text]);
  const own = step.carry.map((id) => [id, fields[id] ?? '']);
  return Object.fromEntries([...borrowed, ...riding, ...own]);
}

/** The carried values that a result alters, such as a lowered trench. */
export function changesBy(orders: Order[], step: ChainStep, values: Values): Fields {
  const changes = orders.flatMap(({ change }) => Object.entries(change ?? {}));
  return Object.fromEntries(
    changes
      .filter(([id]) => step.carry.includes(id))
      .map(([id, by]) => [id, fieldText(Math.max(0, Number(values[id]) + by))]),
  );
}

export function fieldsFor(step: ChainStep, carried: Fields): Fields {
  const entries = [
    ...Object.entries({ ...step.set, ...step.suggest }).map(([id, value]) => [
      id,
      fieldText(value),
    ]),
    ...Object.entries(step.borrow).map(([id, name]) => [id, carried[name] ?? '']),
    ...Object.entries(carried).map(([name, text]) => [
      step.carry.includes(name) ? name : CARRIED + name,
      text,
    ]),
  ];
  return Object.fromEntries(entries.filter(([, text]) => text !== ''));
}
