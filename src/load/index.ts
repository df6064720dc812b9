/** The `vademecum/load` library, for Node. */
import type { Table } from '../rules/types.ts';
import { BUNDLED } from './bundled.ts';
import { ContentError, throwErrors } from './files/faults.ts';
import { Folder } from './files/folder.ts';
import { suggest } from './files/suggest.ts';
import { readGameData } from './game.ts';

export { ContentError, type Fault } from './files/faults.ts';

/** Loads `game/table`. Rejects with a `ContentError` that lists the faults in its files. */
export async function loadTable(name: string, contentFolder: string = BUNDLED): Promise<Table> {
  // A table is only read: nothing of the folder is run or published.
  const folder = new Folder(contentFolder, { allowCode: true });
  const known = folder
    .folders('games')
    .flatMap((game) =>
      folder.names(`games/${game}/tables`, '.yaml').map((table) => `${game}/${table}`),
    );
  const [game = '', id] = name.split('/');
  const table =
    known.includes(name) && readGameData(folder, game)?.tables.find((each) => each.id === id);
  throwErrors(
    folder.faults.filter(
      ({ file }) => !file.includes('/tables/') || file.includes(`/tables/${id}.`),
    ),
  );
  if (table) return table;
  throw new ContentError([
    {
      file: contentFolder,
      severity: 'error',
      found: `There is no table "${name}".`,
      mend: suggest(name, known),
    },
  ]);
}
