import { under } from '../../files/faults.ts';
import { pick } from '../../query.ts';
import { throwsOf, totalOf } from '../dice.ts';
import { parseBand } from '../header.ts';
import { readInputs } from '../inputs.ts';
import {
  LOST,
  NO_EFFECT,
  type Condition,
  type FurtherRoll,
  type Input,
  type LegendEntry,
  type Span,
  type Test,
} from '../types.ts';
import { fieldsFrom, holdsFor, within } from '../values.ts';
import { warnOutside, whenOf } from './conditions.ts';
import { compileDice } from './dice.ts';
import { compileSettings } from './inputs.ts';
import { compileModifiers, type ModifierLists } from './modifiers.ts';
import { reachOfDice } from './reach.ts';
import type { LegendSource } from './schema.ts';
import { findInput, inside, NUMERIC, type Scope } from './scope.ts';

type EntrySource = LegendSource[number];

function compileRoll(
  code: string,
  source: NonNullable<EntrySource['roll']>,
  lists: ModifierLists,
  scope: Scope,
): FurtherRoll | undefined {
  const dice = compileDice(source.dice, under(scope.complain, 'dice'));
  if (!dice) return undefined;
  if ('needs' in source) {
    const { needs, against, pass, fail } = source;
    if (against) findInput(inside(scope, 'against'), against, NUMERIC);
    else if (!code.includes('#'))
      scope.complain(
        ['needs'],
        `"${code}" has no number to reach.`,
        'Put # in the code, as in "#+", or name an input under "against".',
      );
    const naturals = source.naturals && Object.entries(source.naturals);
    for (const [band] of naturals ?? []) {
      const [span, here] = [parseBand(band), inside(scope, 'naturals')];
      if (span) warnOutside(here, band, span, reachOfDice(dice), 'The roll');
      else here.complain([band], `"${band}" is not a roll.`, 'Write it as 2 or 11..12.');
    }
    const add = compileModifiers(source.add, lists, inside(scope, 'add'));
    return {
      dice,
      needs,
      add,
      pass,
      fail,
      ...(against && { against }),
      ...(naturals && { naturals }),
    };
  }
  const results = Object.entries(source.results);
  const spans: Span[] = [];
  for (const [band] of results) {
    const span = parseBand(band);
    if (!span) {
      scope.complain(['results', band], `"${band}" is not a roll.`, 'Write it as 2 or 4..6.');
      return { dice, results };
    }
    spans.push(span);
  }
  for (const total of new Set(throwsOf(dice).map((faces) => totalOf(dice, faces)))) {
    const bands = spans.filter((span) => within(total, span));
    if (bands.length === 1) continue;
    scope.complain(
      ['results'],
      `A further roll of ${total} is ${bands.length ? 'where bands overlap' : 'in a gap between bands'}.`,
      'Give every roll one band, as in { 1..3: D1, 4..6: "-" }.',
    );
    break;
  }
  return { dice, results };
}

export function compileLegend(
  source: LegendSource,
  lists: ModifierLists,
  scope: Scope,
): LegendEntry[] {
  return source.map(({ code, orders, roll }, at) => {
    const here = inside(scope, at);
    if (code.split('#').length > 2)
      here.complain(
        [],
        `"${code}" has more than one number.`,
        'Split it into codes with one # each; a cell may hold several.',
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
        const { say, to, change, forget = [], ends } = order;
        const there = inside(here, 'orders', place);
        for (const id of Object.keys(change ?? {})) findInput(there, id, NUMERIC);
        for (const id of forget) findInput(inside(there, 'forget'), id);
        const set = {
          ...fieldsFrom(compileSettings(order.set ?? {}, inside(there, 'set'))),
          ...pick({}, forget),
        };
        return {
          say,
          ...(to && { to }),
          ...(change && { change }),
          ...((order.set || order.forget) && { set }),
          ...(ends && { ends }),
          ...whenOf(order, there),
        };
      }),
      ...(roll && { roll: compileRoll(code, roll, lists, inside(here, 'roll')) }),
    };
  });
}

/** The game's legend may ask about inputs that this table lacks. They count as their defaults. */
export function withoutInputs(legend: LegendEntry[], missing: Input[]): LegendEntry[] {
  const { values } = readInputs(missing, {});
  const absent = ({ input }: Test): boolean => Object.hasOwn(values, input);
  const narrow = (when: Condition): Condition =>
    when
      .filter((tests) => holdsFor([tests.filter(absent)], values))
      .map((tests) => tests.filter((test) => !absent(test)));
  return legend.map((entry) => ({
    ...entry,
    orders: entry.orders.map((order) =>
      order.when ? { ...order, when: narrow(order.when) } : order,
    ),
  }));
}
