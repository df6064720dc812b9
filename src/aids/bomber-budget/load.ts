/** Something to spend over the two phases of a turn, such as bombers: its chart, its counter and its examples. */
import { DAGGER, type ComponentSpec, type LoadedChart } from '../../core/book/aid.ts';
import { idsOf } from '../../core/book/model.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { BOXES, SPENT, WEATHER, type BudgetChart } from '../../core/play/budget.ts';
import { inputStrings } from '../../core/tables/sentences/labels.ts';
import { exampleComponent, type Aid } from '../../load/aid.ts';
import { chartAid, chartNotes, chartStrings } from '../../load/charts.ts';
import { passageOfBeat, type Beat } from '../../ui/stepper/beats.ts';
import { weatherLabel, type ScrapsChart } from './chart.ts';
import { budgetSchema, compileBudget, compileScraps, scrapsSchema } from './compile.ts';
import { budgetBeats } from './example/beats.ts';
import { budgetExampleSchema, compileBudgetExample } from './example/compile.ts';

/** The sentences of a budget name the thing that is spent, so they belong to the game. */
const SENTENCES = ['phase', 'spend', 'limits', 'leaves', 'forfeit'];

const optionStrings = (input: string, options: string[]): string[] =>
  inputStrings(input, options).slice(1);

const linesOf = (t: Translator, { side, seasons, unconfirmed }: BudgetChart): string[] =>
  seasons.flatMap(({ id, weather, rows }) =>
    rows.map(({ side: whose, year, boxes, confirmed }) => {
      const doubt = unconfirmed && !confirmed ? ` (${t(`standing.${unconfirmed.standing}`)})` : '';
      return [
        `${t(`inputs.${side.id}.options.${whose}`)} ${year}`,
        t(`inputs.months.options.${id}`),
        `${weatherLabel(t, weather)}: ${boxes.join('/')}${doubt}`,
      ].join('\t');
    }),
  );

function loadedBudget(chart: BudgetChart): LoadedChart<BudgetChart> {
  const { id, side, date, phase, seasons } = chart;
  return {
    chart,
    strings: [
      ...chartStrings(id, ...SENTENCES),
      ...[side, phase].flatMap((input) => inputStrings(input.id, input.options)),
      ...[date.id, ...WEATHER, ...BOXES, ...SPENT].flatMap((input) => inputStrings(input)),
      ...inputStrings('months', idsOf(seasons)),
      ...optionStrings('weather', chart.weathers),
    ],
    notes: chartNotes(
      [chart.unconfirmed, chart.lost, ...seasons.map(({ capNote }) => capNote)],
      DAGGER,
    ),
    inputs: [side, date, phase],
    lines: (t) => linesOf(t, chart),
  };
}

const loadedScraps = (chart: ScrapsChart): LoadedChart<ScrapsChart> => ({
  chart,
  strings: [
    ...chartStrings(chart.id),
    ...optionStrings('months', idsOf(chart.seasons)),
    ...chart.seasons.flatMap(({ headings, rows }) => [
      ...optionStrings('weather', headings.flat()),
      ...rows.flatMap(({ side }) => optionStrings(chart.side, [side])),
    ]),
  ],
  notes: [],
  // Figures that cannot be placed would only mislead at the table.
  offSheet: true,
});

export default {
  id: 'bomber-budget',
  kinds: { charts: [budgetSchema, scrapsSchema], examples: [budgetExampleSchema] },
  read({ filesOf, unreadIn }) {
    const budgets = filesOf(budgetSchema).flatMap((file) => compileBudget(...file) ?? []);
    const scraps = filesOf(scrapsSchema).flatMap((file) => compileScraps(...file, budgets) ?? []);
    const files = filesOf(budgetExampleSchema);
    const examples = files.flatMap((file) => compileBudgetExample(...file, budgets) ?? []);

    const aid = chartAid([...budgets.map(loadedBudget), ...scraps.map(loadedScraps)], { examples });
    const beatsOf = (id: string, t: Translator): Beat[] =>
      examples.flatMap((example) => (example.id === id ? budgetBeats(t, example) : []));
    const Guided: ComponentSpec = {
      ...exampleComponent(files, unreadIn),
      notes: (id, t) => beatsOf(id, t).map(({ notes = [] }) => ({ notes })),
      passages: (id, t) => beatsOf(id, t).map(passageOfBeat),
    };
    const budget = budgets.find(({ spentBy }) => spentBy) ?? budgets[0];
    return { ...aid, budget, components: { ...aid.components, Guided } };
  },
} satisfies Aid;
