/** A budget that is spent over the two phases of a turn, such as bombers over two impulses. */
import type { Translator } from '../../core/i18n/translator.ts';
import type { ChoiceInput, MonthInput, Note } from '../../core/tables/types.ts';

export type Weather = readonly [string, string];

export interface BudgetRow {
  side: string;
  year: number;
  boxes: Pair;
  /** The source bears this pair out. The others rest on the chart's `unconfirmed` note. */
  confirmed: boolean;
}

export interface Season {
  id: string;
  /** Counted from 1. */
  months: number[];
  cap: 1 | 2;
  capNote?: Note;
  /** The weather of each phase that the rows are for. */
  weather: Weather;
  rows: BudgetRow[];
}

export interface BudgetChart {
  kind: 'budget';
  id: string;
  side: ChoiceInput;
  date: MonthInput;
  phase: ChoiceInput;
  weathers: string[];
  seasons: [Season, ...Season[]];
  unconfirmed?: Note;
  lost?: Note;
}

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

export type Pair = readonly [number, number];

export interface Limits {
  /** The most that each phase may spend. */
  boxes: Pair;
  /** The box that also limits the whole turn. */
  cap: 1 | 2;
}

export interface Budget {
  turn: number;
  /** The most that the first phase may spend, and the most that it leaves to the second. */
  most: Pair;
  /** What each phase may still spend. */
  left: Pair;
  /** Unspent in the first phase and too many for the second. */
  forfeit: number;
  /** The first phase that spent more than it may. The other figures then stop at the limits. */
  overspent?: 1 | 2;
}

/** With boxes 9/4 and cap 1, `budget(limits, 3).left[1]` is 4. */
export function budget({ boxes, cap }: Limits, first = 0, second = 0): Budget {
  const turn = cap === 1 ? boxes[0] : boxes[1];
  const mostFirst = Math.min(boxes[0], turn);
  const spentFirst = Math.min(first, mostFirst);
  const mostSecond = Math.min(boxes[1], turn - spentFirst);
  const spentSecond = Math.min(second, mostSecond);
  const overspent = first > mostFirst ? 1 : second > mostSecond ? 2 : undefined;
  return {
    turn,
    most: [mostFirst, mostSecond],
    left: [Math.min(mostFirst, turn - spentSecond) - spentFirst, mostSecond - spentSecond],
    forfeit: turn - spentFirst - mostSecond,
    ...(overspent && { overspent }),
  };
}
