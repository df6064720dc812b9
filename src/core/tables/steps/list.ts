/** Finding things among a table's steps, and among the steps that were taken. */
import { cached } from '../../maps.ts';
import type { StepTrace, Trace } from '../trace.ts';
import type { Dice, Table } from '../types.ts';
import type { Grid, Step } from './kinds.ts';

const known = new WeakMap<Table, Step[]>();

/** Its own steps, then those of its codes. A trace names a step by its place here. */
export const stepsOf = (table: Table): Step[] =>
  cached(known, table, () => [...table.steps, ...table.legend.flatMap(({ steps = [] }) => steps)]);

export const isGrid = (step: Step | undefined): step is Grid => !!step && 'cells' in step;

/** The first grid that the table reads, which for most is all that there is. */
export const gridOf = ({ steps }: Table): Grid | undefined => steps.find(isGrid);

/** The one throw of a table that is no procedure, before any further roll. */
export const diceOf = (table: Table): Dice | undefined =>
  table.procedure ? undefined : gridOf(table)?.dice;

/** The grid that was read last, further rolls apart, and how it was read. */
export function readingOf(table: Table, { steps }: Trace): [Grid, StepTrace] | [] {
  const reading = steps.findLast(({ rows, code }) => rows && !code);
  return reading ? [table.steps[reading.step] as Grid, reading] : [];
}
