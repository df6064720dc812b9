import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { temporaryFolder } from '../../src/cli/temporary.ts';

/** Goes when the process ends. */
let root: string | undefined;

/** A temporary folder with these files, over a copy of another folder if one is given. */
export function folderWith(files: Record<string, string | Uint8Array> = {}, copyOf?: string) {
  root ??= temporaryFolder().path;
  const path = mkdtempSync(join(root, 'test-'));
  const folder = { path, remove: () => rmSync(path, { recursive: true, force: true }) };
  if (copyOf) cpSync(copyOf, folder.path, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder.path, name)), { recursive: true });
    writeFileSync(join(folder.path, name), text);
  }
  return folder;
}

/** Every file below a folder, in order, with `/` between names. */
export const filesOf = (dir: string) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(dir, join(parentPath, name)).replaceAll(sep, '/'))
    .sort();
