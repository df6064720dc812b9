import { flatten, type Strings } from '../i18n/strings.ts';
import { tablesIn } from '../tables/steps/parts.ts';
import type { Table } from '../tables/types.ts';

function ofTable(strings: Strings | undefined, table: string | undefined): Strings {
  const prefix = `tables.${table}.`;
  const own = [...(strings ?? [])].filter(([key]) => key.startsWith(prefix));
  // The table's own name and axis titles are `table.name`, `table.rows` and `table.columns`.
  return new Map(
    own.map(([key, entry]) => [key.slice(prefix.length).replace(/^(?=[^.]*$)/, 'table.'), entry]),
  );
}

/** A game's strings, under those of the tables that one leads to, under its own. A faulty one has only its id. */
export function stringsFor(
  wordings: (Strings | undefined)[],
  id?: string,
  table?: Table,
): Record<string, string> {
  const led = (table ? tablesIn(table).slice(1) : []).flatMap((other) =>
    wordings.map(
      (strings) =>
        new Map([...ofTable(strings, other.id)].filter(([key]) => !key.startsWith('table.'))),
    ),
  );
  return flatten([...wordings, ...led, ...wordings.map((strings) => ofTable(strings, id))]);
}
