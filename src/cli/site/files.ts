import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** The files under a folder, as relative paths with `/`. It follows links and skips dot names. */
export function listFiles(folder: string, above: string[] = []): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  const real = realpathSync(folder);
  if (above.includes(real)) return [];
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) =>
      statSync(join(folder, name), { throwIfNoEntry: false })?.isFile()
        ? [name]
        : listFiles(join(folder, name), [...above, real]).map((file) => `${name}/${file}`),
    );
}
