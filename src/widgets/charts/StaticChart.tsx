import type { JSX } from 'preact';
import type { Translator } from '../../i18n/translator.ts';
import type { Chart } from '../../rules/charts.ts';
import { AllowanceTable } from './AllowanceTable.tsx';
import { BudgetTables } from './BudgetTables.tsx';
import { GridTable } from './GridTable.tsx';
import { ScrapsTables } from './ScrapsTables.tsx';

interface Props {
  chart: Chart;
  t: Translator;
  /** For a budget: how many columns of empty boxes to leave for other weather. */
  blanks?: number;
}

/**
 * Any chart, with no controls and with an empty box for each lost figure. `chartKitOf` gives the
 * chart and its words, `notesOf` the notes behind its † marks, and styles/chart.css its look.
 */
export function StaticChart({ chart, t, blanks }: Props): JSX.Element {
  switch (chart.kind) {
    case 'allowance':
      return <AllowanceTable chart={chart} t={t} />;
    case 'grid':
      return <GridTable chart={chart} t={t} />;
    case 'budget':
      return <BudgetTables chart={chart} t={t} blanks={blanks} />;
    case 'scraps':
      return <ScrapsTables chart={chart} t={t} />;
  }
}
