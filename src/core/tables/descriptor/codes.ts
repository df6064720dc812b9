/** The steps of the codes that a table's results use, and of those that they give in turn. */
import { under, type Complain } from '../../files/faults.ts';
import { groupBy } from '../../maps.ts';
import { IN_ORDER } from '../dice.ts';
import type { Part } from '../legend.ts';
import type { Input, LegendEntry } from '../types.ts';
import { figure, type Followed, type Shared, type StepScope } from './context.ts';
import { ANY_ROLL } from './dice.ts';
import { numbersIn, withoutInputs } from './legend.ts';
import { ResultReader } from './results.ts';
import type { LegendSource, TableSource } from './schema.ts';
import { withValues } from './scope.ts';
import { compileSteps, type Listed } from './steps.ts';

/** A code as it was written, in the table's legend or the game's. */
interface Written {
  source: LegendSource[number];
  complain: Complain;
  /** For a code of the game's: the inputs that this table lacks, and all that its `roll` may name. */
  missing: Input[];
  ofGame: Input[];
}

/** The codes that a table may use, the game's and then its own. Its own have no orders yet. */
export function codesFor(
  data: TableSource,
  shared: Shared,
  inputs: Input[],
  complain: Complain,
): Map<LegendEntry, Written> {
  const missing = shared.inputs.filter((input) => !inputs.some(({ id }) => id === input.id));
  const written = new Map<LegendEntry, Written>();
  // An answer in words owes nothing to the game's codes, which a figure in a cell could look like.
  for (const [at, entry] of data.text ? [] : shared.legend.entries()) {
    const source = shared.codes.sources[at];
    if (source && !data.legend.some(({ code }) => code === entry.code))
      written.set(
        { ...entry, orders: withoutInputs(entry, missing) },
        {
          source,
          missing,
          ofGame: [...shared.inputs, ...ANY_ROLL],
          complain: under(shared.codes.complain, at),
        },
      );
  }
  for (const [at, source] of data.legend.entries())
    written.set(
      { code: source.code, orders: [] },
      { source, missing: [], ofGame: [], complain: under(complain, 'legend', at) },
    );
  return written;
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
    const inner = withValues(scope, [...numbers, ...(own.source.roll ? own.ofGame : [])]);
    const [made] =
      compileSteps(list, { ...inner, reader, complain: own.complain, isInHalf: !!key.sides }) ?? [];
    if (!made) return false;
    entry.steps = made.map(({ step }) => step);
    const [first] = entry.steps;
    if (first?.kind === 'check' && own.source.roll && numbers[0] && first.against !== 'code.first')
      first.harder = true;
    followed.set(entry, { made, reader });
    return followAll(reader, [...trail, entry]);
  }

  const followAll = (reader: ResultReader, trail: LegendEntry[]): boolean =>
    [...groupBy(reader.parts, ({ entry }) => entry)]
      .map(([entry, uses]) => follow(entry, trail, uses))
      .every(Boolean);

  return followAll(scope.reader, []) ? followed : undefined;
}
