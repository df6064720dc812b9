import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Files } from './table-files.ts';

/** Fills a draft: an empty folder in which files can be checked before they reach the author's. */
export function writeDraft(draft: string, files: Files): void {
  for (const [file, text] of files) {
    mkdirSync(dirname(join(draft, file)), { recursive: true });
    writeFileSync(join(draft, file), text);
  }
}
