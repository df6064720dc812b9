import { idsOf } from '../../book/model.ts';
import { under, type Complain } from '../../files/faults.ts';
import { expectKnown } from '../../files/suggest.ts';
import { parseBand } from '../header.ts';
import { parseInput } from '../inputs.ts';
import type { UnitsStep } from '../steps/kinds.ts';
import type { Input, Value } from '../types.ts';
import { both } from '../values.ts';
import { whenOf } from './conditions.ts';
import { compileMultipliers } from './modifiers.ts';
import type { InputSource, TableSource } from './schema.ts';
import { findInput, inside, type Scope } from './scope.ts';

const LARGEST = { number: 1e9, units: 1e9, count: 99 };
/** Names that the query or the conditions already use. */
export const RESERVED = ['dice', 'natural', 'doubles'];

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
  if (source.default !== undefined && !(type in LARGEST)) {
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
  for (const key of ['marks', 'round', 'rounds', 'least'] as const)
    if (source[key] && type !== 'units')
      complain([key], `A ${type} has no "${key}".`, 'Put it on an input of type units.');
  if (type === 'units' && (!source.marks || (source.min ?? above ?? 0) < 0))
    complain(
      [],
      `The units "${id}" need marks, and cannot be less than 0.`,
      'Add, for example, marks: [{ id: river, by: 0.5 }].',
    );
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
    type: type === 'units' ? 'number' : type,
    ...(source.marks && { marks: [...new Set(idsOf(source.marks))] }),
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

/** A step for each list of units, which turns it into a strength before anything reads it. */
export function compileUnits(
  list: TableSource['inputs'],
  sources: Record<string, InputSource>,
  scope: Scope,
): UnitsStep[] {
  return list.flatMap((entry, at) => {
    const own: Partial<InputSource> & { id: string } =
      typeof entry === 'string' ? { id: entry } : entry;
    const {
      id: input,
      marks,
      round,
      rounds = 'each',
      least,
    } = { ...(!own.type && sources[own.id]), ...own };
    if (!marks) return [];
    const multiply = compileMultipliers(
      marks.map((mark) => ({ ...mark, input })),
      [input],
      inside(scope, at, 'marks'),
    );
    return {
      kind: 'units',
      input,
      multiply,
      rounds,
      ...(round && { round }),
      ...(least && { least }),
    };
  });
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
