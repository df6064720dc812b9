import type { TableKit } from '../i18n/kit.ts';
import type { Game } from '../load/model.ts';
import { partiesOf } from '../rules/legend.ts';
import { modifierIdsOf, modifiersOf, multipliersOf } from '../rules/modifiers.ts';
import { LOST, type Table } from '../rules/types.ts';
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
  'specials',
  'followUps',
  ...table.requires.map(({ id }) => `requires.${id}`),
  ...table.inputs.flatMap(({ id, group }) => [`inputs.${id}`, `groups.${group}`]),
  ...partiesOf(table).map((side) => `sides.${side}`),
  ...modifierIdsOf(table).map((id) => `modifiers.${id}.label`),
  ...table.legend.flatMap(({ code, orders }) =>
    orders.length > 0 ? orders.map(({ say }) => `orders.${say}`) : `legend.${code}`,
  ),
  ...table.notes.map(({ id }) => `notes.${id}`),
];

/** In a cell, at an edge or as a special result. */
const canBeLost = (table: Table): boolean => JSON.stringify(table).includes(LOST);

/** The interface's sentences about mechanics that this table lacks. */
function unusedBy(table: Table, game: Game): string[] {
  const kinds = [table.rows, table.columns].map(({ source }) => source.kind as string);
  const throws = [table.dice, ...table.legend.map(({ roll }) => roll?.dice)];
  const needed: [boolean, ...string[]][] = [
    [throws.some((dice) => dice?.digits), 'resolver.tens', 'resolver.units'],
    [throws.slice(1).some(Boolean), 'resolver.furtherDie', 'status.needsFurther'],
    [throws.some((dice) => dice && dice.count > 1), 'resolver.dieNumber'],
    [game.chain.length > 0, 'resolver.carr'],
    [throws.slice(1).some(Boolean) || canBeLost(table), 'explain.unreadable'],
    [!!table.needs, 'explain.needs', 'grid.needs'],
    [
      table.legend.some(({ roll }) => roll),
      'explain.dice',
      'explain.further',
      'explain.natural',
      'explain.at-',
    ],
    [table.rows.shift.length > 0, 'explain.rows.back', 'explain.rows.on'],
    [multipliersOf(table).length > 0, 'explain.multiply'],
    [modifiersOf(table).some(({ rivals }) => rivals !== undefined), 'explain.outweighed'],
    ...['input', 'ratio', 'difference', 'percentage'].map((kind): [boolean, string] => [
      kinds.includes(kind),
      `explain.${kind}`,
    ]),
  ];
  return needed.flatMap(([used, ...starts]) => (used ? [] : starts));
}

/** What a widget needs to resolve and explain a table, with any other groups of strings that it asks for. */
export function kitOf(lang: string, game: Game, id: string, groups: string[] = []): TableKit {
  const table = tableOf(game, id);
  const { strings } = translatorOf(lang, game, id).pick([
    'explain',
    'grid',
    'standing',
    ...keysOf(table),
    ...groups,
  ]);
  const unused = unusedBy(table, game);
  const kept = Object.entries(strings).filter(
    ([key]) => !unused.some((start) => key.startsWith(start)),
  );
  return { table, words: { lang, strings: Object.fromEntries(kept) }, home: urlOf(lang, game.id) };
}
