import { partiesOf } from '../../rules/legend.ts';
import { modifierIdsOf } from '../../rules/modifiers.ts';
import type { Input, Table } from '../../rules/types.ts';
import { chartStrings } from '../charts.ts';
import { exampleStrings } from '../examples.ts';
import type { Game } from '../model.ts';
import { sequenceStrings } from '../sequence.ts';
import { sheetStrings } from '../sheet.ts';

const inputStrings = (input: Input): string[] => [
  `inputs.${input.id}.label`,
  ...(input.type === 'choice'
    ? input.options.map((option) => `inputs.${input.id}.options.${option}`)
    : []),
  ...(input.group ? [`groups.${input.group}`] : []),
];

const tableStrings = (table: Table): string[] => [
  ...table.inputs.flatMap(inputStrings),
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
    ...game.chain.map(({ id }) => `chain.${id}`),
    ...game.tables.map(({ id }) => `tables.${id}.name`),
    ...[sequenceStrings, chartStrings, exampleStrings, sheetStrings].flatMap((keysOf) =>
      keysOf(game),
    ),
  ];
  return [
    ...general.map((key) => [key]),
    ...game.tables.flatMap((table) =>
      tableStrings(table).map((key) => [key, `tables.${table.id}.${key}`]),
    ),
  ];
}
