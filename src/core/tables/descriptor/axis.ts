import type { Axis, Dice, Source } from '../types.ts';
import { compileCondition } from './conditions.ts';
import { checkBands, checkOptions, checkRatios, type ComplainAt } from './headers.ts';
import { compileModifiers, compileMultipliers, type ModifierLists } from './modifiers.ts';
import { reachableEnds } from './reach.ts';
import type { AxisSource } from './schema.ts';
import { findInput, inside, NUMERIC, type Scope } from './scope.ts';

const KINDS = ['roll', 'input', 'choice', 'ratio', 'difference', 'percentage'] as const;

export interface AxisContext {
  scope: Scope;
  lists: ModifierLists;
  dice?: Dice;
  /** The table names dice, though perhaps ones that could not be read. */
  rolled: boolean;
  headers: string[];
  complainAt: ComplainAt;
}

function compileSource(source: AxisSource, { scope, rolled }: AxisContext): Source | undefined {
  const [kind, extra] = KINDS.filter((each) => source[each] !== undefined);
  if (!kind || extra) {
    scope.complain([], 'An axis reads exactly one thing.', `Give it one of: ${KINDS.join(', ')}.`);
    return undefined;
  }
  const here = inside(scope, kind);
  if (kind === 'roll') {
    if (!rolled)
      here.complain(
        [],
        'The axis reads a roll, but the table has no dice.',
        'Add, for example, dice: 1d6.',
      );
    return { kind, take: source.roll ?? 'total' };
  }
  if (kind === 'input' || kind === 'choice') {
    const input = findInput(here, source[kind] ?? '', kind === 'input' ? NUMERIC : ['choice']);
    return input && { kind, input: input.id };
  }
  const of = source[kind] ?? ['', ''];
  of.forEach((id, at) => {
    const input = findInput(here, id, NUMERIC);
    const divides = kind === 'ratio' || (kind === 'percentage' && at === 1);
    if (divides && input && 'max' in input && !((input.above ?? -1) >= 0 || (input.min ?? 0) > 0)) {
      here.complain(
        [],
        `"${id}" could be zero, which gives no ${kind}.`,
        'Add "above: 0" to the input.',
      );
    }
  });
  return { kind, of };
}

function checkHeaders(
  { source, headers, thresholds }: Axis,
  { scope, dice, complainAt }: AxisContext,
): void {
  if (source.kind === 'ratio') return checkRatios(headers, complainAt);
  if (source.kind === 'choice') {
    const input = findInput(scope, source.input);
    return checkOptions(headers, input?.type === 'choice' ? input.options : [], complainAt);
  }
  checkBands(headers, complainAt, {
    thresholds,
    digits: source.kind === 'roll' && source.take === 'total' && dice?.digits,
  });
}

export function compileAxis(source: AxisSource | undefined, context: AxisContext): Axis {
  const { scope, lists, headers, dice } = context;
  const single: Axis = { source: { kind: 'single' }, headers, add: [], shift: [] };
  if (!source && headers.length > 1) {
    scope.complain(
      [],
      `The grid has ${headers.length} headers on an axis that is not described.`,
      'Add both "rows" and "columns".',
    );
  }
  const reads = source && compileSource(source, context);
  if (!source || !reads) return single;

  const { below, above, countOn, thresholds, round } = source;
  const misplaced =
    reads.kind === 'ratio' || reads.kind === 'choice'
      ? { add: source.add[0], thresholds, round: round === 'up' }
      : {};
  for (const [key, value] of Object.entries({
    ...misplaced,
    countOn: reads.kind !== 'ratio' && countOn,
  })) {
    if (value)
      scope.complain(
        [key],
        `"${key}" does not apply to a ${reads.kind} axis.`,
        'Remove it. To move along the headers, use "shift".',
      );
  }
  const axis: Axis = {
    source: reads,
    headers,
    ...(source.multiply.length > 0 && {
      multiply: compileMultipliers(source.multiply, reads, inside(scope, 'multiply')),
    }),
    add: compileModifiers(source.add, lists, inside(scope, 'add')),
    shift: compileModifiers(source.shift, lists, inside(scope, 'shift'), true),
    ...(below && { below }),
    ...(above && { above }),
    ...(countOn && {
      countOn: countOn === true ? [[]] : compileCondition(countOn, inside(scope, 'countOn')),
    }),
    ...(thresholds && { thresholds }),
    ...(round && round !== 'down' && { round }),
  };
  checkHeaders(axis, context);
  if (reads.kind === 'roll' && !dice) return axis;
  for (const end of reachableEnds(axis, scope.inputs, dice).filter((each) => !axis[each])) {
    scope.complain(
      [],
      `A value can fall ${end} "${headers.at(end === 'below' ? 0 : -1)}", and nothing says what happens then.`,
      `Add "${end}: nearest", "${end}: unavailable" or "${end}: { result: CODE }".`,
    );
  }
  return axis;
}
