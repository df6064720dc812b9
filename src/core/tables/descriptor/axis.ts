import { expectKnown } from '../../files/suggest.ts';
import type { Axis, Dice, Source } from '../types.ts';
import { compileCondition } from './conditions.ts';
import { takesOf } from './dice.ts';
import {
  checkBands,
  checkMonths,
  checkNames,
  checkOptions,
  checkRatios,
  type ComplainAt,
} from './headers.ts';
import { compileModifiers, compileMultipliers, type ModifierLists } from './modifiers.ts';
import { reachableEnds } from './reach.ts';
import type { AxisSource } from './schema.ts';
import { findInput, inside, NUMERIC, type Scope } from './scope.ts';

const KINDS = [
  'roll',
  'input',
  'choice',
  'ratio',
  'difference',
  'percentage',
  'month',
  'fixed',
  'all',
] as const;

/** Their headers are not figures. */
const NAMED = ['choice', 'month', 'fixed', 'all'];

export interface AxisContext {
  scope: Scope;
  lists: ModifierLists;
  dice?: Dice;
  /** The table names dice, though perhaps ones that could not be read. */
  rolled: boolean;
  headers: string[];
  complainAt: ComplainAt;
}

function compileSource(
  source: AxisSource,
  { scope, rolled, dice, headers }: AxisContext,
): Source | undefined {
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
    const take = source.roll ?? 'total';
    if (dice && !takesOf(dice).includes(take))
      here.complain(
        [],
        `These dice have no "${take}" die.`,
        'Dice are told apart only in a throw of two or three.',
      );
    return { kind, take };
  }
  if (kind === 'all') return { kind };
  if (kind === 'fixed') {
    const header = source.fixed ?? '';
    return expectKnown(here.complain, 'header', header, headers) ? { kind, header } : undefined;
  }
  if (kind === 'input' || kind === 'choice' || kind === 'month') {
    const input = findInput(here, source[kind] ?? '', kind === 'input' ? NUMERIC : [kind]);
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
        'Add "above: 0" to the input, or "limit: 1.." to the step that gives it.',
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
  if (source.kind === 'month') return checkMonths(headers, complainAt);
  if (source.kind === 'fixed' || source.kind === 'all') return checkNames(headers, complainAt);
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
    reads.kind === 'ratio' || NAMED.includes(reads.kind)
      ? { add: source.add[0], thresholds, round: round === 'up' }
      : {};
  for (const [key, value] of Object.entries({
    ...misplaced,
    countOn: reads.kind !== 'ratio' && countOn,
    shift: reads.kind === 'all' && source.shift[0],
  })) {
    if (value)
      scope.complain(
        [key],
        `"${key}" does not apply to a ${reads.kind} axis.`,
        'Remove it. To move along the headers, use "shift".',
      );
  }
  const strengths = 'of' in reads ? reads.of : reads.kind === 'input' ? [reads.input] : [];
  const axis: Axis = {
    source: reads,
    headers,
    ...(source.multiply.length > 0 && {
      multiply: compileMultipliers(source.multiply, strengths, inside(scope, 'multiply')),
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
