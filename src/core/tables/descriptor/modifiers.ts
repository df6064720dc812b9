import { expectKnown } from '../../files/suggest.ts';
import { isWhole, parseBand } from '../header.ts';
import type { Modifier, Multiplier } from '../types.ts';
import { whenOf } from './conditions.ts';
import type { ModifiersSource, MultiplierSource } from './schema.ts';
import { findInput, inside, NUMERIC, type Scope } from './scope.ts';

export type ModifierLists = Record<string, ModifiersSource>;
type Single = Extract<ModifiersSource[number], { by: number }>;

function compileModifier(source: Single, scope: Scope, whole: boolean): Modifier {
  const { id, by, per, every } = source;
  if (per) findInput(inside(scope, 'per'), per, whole && !every ? ['count'] : NUMERIC);
  else if (every)
    scope.complain(['every'], `"${id}" has nothing to count.`, 'Name the input under "per".');
  if (whole && !Number.isInteger(by))
    scope.complain(['by'], `"${id}" shifts by ${by}.`, 'A shift is a whole number.');
  return { id, by, ...(per && { per }), ...(every && { every }), ...whenOf(source, scope) };
}

function compileLimit(
  source: Extract<ModifiersSource[number], { limit: string }>,
  scope: Scope,
): Modifier {
  const limit = parseBand(source.limit);
  const { min = 0, max = 0 } = limit ?? {};
  if (!limit || min > 0 || max < 0 || !isWhole(limit))
    scope.complain(
      ['limit'],
      `"${source.limit}" is not a whole range that holds 0.`,
      'Write it as -3..3, or ..2.',
    );
  return { id: source.id, by: 0, limit, ...whenOf(source, scope) };
}

function factorOf(by: number | string, scope: Scope): number {
  if (typeof by === 'number') {
    const thirds = Math.round(by * 3);
    if (thirds % 3 !== 0 && Math.abs(by - thirds / 3) < 0.01)
      scope.complain(
        ['by'],
        `${by} is not exactly ${thirds}/3, so some strengths will read the wrong column.`,
        `Write by: ${thirds}/3.`,
        'warning',
      );
    return by;
  }
  const [top = 1, bottom = 1] = by.split('/').map(Number);
  return top / bottom;
}

export function compileMultipliers(
  list: MultiplierSource[],
  read: string[],
  scope: Scope,
): Multiplier[] {
  return list.map(({ id, input, by, round, when }, at) => {
    const here = inside(scope, at);
    if (input) expectKnown(here.complain, 'strength here called', input, read);
    else
      here.complain(
        [],
        `"${id}" does not say what it multiplies.`,
        `Add, for example, input: ${read[0]}.`,
      );
    return {
      id,
      input,
      by: factorOf(by, here),
      ...(round && { round }),
      ...whenOf({ when }, here),
    };
  });
}

/** `whole` is for shifts, which cannot move by a fraction. */
export function compileModifiers(
  list: ModifiersSource,
  lists: ModifierLists,
  scope: Scope,
  whole = false,
): Modifier[] {
  const entries = list.flatMap((entry, at) => {
    const here = inside(scope, at);
    if (!('use' in entry)) return [{ entry, here }];
    if (!expectKnown(here.complain, 'list of modifiers', entry.use, Object.keys(lists))) return [];
    return (lists[entry.use] ?? []).map((used) => ({ entry: used, here }));
  });
  return entries.flatMap(({ entry, here }, rivals) => {
    if ('use' in entry) {
      here.complain(
        [],
        `A list of modifiers uses the list "${entry.use}".`,
        'Use both lists in the table.',
      );
      return [];
    }
    if ('limit' in entry) return compileLimit(entry, here);
    if (!('strongest' in entry)) return compileModifier(entry, here, whole);
    return entry.strongest.map((rival, at) => ({
      ...compileModifier(rival, inside(here, 'strongest', at), whole),
      rivals,
    }));
  });
}
