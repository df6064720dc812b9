/** What a budget adds to the game's state: each turn's weather, the player's own boxes, and each side's count. */
import { cached, range } from '../maps.ts';
import { formatQuery, given, parseQuery, pick } from '../query.ts';
import type { Fields, MonthInput } from '../tables/types.ts';
import { monthNumber, monthText, parseSum } from '../tables/values.ts';
import { BOXES, phaseIn, placeOn, sideIn, SPENT, WEATHER, type BudgetChart } from './budget.ts';
import type { Play } from './types.ts';

const TURN = ['months', ...WEATHER];
export const FIGURES: string[] = [...TURN, ...BOXES, ...SPENT];

/** The months of the turn that a date falls in. Having no date is a turn of its own. */
export function monthsOfTurn({ turnMonths = 1 }: MonthInput, date: string = ''): string[] {
  const month = monthNumber(date);
  const first = (month ?? 0) - ((month ?? 0) % turnMonths);
  return month === undefined ? [''] : range(first, first + turnMonths - 1).map(monthText);
}

/** Figures are saved as queries. A turn's may lie under any of its months, and are written under the first. */
const turnKeys = (chart: BudgetChart, { settings }: Play, side?: string): string[] =>
  monthsOfTurn(chart.date, settings[chart.date.id]).map((month) =>
    side ? `spent/${month}/${side}` : `turn/${month}`,
  );

const read = (chart: BudgetChart, { charts }: Play, keys: string[]): Fields[] =>
  keys.map((key) => parseQuery(charts[chart.id]?.[key]));

function write(chart: BudgetChart, play: Play, keys: string[], fields: Fields): Play {
  const old = play.charts[chart.id] ?? {};
  const texts = given({ ...old, ...pick({}, keys), [keys[0] ?? '']: formatQuery(fields) });
  return keys.every((key) => texts[key] === old[key])
    ? play
    : { ...play, charts: { ...play.charts, [chart.id]: texts } };
}

const turnOf = (chart: BudgetChart, play: Play): Fields =>
  pick(
    {
      ...Object.assign({}, ...read(chart, play, turnKeys(chart, play))),
      // The date decides the months.
      ...(play.settings[chart.date.id] && { months: '' }),
    },
    TURN,
  );

function boxKeys(chart: BudgetChart, play: Play): string[] {
  const { side, date, season, weather } = placeOn(chart, {
    ...play.settings,
    ...turnOf(chart, play),
  });
  return [['boxes', side, date.slice(0, 4), season.id, ...weather].join('/')];
}

interface Count {
  /** For each phase, what was counted by hand and what combats have spent since `after`. */
  byHand: number[];
  fought: number[];
  after: number;
}

const numberIn = (text = ''): number => Number(text) || (text && parseSum(text)) || 0;

/** One tap asks many times, and a log may be long. */
const sums = new WeakMap<Play['log'], Map<string, number[]>>();

function foughtIn(
  chart: BudgetChart,
  log: Play['log'],
  side: string,
  months: string[],
  after: number,
): number[] {
  const { id, spentBy = '', date } = chart;
  return cached(
    cached(sums, log, () => new Map()),
    [id, side, months, after].join(),
    () => {
      const fought: [number, number] = [0, 0];
      for (const { at, moment, inputs } of log)
        if (
          moment &&
          at > after &&
          months.includes(moment[date.id] ?? '') &&
          sideIn(chart, moment) === side
        )
          fought[phaseIn(chart, moment)] += numberIn(inputs[spentBy]);
      return fought;
    },
  );
}

export function countOf(chart: BudgetChart, play: Play, side: string): Count {
  const saved = read(chart, play, turnKeys(chart, play, side));
  const after = Math.max(...saved.map((each) => Number(each.after) || 0));
  const months = monthsOfTurn(chart.date, play.settings[chart.date.id]);
  const fought = foughtIn(chart, play.log, side, months, after);
  const byHand = SPENT.map((id) => saved.reduce((sum, each) => sum + numberIn(each[id]), 0));
  return { byHand, fought, after };
}

function spentBy(chart: BudgetChart, play: Play, side: string): number[] {
  const { byHand, fought } = countOf(chart, play, side);
  return byHand.map((count, at) => count + (fought[at] ?? 0));
}

const spentFields = (counts: number[]): Fields =>
  Object.fromEntries(SPENT.map((id, at) => [id, String(counts[at] || '')]));

/** A count below what the combats say starts the counting afresh. */
function setSpent(chart: BudgetChart, play: Play, side: string, counts: number[]): Play {
  const { fought, after } = countOf(chart, play, side);
  const rest = counts.map((count, at) => count - (fought[at] ?? 0));
  const afresh = rest.some((count) => count < 0);
  return write(chart, play, turnKeys(chart, play, side), {
    ...spentFields(afresh ? counts : rest),
    after: String((afresh ? play.log.at(-1)?.at : after) || ''),
  });
}

export function figuresOf(chart: BudgetChart, play: Play): Fields {
  const turn = turnOf(chart, play);
  const { side, date, weather } = placeOn(chart, { ...play.settings, ...turn });
  return {
    ...turn,
    // Every page has to assume the same weather.
    ...((date || turn.months) && { weather1: weather[0], weather2: weather[1] }),
    ...pick(read(chart, play, boxKeys(chart, play))[0] ?? {}, BOXES),
    ...spentFields(spentBy(chart, play, side)),
  };
}

/** Boxes that were typed before the months or the date were meant for them, unless those have their own. */
function withBoxesOf(chart: BudgetChart, before: Play, play: Play): Play {
  const figures = figuresOf(chart, play);
  return placeOn(chart, { ...play.settings, ...figures }).row || figures.box1 || figures.box2
    ? play
    : write(chart, play, boxKeys(chart, play), pick(figuresOf(chart, before), BOXES));
}

export function setFigure(chart: BudgetChart, play: Play, id: string, text: string): Play {
  if (TURN.includes(id)) {
    const next = write(chart, play, turnKeys(chart, play), { ...turnOf(chart, play), [id]: text });
    return id === 'months' && text ? withBoxesOf(chart, play, next) : next;
  }
  const figures: Fields = { ...figuresOf(chart, play), [id]: text && String(numberIn(text)) };
  if (id.startsWith('box')) return write(chart, play, boxKeys(chart, play), pick(figures, BOXES));
  const counts = SPENT.map((name) => numberIn(figures[name]));
  return setSpent(chart, play, sideIn(chart, play.settings), counts);
}

/** Forgets the turn's weather and counts. */
export const clearTurn = (chart: BudgetChart, play: Play): Play =>
  chart.side.options.reduce(
    (next, side) => setSpent(chart, next, side, [0, 0]),
    write(chart, play, turnKeys(chart, play), pick(turnOf(chart, play), ['months'])),
  );

/** What was played before a date was chosen belongs to that date's turn. */
export function dateTurn(chart: BudgetChart, undated: Play, settings: Play['settings']): Play {
  let play = { ...clearTurn(chart, undated), settings };
  for (const [id, text] of Object.entries(given(pick(turnOf(chart, undated), WEATHER))))
    play = setFigure(chart, play, id, text);
  for (const side of chart.side.options) {
    const brought = spentBy(chart, undated, side);
    const counts = spentBy(chart, play, side).map((count, at) => count + (brought[at] ?? 0));
    play = setSpent(chart, play, side, counts);
  }
  return withBoxesOf(chart, undated, play);
}
