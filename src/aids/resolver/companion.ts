/** A table that the player may choose in place of this one, such as Blitzkrieg beside combat. */
import { createTranslator, type Translator } from '../../core/i18n/translator.ts';
import type { Input, Table } from '../../core/tables/types.ts';
import type { WordedTable } from '../../ui/grid/worded-table.ts';

export const areCompanions = (one: Table, other: Table): boolean =>
  one.instead === other.id || other.instead === one.id;

/** What the companion has to know to say whether it is allowed, and this table does not ask. */
export function extraInputs(table: Table, { table: other }: WordedTable): Input[] {
  const asked = other.requires.flatMap(({ when }) => when.flat()).map(({ input }) => input);
  return other.inputs.filter(
    ({ id }) => asked.includes(id) && !table.inputs.some((input) => input.id === id),
  );
}

export interface Companion extends WordedTable {
  t: Translator;
}

/** It borrows the interface's words from the page's own table. */
export const withWordsOf = ({ words }: WordedTable, other: WordedTable): Companion => ({
  ...other,
  t: createTranslator({ ...words, strings: { ...words.strings, ...other.words.strings } }),
});
