/** The modifiers and dice of a table, gathered from all its steps. */
import type { Dice, Modifier, Multiplier, Table } from '../types.ts';
import type { Step } from './kinds.ts';
import { isGrid, stepsOf, tablesIn } from './list.ts';

/** The parts of a step that may have modifiers of their own. */
const partsOf = (
  step: Step,
): { add?: Modifier[]; shift?: Modifier[]; multiply?: Multiplier[] }[] =>
  isGrid(step)
    ? [step.columns, step.rows]
    : 'hands' in step
      ? step.hands
      : 'add' in step || 'multiply' in step
        ? [step]
        : [];

const allParts = (table: Table): ReturnType<typeof partsOf> =>
  tablesIn(table).flatMap(stepsOf).flatMap(partsOf);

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
