import { expectKnown } from '../../files/suggest.ts';
import { pick } from '../../query.ts';
import { IN_ORDER } from '../dice.ts';
import { readInputs } from '../inputs.ts';
import {
  LOST,
  NO_EFFECT,
  type Condition,
  type Input,
  type LegendEntry,
  type Test,
  type Values,
} from '../types.ts';
import { fieldsFrom, holdsFor } from '../values.ts';
import { whenOf } from './conditions.ts';
import { compileSettings } from './inputs.ts';
import type { LegendSource } from './schema.ts';
import { findInput, inside, NUMERIC, type Scope } from './scope.ts';

export const numbersIn = (code: string): number => code.split('#').length - 1;

/** The codes and their orders. A code's steps are compiled for each table that uses it. */
export function compileLegend(source: LegendSource, scope: Scope, sides?: string[]): LegendEntry[] {
  return source.map(({ code, orders, roll, steps, table }, at) => {
    const here = inside(scope, at);
    if (numbersIn(code) > IN_ORDER.length || code.includes('##'))
      here.complain(
        [],
        `"${code}" has more than three numbers, or two that run together.`,
        'Split it into codes with one # each; a cell may hold several.',
      );
    if ([roll, steps, table].filter(Boolean).length > 1)
      here.complain(
        [],
        `"${code}" leads on in more than one way.`,
        'Keep one of "roll", "steps" and "table".',
      );
    if (code === NO_EFFECT || code === LOST)
      here.complain(
        [],
        `"${code}" is built in.`,
        'Remove it: - is no effect and ? is a lost cell.',
      );
    if (source.findIndex((other) => other.code === code) < at)
      here.complain([], `"${code}" is in the legend twice.`, 'Remove one.');
    return {
      code,
      orders: orders.map((order, place) => {
        const { say, to, number = 1, change, forget = [], ends } = order;
        const there = inside(here, 'orders', place);
        if (order.for && sides)
          expectKnown(inside(there, 'for').complain, 'side', order.for, sides);
        if (order.number && number > numbersIn(code))
          there.complain(
            ['number'],
            `"${code}" has no number ${number}.`,
            'Count its # signs from 1.',
          );
        for (const id of Object.keys(change ?? {}))
          if ('marks' in (findInput(there, id, NUMERIC) ?? {}))
            there.complain(
              ['change'],
              `"${id}" is a list of units, and no one figure.`,
              `Write forget: [${id}].`,
            );
        for (const id of forget) findInput(inside(there, 'forget'), id);
        const set = {
          ...fieldsFrom(compileSettings(order.set ?? {}, inside(there, 'set'))),
          ...pick({}, forget),
        };
        return {
          say,
          ...(to && { to }),
          ...(order.for && { for: order.for }),
          ...(number > 1 && { number: number - 1 }),
          ...(change && { change }),
          ...((order.set || order.forget) && { set }),
          ...(ends && { ends }),
          ...whenOf(order, there),
        };
      }),
    };
  });
}

/** What is left of a condition once some inputs are known. */
export function settled(when: Condition, values: Values): Condition {
  const isKnown = ({ input }: Test): boolean => Object.hasOwn(values, input);
  return when
    .filter((tests) => holdsFor([tests.filter(isKnown)], values))
    .map((tests) => tests.filter((test) => !isKnown(test)));
}

/** The game's legend may ask about inputs that this table lacks. They count as their defaults. */
export function withoutInputs({ orders }: LegendEntry, missing: Input[]): LegendEntry['orders'] {
  const { values } = readInputs(missing, {});
  return orders.map((order) =>
    order.when ? { ...order, when: settled(order.when, values) } : order,
  );
}
