import { dataOf, type LoadedChart } from '../../core/book/aid.ts';
import type { Words } from '../../core/i18n/translator.ts';
import type { GameContext } from '../context.ts';

/** A chart with its strings in the page's language, where its own `charts.<id>.name` is `chart.name`. */
export function wordedChart<Chart extends { id: string }>(
  { game, t }: GameContext,
  aid: string,
  id: string,
  groups: (chart: Chart) => string[] = () => [],
): { chart: Chart; words: Words } {
  const found = dataOf<{ charts: LoadedChart<Chart>[] }>(game, aid).charts.find(
    ({ chart }) => chart.id === id,
  );
  if (!found) throw new Error(`There is no chart "${game.id}/${id}".`);

  const { chart, strings, notes } = found;
  const keys = ['chart', 'standing', ...strings, ...notes.map((note) => `notes.${note.id}`)];
  const renamed = Object.entries(t.pick([...keys, ...groups(chart)]).strings).map(([key, text]) => [
    key.replace(`charts.${id}.`, 'chart.'),
    text,
  ]);
  return { chart, words: { lang: t.lang, strings: Object.fromEntries(renamed) } };
}
