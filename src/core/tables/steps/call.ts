/** A result that leads to another table, which has its own inputs, modifiers and legend. */
import { readInputs, type ReadInputs } from '../inputs.ts';
import { halvesOf, inHalf, partOf } from '../legend.ts';
import { outcomesOf, type Outcome } from '../outcomes.ts';
import { emptyTrace, settle } from '../settle.ts';
import { NO_EFFECT, type Values } from '../types.ts';
import { surely } from '../weights.ts';
import type { CallStep } from './kinds.ts';
import { keep } from './lookup.ts';
import type { Effect, Mechanic } from './mechanic.ts';

/** A list of units goes on as a list, if the other table takes one. */
const inputsOf = (step: CallStep, values: Values): ReadInputs =>
  readInputs(step.table.inputs, {
    ...Object.fromEntries(
      step.table.inputs.map((input) => {
        const name = step.with[input.id] ?? input.id;
        return [input.id, ('marks' in input && values[`${name}.units`]) || values[name]];
      }),
    ),
    ...step.set,
  });

function effectOf(step: CallStep, { status, result = '', orders }: Outcome): Effect {
  if (status !== 'resolved') return { stop: status };
  const { sides } = step.table;
  if (step.id) return keep(step, result, sides);
  const halves = halvesOf(result, step.isSided ? step.table : {});
  const cell = halves.flatMap((half, at) => {
    const side = step.isSided ? sides?.[at] : undefined;
    return half === NO_EFFECT ? [] : inHalf([partOf(half, [])], side);
  });
  return { cell: cell.map((part, at) => (at === 0 ? { ...part, orders } : part)) };
}

export default {
  perform(step, told, { trace: outer, given, cause }) {
    const { values, problems } = inputsOf(step, told.values);
    const { dice, throws } = outer;
    const [trace, before] = [{ ...emptyTrace(values), dice, throws, problems }, throws.length];
    told.trace = trace;
    // The caller has worked out a value that the other table does not take.
    if (problems[0]) return { stop: 'unavailable' };
    const { status, result } = settle(step.table, values, given, trace);
    for (const thrown of throws.slice(before))
      Object.assign(thrown, { ...cause, ...(step.id && { keptAs: step.id }), ...thrown });
    outer.problems.push(...trace.problems);
    told.result = result;
    return effectOf(step, { status, result, orders: trace.orders });
  },

  effects(step, outer) {
    const { values, problems } = inputsOf(step, outer);
    if (problems[0]) return [surely({ stop: 'unavailable' })];
    return outcomesOf(step.table, values).map((each) => ({
      ...each,
      item: effectOf(step, each.item),
    }));
  },

  explain({ id, table }, { trace, result }, { t, name, table: reasonsOf, result: label }) {
    return [
      t('steps.call.to', { table: t(`tables.${table.id}.name`) }),
      ...(trace ? reasonsOf(table, trace) : []),
      ...(id && result ? [t('explain.input', { label: name(id), value: label(result) })] : []),
    ];
  },
} satisfies Mechanic<CallStep>;
