/** The steps of the codes that a table's results use, and of those that they give in turn. */
import type { Complain } from '../../files/faults.ts';
import { groupBy } from '../../maps.ts';
import { IN_ORDER } from '../dice.ts';
import type { Part } from '../legend.ts';
import type { Input, LegendEntry } from '../types.ts';
import { figure, type Cost, type Made, type StepScope } from './context.ts';
import { numbersIn } from './legend.ts';
import { costOfList, spreadOf, type Spreads } from './limits.ts';
import { ResultReader } from './results.ts';
import type { LegendSource } from './schema.ts';
import { withValues } from './scope.ts';
import { compileSteps, type Listed } from './steps.ts';

/** A code as it was written, in the table's legend or the game's. */
export interface Written {
  source: LegendSource[number];
  complain: Complain;
  /** The game's inputs that this table lacks, which the modifiers of the game's `roll` may name. */
  missing: Input[];
}

/** The steps of one code, and the results that they can give. */
export interface Followed {
  made: Made[];
  reader: ResultReader;
}

/** `roll` and `table` are short ways to write one step. */
function listOf({ source, complain, missing }: Written): Listed[] {
  const { code, roll, steps = [], table, set, with: passed } = source;
  if (table) return [[{ table, set, with: passed }, []]];
  if (set ?? passed) complain([], `"${code}" leads to no table.`, 'Name it under "table".');
  if (!roll) return steps.map((step, at) => [step, ['steps', at]]);
  if (!('needs' in roll)) return [[roll, ['roll']]];
  if (!roll.against && numbersIn(code) === 0)
    complain(
      ['roll', 'needs'],
      `"${code}" has no number to reach.`,
      'Put # in the code, as in "#+", or name an input under "against".',
    );
  if (missing.some(({ id }) => id === roll.against))
    complain(
      ['roll', 'against'],
      `"${code}" rolls against "${roll.against}", which a table that uses it lacks.`,
      "Add it to that table's inputs.",
    );
  return [
    [{ ...roll, against: roll.against ?? (numbersIn(code) > 0 ? 'code.first' : 0) }, ['roll']],
  ];
}

export const partsIn = ({ results }: ResultReader): Part[] => [...results.values()].flat();

/** Gives each code that leads on its steps. Gives nothing if one is faulty. */
export function followCodes(
  scope: StepScope,
  written: Map<LegendEntry, Written>,
): Map<LegendEntry, Followed> | undefined {
  const followed = new Map<LegendEntry, Followed>();
  const { key, onText } = scope.reader;

  function follow(entry: LegendEntry, trail: LegendEntry[], uses: Part[]): boolean {
    const own = written.get(entry);
    if (!own) return true;
    if (trail.includes(entry)) {
      const round = [...trail.slice(trail.indexOf(entry)), entry].map(({ code }) => `"${code}"`);
      own.complain(
        [],
        `This would never end: ${round.join(' can give ')}.`,
        'To roll again, end with a code of its own that tells the player so, or leave that roll out of the results.',
      );
      return false;
    }
    if (followed.has(entry)) return true;
    const list = listOf(own);
    if (!list[0]) return true;
    const reader = new ResultReader({ ...key, sides: undefined }, onText);
    const numbers = IN_ORDER.slice(0, numbersIn(entry.code)).map((place, at) => {
      const seen = uses.map((part) => part.numbers[at] ?? 0).sort((a, b) => a - b);
      return figure(`code.${place}`, [seen[0] ?? 0, seen.at(-1) ?? 0]);
    });
    const inner = withValues(scope, [...numbers, ...(own.source.roll ? own.missing : [])]);
    const [made] =
      compileSteps(list, { ...inner, reader, complain: own.complain, isInHalf: !!key.sides }) ?? [];
    if (!made) return false;
    entry.steps = made.map(({ step }) => step);
    const [first] = entry.steps;
    if (first?.kind === 'check' && own.source.roll && first.against !== 'code.first')
      first.harder = true;
    followed.set(entry, { made, reader });
    return followAll(reader, [...trail, entry]);
  }

  const followAll = (reader: ResultReader, trail: LegendEntry[]): boolean =>
    [...groupBy(partsIn(reader), ({ entry }) => entry)]
      .map(([entry, uses]) => follow(entry, trail, uses))
      .every(Boolean);

  return followAll(scope.reader, []) ? followed : undefined;
}

/** The cost of a list, with that of the codes in its results. */
export function costWithCodes(
  { made, reader }: Followed,
  followed: Map<LegendEntry, Followed>,
  kept: string[],
  spreads: Spreads = new Map(),
  known = new Map<LegendEntry, Cost>(),
): Cost {
  const own = costOfList(made, kept, spreads);
  const costOf = ({ entry }: Part): Cost[] => {
    const next = followed.get(entry);
    if (next && !known.has(entry))
      known.set(entry, costWithCodes(next, followed, kept, new Map(spreads), known));
    const cost = known.get(entry);
    return cost ? [cost] : [];
  };
  const results = [...reader.results.values()].map((parts) => parts.flatMap(costOf));
  const calls = [
    ...new Map(partsIn(reader).map((part) => [part.text, costOf(part)])).values(),
  ].flat();
  // So many results may be joined into one.
  const joined =
    made.filter(({ step }) => step.kind === 'read' || step.kind === 'also').length || 1;
  const most = (of: (costs: Cost[]) => number): number =>
    results.reduce((high, each) => Math.max(high, of(each)), 0);
  const callers = Math.min(joined, results.filter((each) => each[0]).length * joined);
  const ways =
    own.ways *
    Math.max(
      1,
      most((each) => each.reduce((all, cost) => all * cost.ways, 1)),
    ) **
      callers;
  const cases = Math.min(own.ways, spreadOf(kept, spreads));
  return {
    ways,
    work:
      own.work + (ways - own.ways) * 10 + cases * calls.reduce((all, { work }) => all + work, 0),
    digits: own.digits + callers * most((each) => each.reduce((all, cost) => all + cost.digits, 0)),
    steps: own.steps + [...new Set(calls)].reduce((all, { steps }) => all + steps, 0),
  };
}
