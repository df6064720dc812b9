import { under, type Complain } from '../../files/faults.ts';
import { expectKnown } from '../../files/suggest.ts';
import { parseBand } from '../header.ts';
import { parseInput } from '../inputs.ts';
import type { Input, Value } from '../types.ts';
import { both } from '../values.ts';
import { whenOf } from './conditions.ts';
import type { InputSource, TableSource } from './schema.ts';
import { findInput, inside, type Scope } from './scope.ts';

const LARGEST = { number: 1e9, count: 99 };
/** Names that the query or the conditions already use. */
const RESERVED = ['dice', 'natural', 'doubles'];

function compileInput(id: string, source: InputSource, complain: Complain): Input {
  const {
    type,
    perTurn,
    countsTurns,
    keep = perTurn ?? countsTurns,
    rare,
    group,
    above,
    turnMonths,
  } = source;
  const base = {
    id,
    ...(keep && { keep }),
    ...(perTurn && { perTurn }),
    ...(rare && { rare }),
    ...(source.switch && { switch: true }),
    ...(group && { group }),
  };
  if (RESERVED.includes(id))
    complain([], `"${id}" is a reserved name.`, 'Give the input another id.');
  if (source.switch && type !== 'flag' && type !== 'choice') {
    complain(['switch'], `A ${type} cannot be a switch.`, 'Use a flag or a choice.');
  }
  if (source.default !== undefined && type !== 'number' && type !== 'count') {
    complain(
      ['default'],
      `A ${type} takes no default.`,
      'A flag starts off, and a choice at its first option.',
    );
  }
  if (turnMonths && type !== 'month')
    complain(['turnMonths'], `A ${type} has no months.`, 'Put it on the input of type month.');
  if (countsTurns && type !== 'count')
    complain(['countsTurns'], `A ${type} cannot count turns.`, 'Put it on an input of type count.');
  if (type === 'flag') return { ...base, type };
  if (type === 'choice') {
    if (!source.options)
      complain(
        [],
        `The choice "${id}" has no options.`,
        'Add, for example, options: [clear, forest].',
      );
    return { ...base, type, options: source.options ?? [] };
  }
  if (type === 'month') {
    const { min = NaN, max = NaN } = parseBand(source.years ?? '') ?? {};
    if (!(max - min <= 200))
      complain(
        ['years'],
        `The month "${id}" needs its years, 200 at most.`,
        'Add, for example, years: 1941..1945.',
      );
    return { ...base, type, years: [min, max], ...(turnMonths && { turnMonths }) };
  }
  const min = source.min ?? (above === undefined ? 0 : undefined);
  const start =
    source.default ?? (type === 'count' && !source.required ? Math.max(0, min ?? 0) : undefined);
  const input: Input = {
    ...base,
    type,
    max: source.max ?? LARGEST[type],
    ...(countsTurns && { countsTurns }),
    ...(min !== undefined && { min }),
    ...(above !== undefined && { above }),
    ...(start !== undefined && { default: start }),
  };
  if (start !== undefined && 'kind' in parseInput(input, start)) {
    complain(
      ['default'],
      `"${id}" would start at ${start}, which it does not allow.`,
      'Give a default within its bounds.',
    );
  }
  return input;
}

function checkCircles(inputs: Input[], complain: Complain): void {
  const dependsOn = (input: Input): string[] => (input.when ?? []).flat().map((test) => test.input);
  for (const input of inputs) {
    // A Set visits what is added to it on the way.
    const reached = new Set(dependsOn(input));
    for (const id of reached)
      inputs
        .filter((each) => each.id === id)
        .flatMap(dependsOn)
        .forEach((next) => reached.add(next));
    if (reached.has(input.id))
      complain(
        [],
        `Whether "${input.id}" shows depends on itself.`,
        'Remove one "when" from the circle.',
      );
  }
}

/** The inputs of game.yaml, which its tables share. */
export function compileGameInputs(
  sources: Record<string, InputSource>,
  complain: Complain,
): Input[] {
  const inputs = Object.entries(sources).map(([id, source]) =>
    compileInput(id, source, under(complain, id)),
  );
  return inputs.map((input) => ({
    ...input,
    ...whenOf(sources[input.id] ?? {}, inside({ inputs, complain }, input.id)),
  }));
}

export function compileTableInputs(
  list: TableSource['inputs'],
  shared: { sources: Record<string, InputSource>; inputs: readonly Input[] },
  complain: Complain,
): Input[] {
  const entries = list.map((entry) => (typeof entry === 'string' ? { id: entry } : entry));
  const pairs = entries.flatMap(
    ({ id, ...own }: (typeof entries)[number] & Partial<InputSource>, at) => {
      const here = under(complain, at);
      if (entries.findIndex((other) => other.id === id) < at)
        here([], `"${id}" is listed twice.`, 'Remove one.');
      // With a type of its own, it owes nothing to an input of the same name in game.yaml.
      const inherited = own.type ? undefined : shared.inputs.find((input) => input.id === id);
      if (
        !own.type &&
        !expectKnown(here, 'input in game.yaml called', id, Object.keys(shared.sources))
      )
        return [];
      const altered = Object.keys(own).some((key) => key !== 'when');
      const input =
        inherited && !altered
          ? inherited
          : compileInput(id, { ...(inherited && shared.sources[id]), ...own } as InputSource, here);
      return [{ input, own, at, inheritedWhen: inherited?.when }];
    },
  );
  const scope = { inputs: pairs.map(({ input }) => input), complain };
  const inputs = pairs.map(({ input, own, at, inheritedWhen }) => {
    for (const test of inheritedWhen?.flat() ?? []) findInput(inside(scope, at), test.input);
    const { when } = whenOf(own, inside(scope, at));
    return when || inheritedWhen ? { ...input, when: both(inheritedWhen, when) } : input;
  });
  checkCircles(inputs, complain);
  return inputs;
}

/** Checks values that content gives to a table's inputs, and returns them parsed. */
export function compileSettings(
  settings: Record<string, Value>,
  scope: Scope,
): Record<string, Value> {
  return Object.fromEntries(
    Object.entries(settings).flatMap(([id, given]) => {
      const input = findInput(inside(scope, id), id);
      const parsed = input && parseInput(input, given);
      if (parsed && 'kind' in parsed)
        scope.complain(
          [id],
          `"${id}" cannot be "${given}".`,
          'Give a value that the input allows.',
        );
      return parsed && 'value' in parsed ? [[id, parsed.value]] : [];
    }),
  );
}
