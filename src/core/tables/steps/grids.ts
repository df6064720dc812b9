/** The grids that a table shows, its own and those of the tables that it leads to. */
import type { StepTrace, Trace } from '../trace.ts';
import type { Table } from '../types.ts';
import type { CallStep, Grid } from './kinds.ts';
import { isGrid, stepsOf } from './list.ts';
import { tablesIn } from './parts.ts';

export interface Shown {
  /** Two steps that read one file share it. */
  key: string;
  /** Where its `name`, `rows` and `columns` are among the strings. */
  title: string;
  owner: Table;
  grid: Grid;
}

/** A place on a grid, as far as it is known. */
export interface Lit {
  key: string;
  row?: number;
  column?: number;
  /** The option that picks the line of headers. */
  line?: string;
}

const keyOf = ({ id }: Table, { name }: Grid): string => `${id}.${name}`;

export const titleOf = (table: Table, owner: Table, { name }: Grid): string =>
  name ? `grids.${name}` : owner.id === table.id ? 'table' : `tables.${owner.id}`;

export const gridsIn = (table: Table): Shown[] =>
  tablesIn(table)
    .flatMap((owner) =>
      stepsOf(owner)
        .filter(isGrid)
        .filter(({ name }) => name !== undefined)
        .map((grid) => ({
          key: keyOf(owner, grid),
          title: titleOf(table, owner, grid),
          owner,
          grid,
        })),
    )
    .filter(({ key }, at, all) => all.findIndex((other) => other.key === key) === at);

export function litAt(owner: Table, grid: Grid, { rows, columns, values }: StepTrace): Lit {
  const line = values[grid.columns.lines?.input ?? ''];
  return {
    key: keyOf(owner, grid),
    row: rows?.at?.index,
    column: grid.columns.source.kind === 'all' ? undefined : columns?.at?.index,
    ...(line !== undefined && { line: String(line) }),
  };
}

export const litBy = (table: Table, { steps }: Trace): Lit[] =>
  steps.flatMap((told) => {
    const step = stepsOf(table)[told.step];
    if (told.trace) return litBy((step as CallStep).table, told.trace);
    return isGrid(step) ? litAt(table, step, told) : [];
  });
