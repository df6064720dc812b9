/** Finds a turn's two boxes, on the chart or from the player, and counts them down. */
import {
  BOXES,
  budget,
  placeOn,
  SPENT,
  weatherInputs,
  type Budget,
  type BudgetChart,
  type ChartPlace,
  type Pair,
} from '../../core/play/budget.ts';
import { parseQuery } from '../../core/query.ts';
import { readInputs } from '../../core/tables/inputs.ts';
import type { Fields, Input, NumberInput } from '../../core/tables/types.ts';

/** Where the boxes come from, or why there are none. */
type BoxSource = 'confirmed' | 'unconfirmed' | 'own' | 'no-date' | 'no-row' | 'lost';

export interface BudgetReading extends ChartPlace {
  status: 'resolved' | 'invalid' | 'unavailable' | 'unreadable';
  source: BoxSource;
  /** The boxes and the counts, with the defaults and limits that hold here. */
  numbers: NumberInput[];
  boxes?: Pair;
  spent: Pair;
  budget?: Budget;
}

const MOST = 99;

const count = (id: string, start?: number, max = MOST): NumberInput => ({
  id,
  type: 'count',
  min: 0,
  max,
  default: start,
});

export const inputsOf = (chart: BudgetChart): Input[] => [
  chart.side,
  chart.phase,
  chart.date,
  { id: 'months', type: 'choice', options: chart.seasons.map(({ id }) => id), listed: true },
  ...weatherInputs(chart),
  ...BOXES.map((id) => count(id)),
  ...SPENT.map((id) => count(id, 0)),
];

const isSound = (chart: BudgetChart, fields: Fields): boolean =>
  readInputs(inputsOf(chart), fields).problems.every(({ kind }) => kind === 'required');

const STATUS = { 'no-date': 'invalid', 'no-row': 'unavailable', lost: 'unreadable' } as const;

/** Whether the boxes, counts and weather in a saved query are ones that a turn could have. */
export const isBudgetQuery = (chart: BudgetChart, query: string): boolean =>
  /^(\?|$)/.test(query) && isSound(chart, parseQuery(query));

/** A count that combats have `fought` with stands, even past its limit: the player overruled a warning. */
export function readBudget(
  chart: BudgetChart,
  fields: Fields,
  fought: number[] = [],
): BudgetReading {
  const place = placeOn(chart, fields);
  const { season, row, gap = 'no-date' } = place;

  const boxInputs = BOXES.map((id, at) => count(id, row?.boxes[at]));
  const { values } = readInputs([...boxInputs, ...SPENT.map((id) => count(id, 0))], fields);
  const [box1, box2, first = 0, second = 0] = [...BOXES, ...SPENT].map(
    (id) => values[id] as number | undefined,
  );

  const boxes = box1 === undefined || box2 === undefined ? undefined : ([box1, box2] as const);
  const counted = boxes && budget({ boxes, cap: season.cap }, first, second);
  const printed = row && (!boxes || boxes.every((box, at) => box === row.boxes[at]));
  const counts = SPENT.map((id, at) => count(id, 0, fought[at] ? MOST : counted?.most[at]));
  const sound = isSound(chart, fields) && !readInputs(counts, fields).problems[0];
  return {
    ...place,
    status: !sound ? 'invalid' : counted ? 'resolved' : STATUS[gap],
    source: printed ? (row.confirmed ? 'confirmed' : 'unconfirmed') : boxes ? 'own' : gap,
    numbers: [...boxInputs, ...counts],
    boxes,
    spent: [first, second],
    budget: sound ? counted : undefined,
  };
}
