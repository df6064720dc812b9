/** The parts of a descriptor that stand round its steps: requirements, follow-ups, the view. */
import { idsOf } from '../../book/model.ts';
import { expectKnown } from '../../files/suggest.ts';
import { range } from '../../maps.ts';
import { parseBand } from '../header.ts';
import { isGrid, stepsOf } from '../steps/list.ts';
import { modifierIdsOf } from '../steps/parts.ts';
import type { Standing, Table, TiedNote } from '../types.ts';
import { compileCondition, whenOf } from './conditions.ts';
import { compileSettings } from './inputs.ts';
import type { TableSource } from './schema.ts';
import { findInput, inside, NUMERIC, type Scope } from './scope.ts';

const MOST_NEEDS = 30;

function compileNeeds(
  { needs, values }: NonNullable<TableSource['view']>,
  scope: Scope,
): Table['needs'] {
  findInput(scope, needs, NUMERIC);
  const { min = NaN, max = NaN } = parseBand(values) ?? {};
  if (max - min < MOST_NEEDS) return { input: needs, values: range(min, max) };
  scope.complain(
    ['values'],
    `"${values}" is not a range of up to ${MOST_NEEDS} values.`,
    'Write it as 1..6.',
  );
  return undefined;
}

export function compileExtras(
  data: TableSource,
  beforeRoll: Scope,
): Pick<Table, 'needs' | 'requires' | 'followUps'> {
  return {
    ...(data.view && { needs: compileNeeds(data.view, inside(beforeRoll, 'view')) }),
    requires: data.requires.map(({ id, when }, at) => ({
      id,
      when: compileCondition(when, inside(beforeRoll, 'requires', at)),
    })),
    followUps: data.followUps.map((followUp, at) => {
      const { id, change, set = {} } = followUp;
      const here = inside(beforeRoll, 'followUps', at);
      for (const input of Object.keys(change)) findInput(here, input, NUMERIC);
      return {
        id,
        change,
        set: compileSettings(set, inside(here, 'set')),
        ...whenOf(followUp, here),
      };
    }),
  };
}

export function compileNotes(
  sources: TableSource['notes'],
  table: Table,
  standings: Record<string, Standing>,
  scope: Scope,
): TiedNote[] {
  return sources.map((source, place) => {
    const here = inside(scope, place);
    const { id, cells, side, modifiers, code, at } = source;
    const standing = standings[id] ?? source.standing;
    if (!standing)
      here.complain(
        [],
        `The note "${id}" has no standing.`,
        'Add standing: doubtful, ruling or lost.',
      );
    const known = (kind: string, name: string | undefined, names: string[]): number => {
      if (name !== undefined) expectKnown(here.complain, kind, name, names);
      return names.indexOf(name ?? '');
    };
    const grids = stepsOf(table).filter(isGrid);
    const name = source.grid ?? '';
    const grid = grids.find((each) => each.name === name);
    if (cells && !grid)
      known(
        'grid',
        name,
        grids.flatMap((each) => each.name || []),
      );
    known('side', side, grid?.sides ?? []);
    const codes = table.legend.map((entry) => entry.code);
    known('code in this table', code, codes);
    known('switch', source.switch, idsOf(table.inputs.filter((input) => input.switch)));
    for (const name of modifiers ?? []) known('modifier', name, modifierIdsOf(table));
    return {
      id,
      standing: standing ?? 'ruling',
      ...(cells &&
        grid && {
          grid: name,
          cells: cells.map(([row, column]): [number, number] => [
            known('row', row, grid.rows.headers),
            known('column', column, grid.columns.headers),
          ]),
        }),
      ...(side && { side }),
      ...(modifiers && { modifiers }),
      ...(code && { code }),
      ...(at && { at }),
      ...(source.switch && { switch: source.switch }),
      ...whenOf(source, here),
    };
  });
}
