import { readdirSync } from 'node:fs';
import { sep } from 'node:path';
import type { Content } from '../load/model.ts';

/** The pages as Astro wrote them, for the steps that finish a build. */
export interface BuiltSite {
  dir: string;
  content: Content;
  /** With a slash at each end. */
  base: string;
  /** The public origin, when it is set. */
  origin?: string;
  log: (message: string) => void;
}

/** Every file of the site, relative to its folder, with `/` between names. */
export const filesOf = (dir: string): string[] =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) =>
      `${entry.parentPath}${sep}${entry.name}`
        .slice(dir.length)
        .split(sep)
        .filter(Boolean)
        .join('/'),
    )
    .sort();

/** A file's address from the site's root, as a browser asks for it. */
export const addressOf = (file: string): string =>
  new URL(`file:///${file.replace(/(^|\/)index\.html$/, '$1')}`).pathname.slice(1);
