/** The one way in which tests load content. */
import { join } from 'node:path';
import { AIDS } from '../../src/aids/list.ts';
import { openBundled, openFolder } from '../../src/cli/disk.ts';
import { dataOf, type LoadedChart } from '../../src/core/book/aid.ts';
import { readContent } from '../../src/load/content.ts';

export { loadTable } from '../../src/cli/library.ts';

export const BUNDLED = join(import.meta.dirname, '../../content');
export const MECHANICS = join(import.meta.dirname, '../fixtures/mechanics');
export const PROCEDURES = join(import.meta.dirname, '../fixtures/procedures');

/** `bundled` names the folder that is held to the rules of the bundled games. */
export const loadContent = (
  root: string,
  { bundled, ...trust }: { allowCode?: boolean; bundled?: string } = {},
) =>
  readContent(
    openFolder(root, trust),
    bundled ? openFolder(bundled, {}, ['locales', 'starter']) : openBundled(),
    AIDS,
  );

let bundled: ReturnType<typeof loadContent> | undefined;

/** Read once and shared between test files, so it is not to be changed. */
export const bundledContent = () => (bundled ??= loadContent(BUNDLED));

export const bundledGame = (id: string) => bundledContent().games.find((game) => game.id === id)!;

export const chartsOf = (game: string, aid: string) =>
  dataOf<{ charts: LoadedChart<never>[] }>(bundledGame(game), aid).charts.map(({ chart }) => chart);
