import { idsOf } from '../../../core/book/model.ts';
import { splitName } from '../../../core/book/parts.ts';
import { under, type Complain } from '../../../core/files/faults.ts';
import { expectKnown, suggest } from '../../../core/files/suggest.ts';
import { groupBy } from '../../../core/maps.ts';
import type { Note } from '../../../core/tables/types.ts';
import {
  ROLES,
  type Calendar,
  type Entry,
  type Phase,
  type Role,
  type Side,
  type TurnStep,
} from '../play/types.ts';
import type { PhaseSource, StepSource } from '../schema.ts';
import type { Origin } from '../sequence.ts';
import { compileTiming } from './calendar.ts';

/** What phases are compiled against. */
export interface Scope {
  /** Empty if the game names none. */
  sides: string[];
  calendar?: Calendar;
  scenarios: string[];
  notes: Note[];
  tables: string[];
  /** Filled in as they are compiled. */
  origins: Map<Entry, Origin>;
}

type Path = PropertyKey[];

export const RANKS = ['first', 'second', 'other'] as const;
const ROLE_THAT_ASKS = { test: 'activate', reaction: 'attack' } as const;
const REPEATABLE: Role[] = ['attack', 'act'];
const NOT_IN_A_LOOP = [
  'side',
  'first',
  'play',
  'turns',
  'except',
  'every',
  'months',
  'scenarios',
] as const;

const idOfNumber = (number: string): string => number.toLowerCase().replace(/[. ]/g, '-');

const nameOf = ({ number, id, rule }: StepSource): string => number ?? id ?? rule ?? 'This';

const everyEntry = (sources: PhaseSource[]): StepSource[] =>
  sources.flatMap((each) => [each, ...(each.steps ?? []), ...everyEntry(each.phases ?? [])]);

/** The note of this id, in a list that is empty if there is none. */
export function noteNamed(id: string, known: Note[], complain: Complain): Note[] {
  const found = known.filter((note) => note.id === id);
  if (found.length === 0) complain([], `game.yaml has no note "${id}".`, suggest(id, idsOf(known)));
  return found;
}

export function sideNamed(
  id: string,
  sides: string[],
  complain: Complain,
  more: readonly string[] = [],
): Side {
  if (sides[0]) expectKnown(complain, 'side', id, [...sides, ...more]);
  else
    complain(
      [],
      `There is no side "${id}".`,
      `Name the sides at the top, as in "sides: [${id}, …]".`,
    );
  return Math.max(0, sides.indexOf(id));
}

function checkLoop(
  source: PhaseSource,
  outer: PhaseSource[],
  { sides }: Scope,
  complain: Complain,
): void {
  const { play, steps = [] } = source;
  const name = nameOf(source);
  if (play === 'simultaneous')
    complain(['play'], `${name} is a loop, so its sides take turns.`, 'Write "alternating".');
  if (sides.length > 2)
    complain(
      [],
      `${name} is a loop, which needs two sides and no more.`,
      'Remove the roles, and write "play: alternating".',
    );
  if (
    source.repeat === 'at-will' ||
    [...outer, source].some(({ side, repeat }) => side ?? repeat === 'each-side')
  )
    complain(
      [],
      `${name} is a loop, which both sides play until all have acted.`,
      'Take it out of the player turns, and remove its "side" and "repeat".',
    );
  // Attacks and other actions may come in any order between themselves.
  const rankOf = (role: Role): number => ROLES.indexOf(role === 'act' ? 'attack' : role);
  for (const [at, step] of steps.entries()) {
    for (const key of NOT_IN_A_LOOP.filter((each) => step[each]))
      complain(
        ['steps', at, key],
        `A step of a loop takes no "${key}".`,
        'Put it on the whole phase.',
      );
    const { role } = step;
    const before = steps[at - 1]?.role;
    const fits =
      at === 0
        ? role === 'activate'
        : role && (!before || rankOf(role) >= rankOf(before) + (REPEATABLE.includes(role) ? 0 : 1));
    if (fits) continue;
    complain(
      ['steps', at],
      role
        ? `The role "${role}" is out of place at ${nameOf(step)}.`
        : `${nameOf(step)} has no role.`,
      'A loop is one "activate", any number of "attack" and "act", then at most one each of "keep", "hand-over" and "repeat". Other steps go in a phase of their own.',
    );
  }
}

function checkShape(source: PhaseSource, outer: PhaseSource[], complain: Complain): void {
  const { repeat, steps = [], phases = [] } = source;
  const name = nameOf(source);
  if (steps[0] && phases[0])
    complain(['steps'], `${name} has both phases and steps.`, 'List them all under "phases".');
  for (const key of ['ask', 'notes'] as const)
    if (source[key] && (steps[0] ?? phases[0]))
      complain(
        [key],
        `${name} has several steps, so "${key}" has no place on it.`,
        'Put it on one of them.',
      );
  if (phases[0] && (source.optional || repeat === 'at-will'))
    complain(
      [source.optional ? 'optional' : 'repeat'],
      `${name} holds phases, so the players cannot be asked whether to play it.`,
      'List them as "steps", or put this on each.',
    );
  if (
    repeat === 'each-side' &&
    (source.side || outer.some((each) => each.side ?? each.repeat === repeat))
  )
    complain(
      ['repeat'],
      `${name} is already one side's, so it cannot be played by each.`,
      'Remove "repeat", or the "side" or "repeat" that it is under.',
    );
}

export function compilePhases(sources: PhaseSource[], scope: Scope, complain: Complain): Phase[] {
  const all = everyEntry(sources);
  const numbers = groupBy(all, ({ number }) => number && idOfNumber(number));
  const isAfresh = ({ number }: StepSource): boolean =>
    !!number && !!numbers.get(idOfNumber(number))?.[1];
  const given = all.map(({ id, number }) => id ?? (number && idOfNumber(number)));
  const taken = new Set<string>();

  /** `parent` is given for a list that is numbered afresh, whose numbers go by their phase. A rule may serve many times. */
  function idOf(source: PhaseSource, parent: string | undefined, path: Path): string {
    const { id, number, rule, phases } = source;
    const own = id ?? (number && (parent ? `${parent}-` : '') + idOfNumber(number));
    const stem = own ?? (rule ? splitName(rule).findLast(Boolean) : undefined) ?? 'player-turns';
    let name = stem;
    for (let count = 2; !own && (taken.has(name) || given.includes(name)); count++)
      name = `${stem}-${count}`;
    if (!own && !rule && !(phases && (source.repeat === 'each-side' || source.side)))
      complain(
        path,
        'This has no rule, id or number.',
        'Give it its rule, as in "rule: combat#odds", or an id for its strings, as in "id: supply".',
      );
    else if (taken.has(name))
      complain(
        path,
        `The ${id ? `id ${id}` : `number ${number}`} is used twice.`,
        'Give each phase and step its own, or give this one another "id".',
      );
    taken.add(name);
    return name;
  }

  function compileEntry<Own extends object>(
    source: PhaseSource,
    own: Own,
    outer: PhaseSource[],
    parent: string | undefined,
    path: Path,
  ): Entry & Own {
    const { number, play, side, first, rule, see = [], table = [] } = source;
    const here = under(complain, ...path);
    for (const id of table) expectKnown(under(here, 'table'), 'table', id, scope.tables);
    if (side === 'other' && !outer.some((each) => each.side ?? each.repeat === 'each-side'))
      here(
        ['side'],
        `${nameOf(source)} is in nobody's player turn, so no side is the other.`,
        'Name the side, or put it under "repeat: each-side".',
      );
    const entry = {
      id: idOf(source, parent, path),
      number,
      play,
      side:
        RANKS.find((rank) => rank === side) ??
        (side ? sideNamed(side, scope.sides, under(here, 'side'), RANKS) : undefined),
      first: first ? sideNamed(first, scope.sides, under(here, 'first')) : undefined,
      timing: compileTiming(source, scope.calendar, scope.scenarios, here),
      ...own,
    };
    const isOwnNumber = number && entry.id === idOfNumber(number);
    const anchor = isOwnNumber ? entry.id : `turn-${entry.id}`;
    scope.origins.set(entry, { path: ['phases', ...path], anchor, rule, see, tables: table });
    return entry;
  }

  function askedAt(source: StepSource, path: Path): Omit<TurnStep, keyof Entry> {
    const { role, ask, notes = [] } = source;
    const needed = ask && ask !== 'initiative' && ROLE_THAT_ASKS[ask];
    if (needed && needed !== role)
      complain(
        [...path, 'ask'],
        `${nameOf(source)} cannot ask for "${ask}".`,
        `Ask it at a step with "role: ${needed}".`,
      );
    return {
      role,
      ask,
      notes: notes.flatMap(({ id, when }, at) =>
        noteNamed(id, scope.notes, under(complain, ...path, 'notes', at)).map((note) => ({
          ...note,
          when,
        })),
      ),
    };
  }

  function compilePhase(
    source: PhaseSource,
    outer: PhaseSource[],
    parent: string | undefined,
    path: Path,
  ): Phase {
    const { optional, repeat, steps = [], phases = [] } = source;
    const isLoop = steps.some(({ role }) => role);
    const own = {
      optional,
      repeat,
      phases: [],
      steps: [],
      ...(isLoop && { play: 'alternating' as const }),
    };
    const phase: Phase = compileEntry(source, own, outer, parent, path);
    const { id, number } = phase;
    const inside = [...outer, source];
    const prefix = [...phases, ...steps].some(isAfresh) ? id : undefined;
    checkShape(source, outer, under(complain, ...path));
    if (isLoop) checkLoop(source, outer, scope, under(complain, ...path));
    phase.phases = phases.map((each, at) =>
      compilePhase(each, inside, prefix, [...path, 'phases', at]),
    );
    phase.steps = steps.map((each, at) => {
      const place = [...path, 'steps', at];
      return compileEntry(each, askedAt(each, place), inside, prefix, place);
    });
    if (!phases[0] && !steps[0]) phase.steps.push({ id, number, ...askedAt(source, path) });
    return phase;
  }

  return sources.map((source, at) => compilePhase(source, [], undefined, [at]));
}
