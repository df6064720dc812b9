import { tableOf, type Game } from '../../core/book/model.ts';
import type { Words } from '../../core/i18n/translator.ts';
import { partStrings } from '../../core/tables/sentences/strings.ts';
import '../../core/tables/steps/all.ts';
import { stepsOf } from '../../core/tables/steps/list.ts';
import { tablesIn } from '../../core/tables/steps/parts.ts';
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
  ...partStrings(table),
  ...table.inputs.flatMap(({ id, group }) => [`inputs.${id}`, `groups.${group}`]),
  ...table.legend.flatMap(({ code, orders }) =>
    orders.length > 0
      ? orders.flatMap(({ say }) => [`orders.${say}`, `short.${say}`, `meanings.${say}`])
      : [`legend.${code}`, `meanings.${code}`],
  ),
  ...table.notes.map(({ id }) => `notes.${id}`),
  ...stepsOf(table).map(({ kind }) => `steps.${kind}`),
];

/** What names a table's values, throws and grids. */
export const nameKeys = (table: Table): string[] =>
  table.procedure || /"(units|first|second|third)"/.test(JSON.stringify(table.steps))
    ? [
        ...['values', 'aspects', 'faces', 'grids'],
        ...['roll', 'rollPlain', 'symbolDice', 'shown', 'follow', 'round', 'code'].map(
          (key) => `steps.${key}`,
        ),
        ...tablesIn(table).flatMap(({ id }) =>
          ['name', 'rows', 'columns'].map((key) => `tables.${id}.${key}`),
        ),
      ]
    : [];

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
    'table',
    'names',
    ...tablesIn(table).flatMap(keysOf),
    ...nameKeys(table),
    ...groups,
  ]);
  return { table, words, home: urlOf(lang, game.id) };
}
