/** `npm run bench`: builds our site and Starlight's, measures both, and prints medians and ratios. */
import { cpus, totalmem } from 'node:os';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { launchBrowser } from '../../src/cli/browser.ts';
import { countChances } from './chances.ts';
import { findRules } from './finding.ts';
import { browseGames, buildGames } from './games.ts';
import { at, rows } from './report.ts';
import { browseBook, buildBook } from './scale.ts';
import { installStarlight, STARLIGHT } from './starlight.ts';

const { values } = parseArgs({
  options: {
    book: { type: 'boolean' },
    chances: { type: 'boolean' },
    find: { type: 'string' },
    builds: { type: 'string', default: '3' },
    loads: { type: 'string', default: '9' },
  },
});

if (values.chances) {
  console.log(await countChances());
  process.exit();
}

if (values.find) {
  await findRules(resolve(values.find));
  process.exit();
}

console.error(`Installing Starlight ${STARLIGHT} in a temporary folder…`);
installStarlight(at('starlight'));
if (!values.book) await buildGames(values.builds);
await buildBook(values.builds);

// Only now, since a build's memory is that of all that this process has started.
console.error('Measuring in the browser…');
const browser = await launchBrowser();
if (!values.book) await browseGames(browser, values.loads);
await browseBook(browser);

const machine = `${cpus().length} × ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(
  `${machine}; Node ${process.versions.node}; Chromium ${browser.version()}; Starlight ${STARLIGHT}\n`,
);
console.log(
  ['| Measure | Vademecum | Starlight | Ratio |', '| --- | ---: | ---: | ---: |', ...rows].join(
    '\n',
  ),
);
await browser.close();
if (!values.book) console.log(`\n${await countChances()}`);
