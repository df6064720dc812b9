/** The `vademecum/load` library, for Node. */
import { ContentError, throwErrors } from '../core/files/faults.ts';
import { suggest } from '../core/files/suggest.ts';
import { tablesIn } from '../core/tables/steps/parts.ts';
import type { Table } from '../core/tables/types.ts';
import { readGameData } from '../load/game.ts';
import { BUNDLED, openFolder } from './disk.ts';

export { ContentError, type Fault } from '../core/files/faults.ts';

/** Loads `game/table`. Rejects with a `ContentError` that lists the faults in its files. */
export async function loadTable(name: string, contentFolder: string = BUNDLED): Promise<Table> {
  // A table is only read: nothing of the folder is run or published.
  const folder = openFolder(contentFolder, { allowCode: true });
  const known = folder
    .folders('games')
    .flatMap((game) =>
      folder.names(`games/${game}/tables`, '.yaml').map((table) => `${game}/${table}`),
    );
  const [game = '', id] = name.split('/');
  const table =
    known.includes(name) && readGameData(folder, game)?.tables.find((each) => each.id === id);
  // One that could not be read may owe that to any table that it leads to.
  const isOwn = (file: string): boolean =>
    table
      ? tablesIn(table).some((each) => file.includes(`/tables/${each.id}.`))
      : known.includes(name);
  throwErrors(folder.faults.filter(({ file }) => !file.includes('/tables/') || isOwn(file)));
  if (table) return table;
  throw new ContentError([
    {
      file: contentFolder,
      severity: 'error',
      ...(known.length > 0
        ? { found: `There is no table "${name}".`, mend: suggest(name, known) }
        : {
            found: 'This is not a content folder with tables.',
            mend: 'Give the folder that holds games/.',
          }),
    },
  ]);
}
