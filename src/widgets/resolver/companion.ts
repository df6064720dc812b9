/** A table that the player may choose in place of this one, such as Blitzkrieg beside combat. */
import type { TableKit } from '../../i18n/kit.ts';
import { createTranslator, type Translator } from '../../i18n/translator.ts';
import type { Input, Table } from '../../rules/types.ts';

export const areCompanions = (one: Table, other: Table): boolean =>
  one.instead === other.id || other.instead === one.id;

/** What the companion has to know to say whether it is allowed, and this table does not ask. */
export function extraInputs(table: Table, { table: other }: TableKit): Input[] {
  const asked = other.requires.flatMap(({ when }) => when.flat()).map(({ input }) => input);
  return other.inputs.filter(
    ({ id }) => asked.includes(id) && !table.inputs.some((input) => input.id === id),
  );
}

/** Leaves out what the page already holds, and what only a table's own page says. */
export function withoutWordsOf(kit: TableKit, companion: TableKit): TableKit {
  const asked = extraInputs(kit.table, companion).map(({ id }) => id);
  const strings = Object.entries(companion.words.strings).filter(([key, text]) => {
    const [group = '', id = ''] = key.split('.');
    const isSaid = group === 'inputs' ? asked.includes(id) : !/^(orders|requires)$/.test(group);
    return isSaid && kit.words.strings[key] !== text;
  });
  return { ...companion, words: { ...companion.words, strings: Object.fromEntries(strings) } };
}

export interface Companion extends TableKit {
  t: Translator;
}

export const withWordsOf = ({ words }: TableKit, other: TableKit): Companion => ({
  ...other,
  t: createTranslator({ ...words, strings: { ...words.strings, ...other.words.strings } }),
});
