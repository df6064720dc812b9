import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The files under a folder, as relative paths with `/`. It follows links and skips dot names. */
export function listFiles(folder: string, above: string[] = []): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const real = realpathSync(folder);
  if (above.includes(real)) return [];
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.'))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return entry.isFile() || statSync(path, { throwIfNoEntry: false })?.isFile()
        ? [entry.name]
        : listFiles(path, [...above, real]).map((file) => `${entry.name}/${file}`);
    });
}
