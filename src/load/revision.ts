import { createHash } from 'node:crypto';
import type { Folder } from './files/folder.ts';

const filesUnder = (folder: Folder, path: string): string[] => [
  ...['.yaml', '.tsv', '.mdx'].flatMap((ending) =>
    folder.names(path, ending).map((name) => `${path}/${name}${ending}`),
  ),
  ...folder.folders(path).flatMap((name) => filesUnder(folder, `${path}/${name}`)),
];

/** Names the state of a folder's content, the same on every machine and at every date. */
export function revisionOf(folder: Folder, path: string): string {
  const texts = filesUnder(folder, path).map((file) => [
    file,
    folder.text(file)?.replaceAll('\r\n', '\n'),
  ]);
  return createHash('sha256').update(JSON.stringify(texts)).digest('hex').slice(0, 7);
}
