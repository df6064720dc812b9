/** The bundled games, as they are and ten times over. */
import type { Browser } from '@playwright/test';
import { serveSite } from '../../src/cli/server.ts';
import { filesOf } from '../support/folder.ts';
import { buildOurs, buildStarlight, multiplyContent } from './builds.ts';
import { keystrokesOn, loadOf, pasteInto, searchWeightOf, tapsOn, weightOf } from './pages.ts';
import { at, medians, report, reportDelays } from './report.ts';
import { fillStarlight } from './starlight.ts';

const WIDGET = 'pl/east-front/combat/';
const COMBAT = `${WIDGET}?attack=13&defence=4&dice=6`;
const PLAIN = 'pl/east-front/rulings/';
const QUERIES = [
  'czy przygwozdzony czolg strzela',
  'utrzymanie inicjatwy',
  '1d2r',
  'przeprawa przez rzekę',
];

const pagesIn = (dir: string) => filesOf(dir).filter((file) => file.endsWith('.html')).length;

export async function buildGames(builds: string) {
  for (const times of [1, 10]) {
    console.error(`Building ${times}× the content with each…`);
    const [content, site] = [at(`content-${times}`), at(`ours-${times}`)];
    multiplyContent(content, times);
    const [ours, theirs] = await medians(
      builds,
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
}

export async function browseGames(browser: Browser, loads: string) {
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
        const [our, their] = await both(loadOf, path, loads);
        report(`Largest paint, ${name}, ms`, 0, our.paint, their.paint);
        report(`Until the widget answers, ${name}, ms`, 0, our.answers, their.answers);
        report(`Layout shift, ${name}`, 3, our.shift, their.shift);
      }
      const [workshop] = await medians(loads, () => pasteInto(browser, `${ours.url}pl/workshop/`));
      report('Workshop, kB', 1, workshop.kilobytes);
      report('… until its box is there, ms', 0, workshop.opens);
      report('… from a paste to its resolver, ms', 0, workshop.resolves);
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
}
