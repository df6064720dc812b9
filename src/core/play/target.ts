/** The hex or unit that is being fought over: what the player said of it, and what each result has done since. */
import { given, pick } from '../query.ts';
import { readInputs } from '../tables/inputs.ts';
import type { Trace } from '../tables/trace.ts';
import type { Fields, NumberInput, Table } from '../tables/types.ts';
import { fieldsFrom, fieldText, parseSum } from '../tables/values.ts';
import type { ChainStep, Effect, Play, Screen, Texts } from './types.ts';

/** Carried values that a step has no input for ride in its address under this prefix. */
const CARRIED = 'carry.';

export const carriedNames = (chain: ChainStep[]): string[] => [
  ...new Set(chain.flatMap(({ carry }) => carry)),
];

export function stepAt(
  { chain, table }: Pick<Screen, 'chain' | 'table'>,
  fields: Fields,
): ChainStep | undefined {
  const steps = chain.filter((step) => step.table === table?.id);
  const values = table && steps[0] && readInputs(table.inputs, fields).values;
  return steps.find(({ set }) =>
    Object.entries(set).every(([id, value]) => values?.[id] === value),
  );
}

/** What a combat starts with at this step. */
export const openingOf = (step?: ChainStep): Fields =>
  fieldsFrom({ ...step?.set, ...step?.suggest });

export function afterEffect(fields: Fields, { change = {}, set }: Effect = {}): Fields {
  const changed = Object.entries(change).map(([id, by]) => [
    id,
    fieldText(Math.max(0, (parseSum(fields[id] ?? '') ?? 0) + by) || ''),
  ]);
  return { ...fields, ...Object.fromEntries(changed), ...set };
}

export function targetOf(chain: ChainStep[], { target, log }: Play): Fields {
  const names = carriedNames(chain);
  const altering = names[0] ? log.filter(({ effect }) => effect) : [];
  return Object.fromEntries(
    names.map((name) => {
      const { text = '', after = 0 } = target[name] ?? {};
      const now = altering
        .filter(({ at }) => at > after)
        .reduce((fields: Fields, { effect }) => afterEffect(fields, effect), { [name]: text });
      return [name, now[name] ?? ''];
    }),
  );
}

/** Only a step that carries an input can alter it: defensive fire does not lower the firers' trench. */
export function effectOf(
  { inputs }: Table,
  { orders, values }: Trace,
  { carry }: ChainStep,
): Effect | undefined {
  const [change, set]: [Record<string, number>, Texts] = [{}, {}];
  for (const order of orders)
    for (const id of carry) {
      const [by, text] = [order.change?.[id], order.ends ? '' : order.set?.[id]];
      const { max } = inputs.find((input) => input.id === id) as NumberInput;
      if (by) change[id] = Math.min((change[id] ?? 0) + by, max - Number(values[id]));
      if (text !== undefined) set[id] = text;
    }
  return Object.keys({ ...change, ...set })[0] ? { change, set } : undefined;
}

/** A target as one step's inputs and address have it. */
export const fieldsAt = (step: ChainStep, target: Fields): Fields =>
  Object.fromEntries([
    ...Object.entries(step.borrow).map(([id, name]) => [id, target[name] ?? '']),
    ...Object.entries(target).map(([name, text]) => [
      step.carry.includes(name) ? name : CARRIED + name,
      text,
    ]),
  ]);

/** The target that a step's address tells of. */
export function targetIn(chain: ChainStep[], step: ChainStep, fields: Fields): Fields {
  const names = carriedNames(chain);
  const borrowed = Object.entries(step.borrow).map(([id, name]) => [name, fields[id]]);
  const riding = names.map((name) => [name, fields[CARRIED + name]]);
  const told = given(Object.fromEntries([...borrowed, ...riding].filter(([, text]) => text)));
  return { ...pick(told, names), ...pick(fields, step.carry) };
}

/** Entries up to `after` have had their say. */
export const declare = (play: Play, fields: Fields, after: number, by?: string): Play => ({
  ...play,
  target: {
    ...play.target,
    ...Object.fromEntries(
      Object.entries(fields).map(([name, text]) => [name, { text, after, by }]),
    ),
  },
});
