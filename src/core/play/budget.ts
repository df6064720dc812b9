/** A budget that is spent over the two phases of a turn, such as bombers over two impulses. */
import type { ChoiceInput, Fields, MonthInput, Note } from '../tables/types.ts';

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
  /** The input of the game's tables that spends it. */
  spentBy?: string;
  weathers: string[];
  seasons: [Season, ...Season[]];
  unconfirmed?: Note;
  lost?: Note;
}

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

export const BOXES = ['box1', 'box2'] as const;
export const SPENT = ['flown', 'flown2'] as const;
export const WEATHER = ['weather1', 'weather2'] as const;

export const weatherInputs = ({ weathers }: BudgetChart): ChoiceInput[] =>
  WEATHER.map((id) => ({ id, type: 'choice', options: weathers, listed: true, named: 'weather' }));

/** The place on the chart that the game's state points at. */
export interface ChartPlace {
  side: string;
  /** Empty when there is none. */
  date: string;
  /** Counted from 0. */
  phase: 0 | 1;
  season: Season;
  weather: Weather;
  /** The chart's own pair, when it is legible here. */
  row?: BudgetRow;
  gap?: 'no-date' | 'no-row' | 'lost';
}

export const sideIn = ({ side }: BudgetChart, fields: Fields): string =>
  fields[side.id] || (side.options[0] ?? '');

export const phaseIn = ({ phase }: BudgetChart, fields: Fields): 0 | 1 =>
  fields[phase.id] === phase.options[1] ? 1 : 0;

export function placeOn(chart: BudgetChart, fields: Fields): ChartPlace {
  const side = sideIn(chart, fields);
  const date = fields[chart.date.id] ?? '';
  const [year, month = 0] = date.split('-').map(Number);
  const ofDate = chart.seasons.find(({ months }) => months.includes(month));
  const season = chart.seasons.find(({ id }) => id === fields.months) ?? ofDate ?? chart.seasons[0];
  const weather = [
    fields.weather1 || season.weather[0],
    fields.weather2 || season.weather[1],
  ] as const;
  const row = season.rows.find((each) => each.side === side && each.year === year);
  const legible = String(weather) === String(season.weather);
  const gap = season !== ofDate ? 'no-date' : !row ? 'no-row' : legible ? undefined : 'lost';
  return {
    side,
    date,
    phase: phaseIn(chart, fields),
    season,
    weather,
    ...(gap ? { gap } : { row }),
  };
}

/** What the present phase may still spend, which is below 0 if it has spent too much. Unknown without boxes. */
export function leftNow(chart: BudgetChart, state: Fields): number | undefined {
  const { row, season, phase } = placeOn(chart, state);
  const [box1 = NaN, box2 = NaN] = BOXES.map((id, at) => Number(state[id] || row?.boxes[at]));
  const [first = 0, second = 0] = SPENT.map((id) => Number(state[id] || 0));
  const { most, left } = budget({ boxes: [box1, box2], cap: season.cap }, first, second);
  const over = (phase ? second : first) - most[phase];
  return Number.isNaN(box1 + box2) ? undefined : over > 0 ? -over : left[phase];
}
