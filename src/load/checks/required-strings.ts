import type { Game } from '../../core/book/model.ts';
import { partiesOf } from '../../core/tables/legend.ts';
import { modifierIdsOf } from '../../core/tables/modifiers.ts';
import { inputStrings } from '../../core/tables/sentences/labels.ts';
import type { Input, Table } from '../../core/tables/types.ts';

const fieldStrings = (input: Input): string[] => [
  ...inputStrings(input.id, input.type === 'choice' ? input.options : []),
  ...(input.group ? [`groups.${input.group}`] : []),
];

const tableStrings = (table: Table): string[] => [
  ...table.inputs.flatMap(fieldStrings),
  ...partiesOf(table).map((side) => `sides.${side}`),
  ...modifierIdsOf(table).map((id) => `modifiers.${id}.label`),
  ...table.legend.flatMap(({ code, orders }) => [
    `legend.${code}`,
    ...orders.map(({ say }) => `orders.${say}`),
  ]),
  ...table.requires.map(({ id }) => `requires.${id}`),
  ...table.specials.map(({ id }) => `specials.${id}`),
  ...table.followUps.map(({ id }) => `followUps.${id}`),
];

/** The strings that a game's data calls for, each with the keys that may give it. */
export function requiredStrings(game: Game): string[][] {
  const noteStrings = (id: string): string[] => [`notes.${id}.title`, `notes.${id}.text`];
  const general = [
    'title',
    ...game.notes.flatMap(({ id }) => noteStrings(id)),
    // A lone step is never named.
    ...(game.chain.length > 1 ? game.chain : []).map(({ id }) => `chain.${id}`),
    ...game.tables.map(({ id }) => `tables.${id}.name`),
    ...[...game.aids.values()].flatMap(({ strings = [] }) => strings),
  ];
  return [
    ...general.map((key) => [key]),
    ...game.tables.flatMap((table) =>
      tableStrings(table).map((key) => [key, `tables.${table.id}.${key}`]),
    ),
  ];
}
