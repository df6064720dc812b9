import type { Modifier } from '../../rules/types.ts';
import { whenOf } from './conditions.ts';
import type { ModifiersSource } from './schema.ts';
import { expectKnown, findInput, inside, NUMERIC, type Scope } from './scope.ts';

export type ModifierLists = Record<string, ModifiersSource>;
type Single = Extract<ModifiersSource[number], { by: number }>;

function compileModifier(source: Single, scope: Scope, whole: boolean): Modifier {
  const { id, by, per } = source;
  if (per) findInput(inside(scope, 'per'), per, whole ? ['count'] : NUMERIC);
  if (whole && !Number.isInteger(by))
    scope.complain(['by'], `"${id}" shifts by ${by}.`, 'A shift is a whole number.');
  return { id, by, ...(per && { per }), ...whenOf(source, scope) };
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
    if (!('strongest' in entry)) return compileModifier(entry, here, whole);
    return entry.strongest.map((rival, at) => ({
      ...compileModifier(rival, inside(here, 'strongest', at), whole),
      rivals,
    }));
  });
}
