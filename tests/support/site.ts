import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { buildSite, type BuildOptions } from '../../src/cli/build-site.ts';
import { serveSite } from '../../src/cli/server.ts';
import { temporaryFolder } from '../../src/cli/temporary.ts';

/** A temporary folder with these files, over a copy of another folder if one is given. */
export function folderWith(files: Record<string, string | Uint8Array> = {}, copyOf?: string) {
  const folder = temporaryFolder();
  if (copyOf) cpSync(copyOf, folder.path, { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder.path, name)), { recursive: true });
    writeFileSync(join(folder.path, name), text);
  }
  return folder;
}

/**
 * Builds a content folder into a temporary site and serves it; `url` ends in the base. A build is
 * slow, so call this once, in a `beforeAll` with a long timeout, and `close` it afterwards.
 */
export async function buildAndServe(options: Omit<BuildOptions, 'out'> = {}) {
  const { path: dir, remove } = temporaryFolder();
  const { base } = await buildSite({ ...options, out: dir });
  const { url, close } = await serveSite({ dir, base });
  return { url, dir, close: () => close().then(remove) };
}
