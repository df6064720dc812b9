import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import type { Content } from '../../core/book/model.ts';

/** What gives each file of a site, by its path with `/` between names. */
export type SiteFiles = Map<string, () => Buffer | string>;

/** A site on its way out of a build. */
export interface BuiltSite {
  /** Where Astro wrote the pages. */
  dir: string;
  /** The steps add to these. Search alone makes thousands, which are better written only once. */
  files: SiteFiles;
  content: Content;
  /** With a slash at each end. */
  base: string;
  /** The public origin, when it is set. */
  origin?: string;
  log: (message: string) => void;
}

export const filesIn = (dir: string): SiteFiles =>
  new Map(
    readdirSync(dir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => join(parentPath, name))
      .map((path) => [relative(dir, path).replaceAll(sep, '/'), () => readFileSync(path)]),
  );

/** A file's address from the site's root, as a browser asks for it. */
export const addressOf = (file: string): string =>
  new URL(`file:///${file.replace(/(^|\/)index\.html$/, '$1')}`).pathname.slice(1);
