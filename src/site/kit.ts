import type { TableKit } from '../i18n/kit.ts';
import type { Game } from '../load/model.ts';
import { partiesOf } from '../rules/legend.ts';
import { modifiersOf, multipliersOf } from '../rules/modifiers.ts';
import type { Table } from '../rules/types.ts';
import { translatorOf } from './context.ts';
import { urlOf } from './urls.ts';

export function tableOf(game: Game, id: string): Table {
  const table = game.tables.find((each) => each.id === id);
  if (!table) throw new Error(`There is no table "${game.id}/${id}".`);
  return table;
}

const keysOf = (table: Table): string[] => [
  'table',
  'names',
  'requires',
  'specials',
  'followUps',
  ...table.inputs.flatMap(({ id, group }) => [`inputs.${id}`, `groups.${group}`]),
  ...partiesOf(table).map((side) => `sides.${side}`),
  ...[...modifiersOf(table), ...multipliersOf(table)].map(({ id }) => `modifiers.${id}.label`),
  ...table.legend.flatMap(({ code, orders }) =>
    orders.length > 0 ? orders.map(({ say }) => `orders.${say}`) : `legend.${code}`,
  ),
  ...table.notes.map(({ id }) => `notes.${id}`),
];

/** What a widget needs to resolve and explain a table, with any other groups of strings that it asks for. */
export function kitOf(lang: string, game: Game, id: string, groups: string[] = []): TableKit {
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
