import { readFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The checkout, or the installed package. */
export const PACKAGE = resolve(fileURLToPath(new URL('../..', import.meta.url)));

export const INSTALLED = PACKAGE.split(sep).includes('node_modules');

/** @returns {{ version: string, engines: { node: string } }} */
export function manifest() {
  return JSON.parse(readFileSync(join(PACKAGE, 'package.json'), 'utf8'));
}
