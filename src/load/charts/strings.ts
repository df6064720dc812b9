import type { Chart } from '../../rules/charts.ts';

const options = (input: string, ids: string[]): string[] =>
  ids.map((id) => `inputs.${input}.options.${id}`);
const labels = (...inputs: string[]): string[] => inputs.map((id) => `inputs.${id}.label`);

/** The sentences of a budget name the thing that is spent, so they belong to the game. */
const BUDGET_WORDS = ['phase', 'spend', 'limits', 'leaves', 'forfeit'];
const BUDGET_INPUTS = ['months', 'weather1', 'weather2', 'box1', 'box2', 'flown', 'flown2'];

/** The game's strings that one chart uses, apart from its notes. */
export function stringsOfChart(chart: Chart): string[] {
  const own = (...keys: string[]): string[] =>
    ['name', ...keys].map((key) => `charts.${chart.id}.${key}`);
  const ids = (items: { id: string }[]): string[] => items.map(({ id }) => id);
  switch (chart.kind) {
    case 'allowance':
      return [
        ...own('result'),
        ...labels(chart.number.id, chart.choice.id),
        ...options(chart.choice.id, chart.choice.options),
      ];
    case 'grid':
      return [
        ...own(...chart.columns.map((column) => `columns.${column}`)),
        ...labels(chart.by),
        ...options(chart.by, ids(chart.rows)),
      ];
    case 'budget':
      return [
        ...own(...BUDGET_WORDS),
        ...labels(chart.side.id, chart.date.id, chart.phase.id, ...BUDGET_INPUTS),
        ...[chart.side, chart.phase].flatMap((input) => options(input.id, input.options)),
        ...options('months', ids(chart.seasons)),
        ...options('weather', chart.weathers),
      ];
    case 'scraps':
      return [
        ...own(),
        ...options('months', ids(chart.seasons)),
        ...chart.seasons.flatMap(({ headings, rows }) => [
          ...options('weather', headings.flat()),
          ...options(
            chart.side,
            rows.map(({ side }) => side),
          ),
        ]),
      ];
  }
}
