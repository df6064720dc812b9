/** Where the built sites are, and the one way in which tests build one. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { start } from './command.ts';

const ROOT = join(import.meta.dirname, '../..');

export const DIST = join(ROOT, 'dist');
export const CLUB_BASE = '/club/rules/';
export const CLUB_ADDRESS = `https://example.org${CLUB_BASE}`;
export const PUBLISHED_ADDRESS = 'https://example.org/rules/';

/** sites.setup.ts says what each holds. A build is the dearest thing here, so add to one of these. */
export type SiteName = 'club' | 'first' | 'second' | 'coded' | 'drills' | 'published';

export const siteDir = (name: SiteName) => join(ROOT, 'node_modules/.cache/test-sites', name);

/** All that the command said as it built the site. */
export const buildLog = (name: SiteName) => readFileSync(`${siteDir(name)}.log`, 'utf8');

/** Starts `build` or `pdf` in a process of its own, as a user does. */
export const startBuild = (
  { command = 'build', content, out, flags = [] as string[] },
  options?: Parameters<typeof start>[2],
) =>
  start(
    process.execPath,
    [join(ROOT, 'src/cli/run.ts'), command, '--content', content, '--out', out, ...flags],
    options,
  );
