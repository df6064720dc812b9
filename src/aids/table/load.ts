/** A table as it is printed: its grid, its legend and its modifiers. */
import type { ComponentSpec } from '../../core/book/aid.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { legendWithNotes, modifierLines, type KeyLines } from '../../core/tables/sentences/key.ts';
import { tiedTo } from '../../core/tables/steps/parts.ts';
import type { Table } from '../../core/tables/types.ts';
import type { Aid } from '../../load/aid.ts';

export default {
  id: 'table',
  read({ game: { tables, tableIds } }) {
    const prop = { name: 'table', choices: tableIds };
    const tableNamed = (id: string): Table | undefined => tables.find((each) => each.id === id);
    const listOf = (
      tie: 'code' | 'modifiers',
      listsOf: (t: Translator, table: Table) => KeyLines[],
    ): ComponentSpec => ({
      prop,
      passages(id, _, ofTable) {
        const table = tableNamed(id);
        return (table ? listsOf(ofTable(id), table) : []).flatMap(({ title, lines }) => [
          { text: title },
          ...lines.map(({ term, text }) => ({ text: `${term}: ${text}` })),
        ]);
      },
      notes: (id) => [{ notes: tiedTo(tableNamed(id), tie) }],
      showsNotesAs: 'lines',
    });
    return {
      components: {
        Table: { prop },
        Legend: listOf('code', (t, table) => [{ title: '', lines: legendWithNotes(t, table) }]),
        Modifiers: listOf('modifiers', (t, table) => modifierLines(t, table, [])),
      },
    };
  },
} satisfies Aid;
