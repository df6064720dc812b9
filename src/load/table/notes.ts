import { modifierIdsOf } from '../../rules/modifiers.ts';
import type { Standing, Table, TiedNote } from '../../rules/types.ts';
import { whenOf } from './conditions.ts';
import type { TableSource } from './schema.ts';
import { expectKnown, inside, type Scope } from './scope.ts';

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
    known('side', side, table.sides ?? []);
    known(
      'code in this table',
      code,
      table.legend.map((entry) => entry.code),
    );
    known(
      'switch',
      source.switch,
      table.inputs.filter((input) => input.switch).map((input) => input.id),
    );
    for (const name of modifiers ?? []) known('modifier', name, modifierIdsOf(table));
    return {
      id,
      standing: standing ?? 'ruling',
      ...(cells && {
        cells: cells.map(([row, column]): [number, number] => [
          known('row', row, table.rows.headers),
          known('column', column, table.columns.headers),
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
