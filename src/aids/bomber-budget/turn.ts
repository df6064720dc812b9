/** Finds a turn's two boxes, on the chart or from the player, and counts them down. */
import { readInputs } from '../../core/tables/inputs.ts';
import type { ChoiceInput, Input, NumberInput, RawInputs } from '../../core/tables/types.ts';
import {
  budget,
  type Budget,
  type BudgetChart,
  type BudgetRow,
  type Pair,
  type Season,
  type Weather,
} from './chart.ts';

export const BOXES = ['box1', 'box2'] as const;
export const SPENT = ['flown', 'flown2'] as const;
export const WEATHER = ['weather1', 'weather2'] as const;

/** Where the boxes come from, or why there are none. */
type BoxSource = 'confirmed' | 'unconfirmed' | 'own' | 'no-date' | 'no-row' | 'lost';

/** The place on the chart that the inputs point at. */
export interface ChartPlace {
  side: string;
  /** Empty when there is none. */
  date: string;
  phase: 1 | 2;
  season: Season;
  weather: Weather;
  /** The chart's own pair, when it is legible here. */
  row?: BudgetRow;
  gap?: 'no-date' | 'no-row' | 'lost';
  /** The date lies outside the months that were asked for. */
  conflict: boolean;
  valid: boolean;
}

export interface BudgetReading extends ChartPlace {
  status: 'resolved' | 'invalid' | 'unavailable' | 'unreadable';
  source: BoxSource;
  /** The boxes and the counts, with the defaults and limits that hold here. */
  numbers: NumberInput[];
  boxes?: Pair;
  spent: Pair;
  budget?: Budget;
}

export const choicesOf = ({ seasons, weathers }: BudgetChart): ChoiceInput[] => [
  { id: 'months', type: 'choice', options: seasons.map(({ id }) => id) },
  ...WEATHER.map((id): ChoiceInput => ({ id, type: 'choice', options: weathers })),
];

export function placeOn(chart: BudgetChart, raw: RawInputs): ChartPlace {
  const inputs: Input[] = [chart.side, chart.date, chart.phase, ...choicesOf(chart)];
  const { values, problems } = readInputs(inputs, raw);
  const given = (id: string): string | undefined =>
    String(raw[id] ?? '').trim() ? values[id]?.toString() : undefined;

  const side = String(values[chart.side.id] ?? '');
  const date = given(chart.date.id) ?? '';
  const [year, month = 0] = date.split('-').map(Number);
  const ofDate = chart.seasons.find(({ months }) => months.includes(month));
  const season =
    chart.seasons.find(({ id }) => id === given('months')) ?? ofDate ?? chart.seasons[0];
  const weather = [
    given(WEATHER[0]) ?? season.weather[0],
    given(WEATHER[1]) ?? season.weather[1],
  ] as const;

  const row = season.rows.find((each) => each.side === side && each.year === year);
  const legible = weather.every((each, at) => each === season.weather[at]);
  const gap = season !== ofDate ? 'no-date' : !row ? 'no-row' : legible ? undefined : 'lost';
  const conflict = ofDate !== undefined && ofDate !== season;
  return {
    side,
    date,
    phase: values[chart.phase.id] === chart.phase.options[1] ? 2 : 1,
    season,
    weather,
    ...(gap ? { gap } : { row }),
    conflict,
    valid: !conflict && problems.every(({ kind }) => kind === 'required'),
  };
}

const MOST = 99;

const count = (id: string, start?: number, max = MOST): NumberInput => ({
  id,
  type: 'count',
  min: 0,
  max,
  default: start,
});

const STATUS = { 'no-date': 'invalid', 'no-row': 'unavailable', lost: 'unreadable' } as const;

/** Whether the boxes, counts and weather in a saved query are ones that a turn could have. */
export function isBudgetQuery(chart: BudgetChart, query: string): boolean {
  const counts = [...BOXES, ...SPENT].map((id) => count(id));
  const fields = Object.fromEntries(new URLSearchParams(query));
  const { problems } = readInputs([...counts, ...choicesOf(chart)], fields);
  return /^(\?|$)/.test(query) && problems.every(({ kind }) => kind === 'required');
}

export function readBudget(chart: BudgetChart, raw: RawInputs): BudgetReading {
  const place = placeOn(chart, raw);
  const { season, row, gap = 'no-date' } = place;

  const boxInputs = BOXES.map((id, at) => count(id, row?.boxes[at]));
  const { values, problems } = readInputs([...boxInputs, ...SPENT.map((id) => count(id, 0))], raw);
  const [box1, box2, first = 0, second = 0] = [...BOXES, ...SPENT].map(
    (id) => values[id] as number | undefined,
  );

  const boxes = box1 === undefined || box2 === undefined ? undefined : ([box1, box2] as const);
  const counted = boxes && budget({ boxes, cap: season.cap }, first, second);
  const printed = row && (!boxes || boxes.every((box, at) => box === row.boxes[at]));
  const sound =
    place.valid && problems.every(({ kind }) => kind === 'required') && !counted?.overspent;
  return {
    ...place,
    status: !sound ? 'invalid' : counted ? 'resolved' : STATUS[gap],
    source: printed ? (row.confirmed ? 'confirmed' : 'unconfirmed') : boxes ? 'own' : gap,
    numbers: [...boxInputs, ...SPENT.map((id, at) => count(id, 0, counted?.most[at]))],
    boxes,
    spent: [first, second],
    budget: sound ? counted : undefined,
  };
}
