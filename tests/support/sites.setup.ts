/** Builds the sites that the browser tests share. `--no-deps` takes those of the last run. */
import { rmSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { BUNDLED, PROCEDURES } from './content.ts';
import { clubContent, codedContent, trialsContent } from './site-contents.ts';
import {
  CLUB_ADDRESS,
  CLUB_BASE,
  PUBLISHED_ADDRESS,
  siteDir,
  startBuild,
  type SiteName,
} from './sites.ts';

test.describe.configure({ timeout: 600_000 });

async function build(name: SiteName, how: Omit<Parameters<typeof startBuild>[0], 'out'>) {
  const out = siteDir(name);
  rmSync(out, { recursive: true, force: true });
  const running = startBuild({ ...how, out });
  const { code, output } = await running.ended;
  expect(code, output).toBe(0);
  expect(running.printed(), 'progress goes to stderr').toMatch(/^Built \d+ pages into /);
  writeFileSync(`${out}.log`, output);
}

test('club: several authors’ games, under a base', () =>
  build('club', { content: clubContent(), flags: ['--site', CLUB_ADDRESS.slice(0, -1)] }));

// At the same time, so that tests/cli/build.spec.ts can see that they are not mixed up.
test('first and second: two versions of one small site', () =>
  Promise.all([
    build('first', { content: trialsContent('first') }),
    build('second', { content: trialsContent('second') }),
  ]));

test('coded: an author’s own code, under a base, with PDFs', () =>
  build('coded', {
    command: 'pdf',
    content: codedContent(),
    flags: ['--allow-code', '--base', CLUB_BASE],
  }));

test('drills: every kind of procedure', () => build('drills', { content: PROCEDURES }));

test('published: the bundled games with an address and PDFs', { tag: '@slow' }, () =>
  build('published', { content: BUNDLED, flags: ['--site', PUBLISHED_ADDRESS, '--pdf'] }),
);
