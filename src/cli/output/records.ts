/** The loader only reads. The commands keep what it has learnt of each translation. */
import { existsSync, readFileSync, realpathSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Content, Wording } from '../../core/book/model.ts';
import type { Trust } from '../../core/files/folder.ts';
import { recordFile, recordText } from '../../load/translations/record.ts';
import { BUNDLED, isInside, readFolder } from '../disk.ts';
import { Failure } from '../failure.js';
import { INSTALLED } from '../package.js';

const isIn = (path: string, folder: string): boolean =>
  isInside(realpathSync(path), realpathSync(folder));

/** Writes the whole record or nothing, and only if it has changed. */
export function saveRecord(root: string, wording: Wording): void {
  if (!wording.record) return;
  const [path, text] = [join(root, recordFile(wording)), recordText(wording.record)];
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
export function readAndRecord(root: string, trust: Trust): Content {
  const content = readFolder(root, trust);
  const wordings = content.games.flatMap((game) => [...game.wordings.values()]);
  if (wordings.length === 0 || (INSTALLED && isIn(content.root, BUNDLED))) return content;
  for (const wording of wordings) {
    try {
      saveRecord(content.root, wording);
    } catch {
      // A read-only folder is still checked, built and marked from the record that it has.
    }
  }
  return content;
}
