import type { Words } from '../i18n/translator.ts';
import { stringsOfChart } from '../load/charts/strings.ts';
import type { Game } from '../load/model.ts';
import { notesOf, type Chart } from '../rules/charts.ts';
import { translatorOf } from './context.ts';

/** A chart with its strings in one language, where its own `charts.<id>.name` is `chart.name`. */
export function chartKitOf(
  lang: string,
  game: Game,
  id: string,
  groups: string[] = [],
): { chart: Chart; words: Words } {
  const chart = game.charts.find((each) => each.id === id);
  if (!chart) throw new Error(`There is no chart "${game.id}/${id}".`);
  const { strings } = translatorOf(lang, game).pick([
    'chart',
    'standing',
    ...stringsOfChart(chart),
    ...notesOf(chart).map((note) => `notes.${note.id}`),
    ...groups,
  ]);
  const renamed = Object.entries(strings).map(([key, text]) => [
    key.replace(`charts.${id}.`, 'chart.'),
    text,
  ]);
  return { chart, words: { lang, strings: Object.fromEntries(renamed) } };
}
