/** A table as it is printed: its grid, its legend and its modifiers. */
import type { ComponentSpec } from '../../core/book/aid.ts';
import { tiedTo } from '../../core/tables/notes.ts';
import type { Table } from '../../core/tables/types.ts';
import type { Aid } from '../../load/aid.ts';

export default {
  id: 'table',
  read({ game: { tables, tableIds } }) {
    const prop = { name: 'table', choices: tableIds };
    const tableNamed = (id: string): Table | undefined => tables.find((each) => each.id === id);
    const listOf = (tie: 'code' | 'modifiers'): ComponentSpec => ({
      prop,
      notes: (id) => [{ notes: tiedTo(tableNamed(id), tie) }],
      showsNotesAs: 'lines',
    });
    return {
      components: { Table: { prop }, Legend: listOf('code'), Modifiers: listOf('modifiers') },
    };
  },
} satisfies Aid;
