import { footnoted, noteAsText } from '../../core/book/marks.ts';
import { defaultOf } from '../../core/tables/inputs.ts';
import { modifierLines, workedIn } from '../../core/tables/sentences/key.ts';
import { procedureLines } from '../../core/tables/sentences/procedure.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import type { Note, Table } from '../../core/tables/types.ts';

/** A table's name, with what a player would have beside its grid. */
export interface Listed {
  id: string;
  name: string;
  lists: { title: string; lines: { term: string; text: string }[] }[];
}

export function listedOf(own: Translator, table: Table, game: { notes: Note[] }): Listed {
  // The rolls needed are given as "4 + Defence" for an input that has no default.
  const named = table.inputs.filter((input) => defaultOf(input) === undefined).map(({ id }) => id);
  const counted = workedIn(table, [table.needs?.input, ...named]);
  const lists = modifierLines(own, table, counted).map((list) => {
    const { lines, notes } = footnoted(game, list.lines);
    const below = notes.map((note) => ({ term: note.sign, text: noteAsText(own, note) }));
    return { ...list, lines: [...lines, ...below] };
  });
  return {
    id: table.id,
    name: own('table.name'),
    lists: [...procedureLines(own, table), ...lists],
  };
}
