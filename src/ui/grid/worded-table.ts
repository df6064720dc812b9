import { tableOf, type Game } from '../../core/book/model.ts';
import type { Words } from '../../core/i18n/translator.ts';
import { partiesOf } from '../../core/tables/legend.ts';
import { modifierIdsOf } from '../../core/tables/modifiers.ts';
import type { Table } from '../../core/tables/types.ts';
import { translatorOf } from '../context.ts';
import { urlOf } from '../urls.ts';

/** A table with its strings in one language. Also served at `/<lang>/<game>/<table>.json`. */
export interface WordedTable {
  table: Table;
  words: Words;
  /** The address of the game's home page in that language. */
  home: string;
}

const keysOf = (table: Table): string[] => [
  'table',
  'names',
  'specials',
  'followUps',
  ...table.requires.map(({ id }) => `requires.${id}`),
  ...table.inputs.flatMap(({ id, group }) => [`inputs.${id}`, `groups.${group}`]),
  ...partiesOf(table).map((side) => `sides.${side}`),
  ...modifierIdsOf(table).map((id) => `modifiers.${id}.label`),
  ...table.legend.flatMap(({ code, orders }) =>
    orders.length > 0
      ? orders.flatMap(({ say }) => [`orders.${say}`, `short.${say}`])
      : `legend.${code}`,
  ),
  ...table.notes.map(({ id }) => `notes.${id}`),
];

/** What a widget needs to resolve and explain a table, with any other groups of strings that it asks for. */
export function wordedTable(
  lang: string,
  game: Game,
  id: string,
  groups: string[] = [],
): WordedTable {
  const table = tableOf(game, id);
  const words = translatorOf(lang, game, id).pick([
    'explain',
    'grid',
    'standing',
    ...keysOf(table),
    ...groups,
  ]);
  return { table, words, home: urlOf(lang, game.id) };
}
