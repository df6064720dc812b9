/** The rolls needed and their chances, across two inputs at once. */
import { cached } from '../../core/maps.ts';
import { chances } from '../../core/tables/chances.ts';
import { readInputs } from '../../core/tables/inputs.ts';
import { rollsNeeded, stagesOf, viewedGrid, type Need } from '../../core/tables/needs.ts';
import { modifiersOf } from '../../core/tables/steps/parts.ts';
import type { Table } from '../../core/tables/types.ts';
import type { SheetSection } from './load.ts';

export interface Odds {
  needs: Need[];
  count: number;
  outOf: number;
}

export interface NeedsGrid {
  down: string;
  across?: SheetSection['across'];
  /** What a roll gives when it meets only the rows' need, if that is the same all the way across. */
  partial?: string;
  /** What it gives when it meets every need. */
  full: string;
  rows: { value: number; partial?: Odds; cells: Odds[] }[];
}

function defaultAcross(table: Table): SheetSection['across'] {
  const input = modifiersOf(table).find(({ per }) => per && per !== table.needs?.input)?.per;
  return input ? { input, values: [1, 2, 3, 4, 5, 6, 7, 8] } : undefined;
}

function oddsOf(table: Table, inputs: Record<string, number>, results: string[]): Odds {
  const all = chances(table, inputs);
  const wanted = all.filter(({ result }) => results.includes(result));
  return {
    needs: rollsNeeded(table, readInputs(table.inputs, inputs).values),
    count: wanted.reduce((sum, { count }) => sum + count, 0),
    outOf: all[0]?.outOf ?? 0,
  };
}

const known = new WeakMap<object, NeedsGrid | undefined>();

/** Gives nothing when the table has no such view, or needs more than two inputs. */
export function needsGrid(table: Table, across?: SheetSection['across']): NeedsGrid | undefined {
  // It takes many chances, and is the same in every language.
  return cached(known, across ?? table, () => computeGrid(table, across));
}

function computeGrid(
  table: Table,
  across: SheetSection['across'] = defaultAcross(table),
): NeedsGrid | undefined {
  if (!table.needs) return undefined;
  const { input: down, values } = table.needs;
  const grid = viewedGrid(table);
  const lastRow = grid.cells.at(-1) ?? [];
  const full = lastRow.at(-1) ?? '';
  const twoStages =
    stagesOf(table).length > 0 &&
    [grid.rows, grid.columns].every(({ source }) => source.kind === 'roll') &&
    !grid.rows.add.some(({ per }) => across && per === across.input);
  const rows = values.map((value) => {
    const cases = across?.values.map((each) => ({ [down]: value, [across.input]: each })) ?? [
      { [down]: value },
    ];
    const cells = cases.map((inputs) => oddsOf(table, inputs, [full]));
    if (!twoStages) return { value, cells };
    const first = oddsOf(table, cases[0] ?? {}, lastRow);
    return {
      value,
      partial: { ...first, needs: first.needs.slice(0, 1) },
      cells: cells.map((odds) => ({ ...odds, needs: odds.needs.slice(1) })),
    };
  });
  if (!rows.some(({ cells }) => cells.some(({ outOf }) => outOf > 0))) return undefined;
  return { down, across, partial: twoStages ? lastRow[0] : undefined, full, rows };
}
