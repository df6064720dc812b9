/** What is gathered from all of a table's steps: other tables, codes, modifiers, dice and notes. */
import { cached } from '../../maps.ts';
import type { Dice, LegendEntry, Modifier, Multiplier, Note, Table } from '../types.ts';
import type { Step } from './kinds.ts';
import { isGrid, stepsOf } from './list.ts';

/** The table, and once each, those that it can lead to. */
export const tablesIn = (table: Table): Table[] => [
  ...new Map(
    [table, ...stepsOf(table).flatMap((step) => ('table' in step ? tablesIn(step.table) : []))].map(
      (each) => [each.id, each],
    ),
  ).values(),
];

const legends = new WeakMap<Table, LegendEntry[]>();

/** Every code that can come up. */
export const legendOf = (table: Table): LegendEntry[] =>
  cached(legends, table, () =>
    tablesIn(table)
      .flatMap(({ legend }) => legend)
      .filter(({ code }, at, all) => all.findIndex((other) => other.code === code) === at),
  );

/** The parts of a step that may have modifiers of their own. */
const modifiableIn = (
  step: Step,
): { add?: Modifier[]; shift?: Modifier[]; multiply?: Multiplier[] }[] =>
  isGrid(step)
    ? [step.columns, step.rows]
    : 'hands' in step
      ? step.hands.map(({ add, highest }) => ({ add: [...add, ...highest] }))
      : 'add' in step || 'multiply' in step
        ? [step]
        : [];

const allParts = (table: Table): ReturnType<typeof modifiableIn> =>
  tablesIn(table).flatMap(stepsOf).flatMap(modifiableIn);

export const modifiersOf = (table: Table): Modifier[] =>
  allParts(table).flatMap(({ add = [], shift = [] }) => [...add, ...shift]);

export const multipliersOf = (table: Table): Multiplier[] =>
  allParts(table).flatMap(({ multiply = [] }) => multiply);

/** Multipliers are named and listed as modifiers are. */
export const modifierIdsOf = (table: Table): string[] =>
  [...multipliersOf(table), ...modifiersOf(table)].map(({ id }) => id);

/** The kinds of dice that some steps throw. */
export const diceIn = (steps: Step[] = []): Dice[] =>
  steps
    .flatMap((step): object[] => ('hands' in step ? step.hands : [step]))
    .flatMap((each) => ('dice' in each ? (each.dice as Dice) : []));

type Tie = 'code' | 'modifiers' | 'at';

/** The notes with a tie of this kind, or with this very one. A note on cells is marked in the grid. */
export const tiedTo = (table: Table | undefined, tie: Tie, name?: string): Note[] =>
  (table ? tablesIn(table) : [])
    .flatMap(({ notes }) => notes)
    .filter((note) => !note.cells && note[tie] && (!name || [note[tie]].flat().includes(name)));
