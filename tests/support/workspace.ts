import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { AIDS } from '../../src/aids/list.ts';
import { openBundled } from '../../src/cli/disk.ts';
import { formatFault } from '../../src/core/files/faults.ts';
import { starterFiles } from '../../src/load/starter/new-folder.ts';
import { BUNDLED, loadContent } from './content.ts';
import { folderWith } from './folder.ts';

/** Test charts are written with | for a tab. */
export const tabbed = (...lines) => lines.join('\n').replaceAll('|', '\t');

/** A folder to edit, with helpers whose paths start at `under`. */
export function workspace(fill: (root: string) => void = () => {}, under = '') {
  const root = folderWith().path;
  fill(root);
  const path = (file) => join(root, under, file);
  const read = (file) => readFileSync(path(file), 'utf8');
  const write = (file, data) => {
    mkdirSync(dirname(path(file)), { recursive: true });
    writeFileSync(path(file), data);
    return path(file);
  };
  const edit = (file, from, to) => {
    const changed = read(file).replace(from, () => to);
    if (changed === read(file)) throw new Error(`${file} does not hold ${from}`);
    write(file, changed);
  };
  const faults = (options = {}) =>
    loadContent(root, options).faults.map((fault) =>
      formatFault(fault).replaceAll(`${under}/`, '').replace('\n ', ''),
    );
  return { root, path, read, write, edit, faults };
}

/** What `vademecum new` makes, for tests that go by the times of its files. */
export const freshStarter = (...languages: string[]) =>
  workspace((root) => {
    for (const [file, text] of starterFiles(
      languages.length ? languages : ['en'],
      openBundled(),
      AIDS,
    )) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), text);
    }
  }, 'games/two-rivers');

const started = new Map<string, string>();

/** A copy of the same, which is far cheaper. */
export function starter(...languages: string[]) {
  const key = languages.join();
  if (!started.has(key)) started.set(key, freshStarter(...languages).root);
  return copyOf(started.get(key), 'games/two-rivers');
}

export const copyOf = (folder, under) =>
  workspace((root) => cpSync(folder, root, { recursive: true }), under);

/** The errors in a bundled game once one of its files is edited. */
export function faultsAfterEdit(game: string, file: string, from: string, to: string) {
  const under = `games/${game}`;
  const folder = workspace(
    (root) => cpSync(join(BUNDLED, under), join(root, under), { recursive: true }),
    under,
  );
  folder.edit(file, from, to);
  return loadContent(folder.root).faults.filter(({ severity }) => severity === 'error');
}
