/** A player's game as a content folder, which a club can check and build. */
import { strToU8, zipSync } from 'fflate';
import type { Translator } from '../../core/i18n/translator.ts';
import { freeId } from '../../core/importer/words.ts';
import { draftGame } from '../../core/workshop/draft.ts';
import type { OwnGame } from '../../core/workshop/format.ts';
import { chartName, gameName, ownWords } from '../../core/workshop/words.ts';
import { gameFiles, tableFiles, type Draft } from '../../load/starter/table-files.ts';

/** The addresses that a site and its aids have a use for. */
const TAKEN =
  'index search saved workshop sheet book log practice glossary changes turn notes bookmarks';

/** Each chart takes its name for its id, since that is now its address. */
export function folderOf(game: OwnGame, t: Translator): Draft {
  // Its notes now speak to a site's readers.
  const words = {
    ...ownWords(t),
    edgesText: t('starter.edgesText'),
    assumed: t('starter.assumed'),
  };
  const taken = new Set(TAKEN.split(' '));
  const title = gameName(game, words);
  const target = { game: freeId(title, new Set(taken)), lang: t.lang };
  const ids = new Map(
    game.charts.map((chart) => [chart.id, freeId(chartName(chart, words), taken)]),
  );
  const charts = game.charts.map((chart) => ({
    ...chart,
    id: ids.get(chart.id) ?? '',
    name: chartName(chart, words),
    ...(chart.kind === 'grid' && {
      leads: chart.leads.map((lead) => ({ ...lead, chart: ids.get(lead.chart) ?? '' })),
    }),
  }));
  return new Map([
    ...gameFiles(target, words, title, [...ids.values()]),
    ...draftGame({ ...game, charts }, words).flatMap((draft) => [
      ...tableFiles(draft, target, words),
    ]),
  ]);
}

export const zipOf = (game: OwnGame, t: Translator): Uint8Array<ArrayBuffer> =>
  zipSync(
    Object.fromEntries(
      [...folderOf(game, t)].map(([path, text]) => [`content/${path}`, strToU8(text)]),
    ),
  ) as Uint8Array<ArrayBuffer>;
