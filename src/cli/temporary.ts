import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export interface Temporary {
  path: string;
  remove: () => void;
}

const pending = new Set<() => void>();
process.on('exit', () => pending.forEach((remove) => remove()));

/** A new folder that is removed at exit, if not before. */
export function temporaryFolder(prefix: string = join(tmpdir(), 'vademecum-')): Temporary {
  // Vite compares real paths, and on macOS the temporary folder lies behind a link.
  const path = realpathSync(mkdtempSync(prefix));
  const remove = (): void => {
    pending.delete(remove);
    rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  };
  pending.add(remove);
  return { path, remove };
}
