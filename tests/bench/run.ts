/** `npm run bench`: builds our site and Starlight's, measures both, and prints medians and ratios. */
import { cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { filesOf } from '../support/folder.ts';
import { launchBrowser } from '../../src/cli/browser.ts';
import { serveSite } from '../../src/cli/server.ts';
import { temporaryFolder } from '../../src/cli/temporary.ts';
import { buildOurs, buildStarlight, multiplyContent } from './builds.ts';
import { keystrokesOn, loadOf, searchWeightOf, tapsOn, weightOf } from './pages.ts';
import { fillStarlight, installStarlight, STARLIGHT } from './starlight.ts';

const WIDGET = 'pl/east-front/combat/';
const COMBAT = `${WIDGET}?attack=13&defence=4&dice=6`;
const PLAIN = 'pl/east-front/rulings/';
const QUERIES = [
  'czy przygwozdzony czolg strzela',
  'utrzymanie inicjatwy',
  '1d2r',
  'przeprawa przez rzekę',
];

const { values } = parseArgs({
  options: { builds: { type: 'string', default: '3' }, loads: { type: 'string', default: '9' } },
});
const work = temporaryFolder().path;
const at = (...names: string[]) => join(work, ...names);
const percentile = (numbers: number[], share: number) =>
  numbers.toSorted((a, b) => a - b)[Math.ceil(numbers.length * share) - 1];

/** Takes turns between the two sites, so that a busy moment counts against both. */
async function medians(runs: string, ...measures: (() => Promise<Record<string, number>>)[]) {
  const samples = measures.map(() => []);
  for (let run = 0; run < Number(runs); run++)
    for (const [which, measure] of measures.entries()) samples[which].push(await measure());
  return samples.map((all) =>
    Object.fromEntries(
      Object.keys(all[0]).map((key) => [
        key,
        percentile(
          all.map((one) => one[key]),
          0.5,
        ),
      ]),
    ),
  );
}

const rows = [];
function report(measure: string, digits: number, ours: number, theirs?: number) {
  const ratio = theirs ? (ours / theirs).toFixed(2) : '';
  rows.push(
    `| ${measure} | ${ours.toFixed(digits)} | ${theirs?.toFixed(digits) ?? ''} | ${ratio} |`,
  );
}

function reportDelays(measure: string, times: number[]) {
  report(`${measure}, median, ms`, 0, percentile(times, 0.5));
  report('… 95th percentile, ms', 0, percentile(times, 0.95));
}

const pagesIn = (dir: string) => filesOf(dir).filter((file) => file.endsWith('.html')).length;

console.error(`Installing Starlight ${STARLIGHT} in a temporary folder…`);
installStarlight(at('starlight'));
for (const times of [1, 10]) {
  console.error(`Building ${times}× the content with each…`);
  const [content, site] = [at(`content-${times}`), at(`ours-${times}`)];
  multiplyContent(content, times);
  const [ours, theirs] = await medians(
    values.builds,
    () => buildOurs(content, site),
    () => {
      fillStarlight(at('starlight'), content, site);
      return buildStarlight(at('starlight'), at('starlight', `dist-${times}`));
    },
  );
  report(`Pages at ${times}×`, 0, pagesIn(site), pagesIn(at('starlight', `dist-${times}`)));
  report(`Build at ${times}×, s`, 1, ours.seconds, theirs.seconds);
  report(`Build at ${times}×, peak MB`, 0, ours.megabytes, theirs.megabytes);
}

console.error('Measuring in the browser…');
const browser = await launchBrowser();
for (const times of [1, 10]) {
  const [ours, theirs] = await Promise.all(
    [at(`ours-${times}`), at('starlight', `dist-${times}`)].map((dir) => serveSite({ dir })),
  );
  const both = (measure, path: string, runs = '1') =>
    medians(
      runs,
      ...[ours, theirs].map(
        ({ url }) =>
          () =>
            measure(browser, new URL(path, url).href),
      ),
    );
  const [widget, island] = await both(weightOf, WIDGET);
  const plain = await weightOf(browser, new URL(PLAIN, ours.url).href);
  report(`Page with a widget at ${times}×, kB`, 1, widget.all, island.all);
  report(`Page without one at ${times}×, kB`, 1, plain.all);
  report(`… of which JavaScript, kB`, 1, plain.script);
  report(
    `First search at ${times}×, kB`,
    1,
    (await searchWeightOf(browser, new URL(PLAIN, ours.url).href)).all,
  );
  reportDelays(
    `Keystroke to hits at ${times}×`,
    await keystrokesOn(browser, new URL(PLAIN, ours.url).href, QUERIES),
  );
  if (times === 1) {
    for (const [name, path] of [
      ['empty', WIDGET],
      ['filled from a link', COMBAT],
    ]) {
      const [our, their] = await both(loadOf, path, values.loads);
      report(`Largest paint, ${name}, ms`, 0, our.paint, their.paint);
      report(`Until the widget answers, ${name}, ms`, 0, our.answers, their.answers);
      report(`Layout shift, ${name}`, 3, our.shift, their.shift);
    }
    const entry = {
      at: 1.79e12,
      table: 'combat',
      inputs: { attack: '13', defence: '4', air: '1' },
      moment: { date: '1941-09', weather1: 'clear', weather2: 'clear' },
      dice: [6],
      rolled: false,
      result: 'D3',
    };
    for (const length of [0, 10_000]) {
      const log = Array.from({ length }, (_, id) => ({ ...entry, id: String(id) }));
      const times = [];
      for (let run = 0; run < 3; run++)
        times.push(...(await tapsOn(browser, new URL(WIDGET, ours.url).href, log)));
      reportDelays(`Tap to result, ${length} combats logged`, times);
    }
  }
  await Promise.all([ours.close(), theirs.close()]);
}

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
