/** The loader only reads. The commands keep what it has learnt of each translation. */
import { existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { BUNDLED } from '../../load/bundled.ts';
import { readContent } from '../../load/content.ts';
import { isInside } from '../../load/files/folder.ts';
import type { Content } from '../../load/model.ts';
import type { Edition } from '../../load/text/edition.ts';
import { recordFile, recordText } from '../../load/text/fingerprints.ts';
import { Failure } from '../failure.js';
import { INSTALLED } from '../package.js';

const isIn = (path: string, folder: string): boolean =>
  isInside(realpathSync(path), realpathSync(folder));

/** Writes the whole record or nothing, and only if it has changed. */
export function saveRecord(root: string, edition: Edition): void {
  if (!edition.record) return;
  const [path, text] = [join(root, recordFile(edition)), recordText(edition.record)];
  const exists = existsSync(path);
  if (exists && readFileSync(path, 'utf8').replaceAll('\r\n', '\n') === text) return;
  if (!isIn(dirname(path), root) || (exists && !isIn(path, root)))
    throw new Failure(`${path} was not written, since a link leads it out of ${root}.`);
  const draft = join(dirname(path), '.translated.json.new');
  try {
    rmSync(draft, { force: true });
    writeFileSync(draft, text, { flag: 'wx' });
    renameSync(draft, path);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new Failure(
      `${path} could not be written (${code}). Check its folder's permissions and the disk's space.`,
    );
  }
}

/** Reads a content folder, and records the translations that are new or have changed. */
export function readAndRecord(...args: Parameters<typeof readContent>): Content {
  const content = readContent(...args);
  const editions = content.games.flatMap((game) => [...game.editions.values()]);
  if (editions.length === 0 || (INSTALLED && isIn(content.root, BUNDLED))) return content;
  for (const edition of editions) {
    try {
      saveRecord(content.root, edition);
    } catch {
      // A read-only folder is still checked, built and marked from the record that it has.
    }
  }
  return content;
}
