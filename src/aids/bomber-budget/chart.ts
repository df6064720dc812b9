import type { Translator } from '../../core/i18n/translator.ts';
import type { BudgetChart, Weather } from '../../core/play/budget.ts';

/** Figures of a budget chart that survive but cannot be placed. */
export interface ScrapsChart {
  kind: 'scraps';
  id: string;
  /** The id of the budget's side input. */
  side: string;
  seasons: {
    id: string;
    headings: Weather[];
    rows: { side: string; year: number; figures: number[] }[];
  }[];
}

export type Chart = BudgetChart | ScrapsChart;

export const weatherLabel = (t: Translator, weather: Weather): string =>
  weather.map((each) => t(`inputs.weather.options.${each}`)).join(' / ');
