/** A step that leads to another table, whose inputs the caller then has to ask for. */
import { under } from '../../files/faults.ts';
import { readInputs } from '../inputs.ts';
import type { Input, Value } from '../types.ts';
import type { Compiled, Made, StepScope } from './context.ts';
import { figuresAmong, keptValues } from './grid-step.ts';
import { compileSettings } from './inputs.ts';
import { settled } from './legend.ts';
import type { StepSource } from './schema.ts';
import { findInput, inside, NUMERIC } from './scope.ts';

function checkPassed(theirs: Input, name: string, scope: StepScope): void {
  const ours = findInput(scope, name, NUMERIC.includes(theirs.type) ? NUMERIC : [theirs.type]);
  const refuse = (why: string, mend: string): void =>
    scope.complain([], `"${name}" ${why}, which "${theirs.id}" does not take.`, mend);
  const stray =
    ours?.type === 'choice' && theirs.type === 'choice'
      ? ours.options.find((option) => !theirs.options.includes(option))
      : undefined;
  if (stray) refuse(`may be "${stray}"`, 'Give both the same options.');
  if (theirs.type === 'count' && ours?.type === 'number')
    refuse('may be a fraction', 'Round it in a step before this one.');
}

/** Adds the inputs that the other table still needs to this one's. Gives those that take a value. */
function joinInputs(
  { table, own }: Compiled,
  given: Record<string, string>,
  set: Record<string, Value>,
  scope: StepScope,
): Record<string, string> {
  const passed = { ...given };
  const fixed = readInputs(
    table.inputs.filter(({ id }) => id in set),
    set,
  ).values;
  for (const input of table.inputs.filter(({ id }) => !(id in set || id in given))) {
    const { id, when } = input;
    const known = scope.asked.find((each) => each.id === id);
    if (!known && scope.inputs.some((value) => value.id === id)) passed[id] = id;
    else if (!known) {
      const renamed = when?.map((tests) =>
        tests.map((test) => ({ ...test, input: given[test.input] ?? test.input })),
      );
      // It cannot wait for a value that the dice will give.
      const isKnown = renamed
        ?.flat()
        .every((test) => [...scope.asked, ...table.inputs].some((each) => each.id === test.input));
      const { when: _, ...always } = input;
      scope.asked.push(renamed && isKnown ? { ...input, when: settled(renamed, fixed) } : always);
      if (own.includes(id)) scope.lent.set(id, table.id);
    } else if (
      (own.includes(id) || scope.own.includes(id) || scope.lent.has(id)) &&
      scope.lent.get(id) !== table.id
    )
      scope.complain(
        ['table'],
        `"${table.id}" and "${scope.lent.get(id) ?? scope.id}" each have an input "${id}", which may not mean the same.`,
        `If it does, add "with: { ${id}: ${id} }". If not, rename one.`,
      );
  }
  return passed;
}

export function compileCall(source: StepSource, scope: StepScope): Made | undefined {
  const { id, set: written = {}, with: given = {} } = source;
  const other = scope.lead(source.table ?? '', under(scope.complain, 'table'));
  if (!other) return undefined;
  const { table, cost, results } = other;
  const theirs = { ...scope, inputs: table.inputs };
  const set = compileSettings(written, inside(theirs, 'set'));
  const passed = joinInputs(other, given, set, scope);
  for (const [input, name] of Object.entries(passed)) {
    const found = findInput(inside(theirs, 'with'), input);
    if (found) checkPassed(found, name, inside(scope, 'with', input));
  }

  const { sides } = scope.reader.key;
  if (!id && (sides ? String(sides) !== String(table.sides) : scope.isInHalf && table.sides))
    scope.complain(
      ['table'],
      `The results of "${table.id}" do not have the sides that are needed here.`,
      sides
        ? `Give it sides: [${sides.join(', ')}], or lead to it from a code of the legend.`
        : 'A code in the half of one side can lead only to a table without "sides".',
    );
  if (id && !results)
    return void scope.complain(
      ['id'],
      `"${table.id}" puts its results together from several parts, so they cannot be kept as a value.`,
      'Remove the id, or copy its steps here.',
    );
  const gives = id ? keptValues(id, results ?? [], table.sides) : [];
  return {
    step: {
      kind: 'call',
      table,
      set,
      with: passed,
      ...(id ? { figures: figuresAmong(gives) } : sides && { isSided: true }),
    },
    gives,
    cost,
    results: id ? undefined : cost.ways,
  };
}
