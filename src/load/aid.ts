/** How an aid takes part in loading. The loader is handed the aids, and names none. */
import { z } from 'zod';
import type { ComponentSpec, GameAid } from '../core/book/aid.ts';
import { idsOf, pageOf, type Game } from '../core/book/model.ts';
import { under, type Complain } from '../core/files/faults.ts';
import { Folder } from '../core/files/folder.ts';
import { expectKnown } from '../core/files/suggest.ts';
import { readYaml } from '../core/files/yaml.ts';
import type { Note } from '../core/tables/types.ts';
import { checkSlug } from './game.ts';

/** The schema of one `kind` of file. */
type Kind = z.ZodObject<{ kind: z.ZodLiteral<string> }>;

/** What compiles a file needs beside its data. */
export interface FileScope {
  /** The file's name. */
  id: string;
  game: Game;
  complain: Complain;
}

/** @public The declarations of the aids name it. */
export interface AidContext {
  folder: Folder;
  /** It has the aids that come earlier in the list. */
  game: Game;
  /** The game's sound files of this kind. */
  filesOf: <Schema extends Kind>(kind: Schema) => [z.output<Schema>, FileScope][];
  /** The names of the files in a folder that are too faulty to have a kind. */
  unreadIn: (folder: string) => string[];
}

/** The default export of an aid's load.ts. */
export interface Aid {
  /** The name of its folder. */
  id: string;
  /** The schemas of its own files, by the name that editors know them under. */
  schemas?: Record<string, z.ZodType>;
  /** The kinds of file that it reads in a game's folders, such as `charts`. Aids may share a folder. */
  kinds?: Record<string, Kind[]>;
  /** No MDX page may take its id. */
  reserved?: boolean;
  /** Then an MDX file of that name is a text for the aid's own page, and no chapter. */
  takesText?: boolean;
  read: (context: AidContext) => GameAid;
}

/** The schema of the files in each folder that the aids read. */
export function folderSchemas(aids: Aid[]): Map<string, z.ZodType<{ kind: string }>> {
  const folders = new Set(aids.flatMap(({ kinds = {} }) => Object.keys(kinds)));
  return new Map(
    [...folders].map((folder) => {
      const kinds = aids.flatMap((aid) => aid.kinds?.[folder] ?? []) as [Kind, ...Kind[]];
      const names = kinds.map(({ shape }) => shape.kind.value).join(', ');
      const mend = `Use kind: ${names.replace(/, (\w+)$/, ' or $1')}`;
      return [folder, z.discriminatedUnion('kind', kinds, mend)];
    }),
  );
}

export const reservedPages = (aids: Aid[]): string[] => [
  ...aids.flatMap(({ id, reserved }) => (reserved ? id : [])),
  'search',
];

export const takesText = (aids: Aid[], slug: string): boolean =>
  aids.some((aid) => aid.id === slug && aid.takesText);

export function readAids(folder: Folder, game: Game, aids: Aid[]): void {
  const files = [...folderSchemas(aids)].flatMap(([name, schema]) =>
    folder.names(`games/${game.id}/${name}`, '.yaml').map((id) => {
      const path = `games/${game.id}/${name}/${id}.yaml`;
      const file = checkSlug(folder, path, id) ? readYaml(folder, path, schema) : undefined;
      return { name, id, file };
    }),
  );
  for (const { id, kinds = {}, read } of aids) {
    const filesOf = <Schema extends Kind>(kind: Schema): [z.output<Schema>, FileScope][] =>
      files.flatMap(({ name, id, file }) =>
        kinds[name]?.includes(kind) && file?.data.kind === kind.shape.kind.value
          ? [[file.data as z.output<Schema>, { id, game, complain: file.complain }]]
          : [],
      );
    const unreadIn = (wanted: string): string[] =>
      idsOf(files.filter(({ name, file }) => name === wanted && !file));
    game.aids.set(id, read({ folder, game, filesOf, unreadIn }));
  }
}

/** A page too faulty to read has been reported already. */
export const isUnread = (folder: Folder, game: Game, slug: string): boolean =>
  !pageOf(game, game.original, slug) && folder.has(`games/${game.id}/${game.original}/${slug}.mdx`);

export function findNote(
  { game, complain }: FileScope,
  id: string | undefined,
  ...path: PropertyKey[]
): Note | undefined {
  const known = game.notes.map((note) => note.id);
  if (id !== undefined) expectKnown(under(complain, ...path), 'note', id, known);
  return game.notes.find((note) => note.id === id);
}

/** A component that shows one of these examples. A faulty one has been reported already, so it may be named too. */
export const exampleComponent = (
  files: [unknown, FileScope][],
  unreadIn: AidContext['unreadIn'],
): ComponentSpec => ({
  prop: { name: 'example', choices: [...files.map(([, { id }]) => id), ...unreadIn('examples')] },
  isComment: true,
});

type Figure = string | number | undefined | readonly (string | number)[];

const shown = (figure: Figure): string =>
  (Array.isArray(figure) ? figure.join(', ') : String(figure ?? '')) || 'none';

/** Complains of each figure that the rules give otherwise than the example says. */
export function compareExpected<Name extends string>(
  complain: Complain,
  expected: Partial<Record<Name, Figure>>,
  found: Record<Name, Figure>,
): void {
  for (const name of Object.keys(found) as Name[]) {
    const [wanted, given] = [shown(expected[name]), shown(found[name])];
    if (wanted === given) continue;
    complain(
      [name],
      `The example expects ${name}: ${wanted}, but the rules give ${given}.`,
      'Work it through on the printed chart, then mend the example or the table.',
    );
  }
}
