import type { Game } from '../../core/book/model.ts';
import type { Folder } from '../../core/files/folder.ts';
import type { Strings } from '../../core/i18n/strings.ts';
import { inputStrings } from '../../core/tables/sentences/labels.ts';
import { partStrings } from '../../core/tables/sentences/strings.ts';
import { isGrid, stepsOf } from '../../core/tables/steps/list.ts';
import { tablesIn } from '../../core/tables/steps/parts.ts';
import type { Input, Table } from '../../core/tables/types.ts';

const fieldStrings = (input: Input): string[] => [
  ...inputStrings(input.id, input.type === 'choice' ? input.options : []),
  ...(input.group ? [`groups.${input.group}`] : []),
];

const tableStrings = (table: Table): string[] => [
  ...table.inputs.flatMap(fieldStrings),
  ...partStrings(table),
  ...table.legend.flatMap(({ code, orders }) => [
    `legend.${code}`,
    ...orders.map(({ say }) => `orders.${say}`),
  ]),
  ...stepsOf(table).flatMap((step) => (isGrid(step) && step.name ? `grids.${step.name}.name` : [])),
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
      tableStrings(table).map((key) => [
        key,
        ...tablesIn(table).map(({ id }) => `tables.${id}.${key}`),
      ]),
    ),
  ];
}

/** Tables that lead to one another answer on one screen, where a key can have only one text. */
export function checkJoinedStrings(folder: Folder, { tables }: Game, strings: Strings): void {
  const find = (key: string): ReturnType<Strings['get']> =>
    strings.get(key) ?? strings.get(`${key}_other`);
  for (const joined of tables.map(tablesIn).filter((each) => each[1]))
    for (const user of joined)
      for (const key of [
        ...tableStrings(user),
        ...user.legend.map(({ code }) => `names.${code}`),
      ]) {
        const meant = find(`tables.${user.id}.${key}`) ?? find(key);
        for (const other of joined) {
          const found = find(`tables.${other.id}.${key}`);
          if (meant && found && found.text !== meant.text)
            folder.report(
              found.place,
              `"${key}" has other words in the table "${user.id}", and one result can pass through both tables.`,
              'If it means the same in both, give it the same words. If not, give one of them another id or code.',
            );
        }
      }
}
