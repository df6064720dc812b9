import { listOf, type Fault } from '../files/faults.ts';
import type { Folder } from '../files/folder.ts';
import type { Game } from '../model.ts';
import type { Page } from '../page/page.ts';
import { anchorsOf } from './components.ts';

/** A page and its original have the same anchors and components, so that links work in both. */
export function checkTwin(
  folder: Folder,
  game: Game,
  page: Page,
  original: Page,
  severity: Fault['severity'],
): void {
  const partsOf = (each: Page): string[] => [
    ...anchorsOf(game, each).map((id) => `#${id}`),
    ...each.components.map(({ name, props }) => `<${[name, ...Object.values(props)].join(' ')}>`),
  ];
  for (const [lacking, having] of [
    [page, original],
    [original, page],
  ] as const) {
    const own = partsOf(lacking);
    const missing = partsOf(having).filter((part) => !own.includes(part));
    if (missing.length > 0) {
      folder.report(
        { file: lacking.file },
        `This page lacks ${listOf(missing)}, which ${having.file} has.`,
        'Give every language the same anchors and components.',
        severity,
      );
    }
  }
}
