/** Reads a grid. The dice are not asked for if the inputs alone lead past an edge that decides. */
import { edgeOf, traceAxis, type Roll } from '../axis.ts';
import { naturalValues, readRoll } from '../dice.ts';
import type { StepTrace } from '../trace.ts';
import { LOST, type Edge, type Values } from '../types.ts';
import type { Grid } from './kinds.ts';
import { take, type Effect, type Run } from './mechanic.ts';

const AXES = ['columns', 'rows'] as const;

/** Places both axes. Gives the edge that decides the answer, if one does. */
function place(grid: Grid, told: StepTrace, values: Values, roll?: Roll): Edge | undefined {
  for (const name of AXES) told[name] = traceAxis(grid[name], values, roll);
  for (const name of AXES) {
    const at = told[name]?.at;
    if (at?.edge && at.index === undefined) return edgeOf(grid[name], at.edge);
  }
  return undefined;
}

export function readGrid(grid: Grid, told: StepTrace, run: Run): Effect {
  const { dice, aspects = [], cells } = grid;
  const set: Record<string, Values[string]> = {};
  let edge = place(grid, told, told.values);
  if (edge && run.trace.throws.length === 0) run.trace.automatic = true;
  if (!edge && dice) {
    const faces = take(run, told, dice);
    if (!Array.isArray(faces)) return { stop: faces };
    Object.assign(set, naturalValues(dice, faces));
    for (const aspect of aspects)
      if (aspect !== 'doubles' && aspect !== 'modified')
        set[`roll.${aspect}`] = readRoll(dice, faces, aspect);
    edge = place(grid, told, { ...told.values, ...set }, { dice, faces });
    if (aspects.includes('modified'))
      set['roll.modified'] = told[grid.rows.source.kind === 'roll' ? 'rows' : 'columns']?.at?.value;
  }
  if (edge === 'unavailable') return { set, stop: edge };
  if (typeof edge === 'object') return { set, cell: edge.result };
  const row = cells[told.rows?.at?.index ?? -1];
  told.result =
    (grid.columns.source.kind === 'all' ? row?.join('/') : row?.[told.columns?.at?.index ?? -1]) ??
    LOST;
  return { set, cell: told.result };
}
