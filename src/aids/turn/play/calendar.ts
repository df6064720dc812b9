/** A turn's date and names, and whether something is played in it. */
import type { Calendar, Scenario, Timing, TurnRules, Turns } from './types.ts';

/** One turn of one scenario. */
export interface Turn {
  scenario: Scenario;
  turn: number;
}

export interface TurnDate {
  from: Date;
  /** The last month that it takes in, where turns go by months. Otherwise the same as `from`. */
  to: Date;
  /** Its part of that date, such as the morning. */
  part?: string;
}

const MINUTE = 60_000;

const goesByMonths = ({ shows }: Pick<Calendar, 'shows'>): boolean =>
  shows === 'year' || shows === 'month';

export const tellsMonths = (calendar: Calendar | undefined): calendar is Calendar =>
  ['month', 'day', 'minute'].includes(calendar?.shows ?? '');

/** How many whole cycles lie before a place, which may be negative, and where in the next it is. */
function inCycles(place: number, length: number): [whole: number, rest: number] {
  const whole = Math.floor(place / length);
  return [whole, place - whole * length];
}

const sum = (numbers: number[]): number => numbers.reduce((all, each) => all + each, 0);

export function dateOf(calendar: Calendar, { scenario, turn }: Turn): TurnDate {
  const { dates, by, parts } = calendar;
  const fixed = scenario.date ??
    dates.findLast((each) => each.turn <= turn) ??
    dates[0] ?? { turn: 1, at: 0, part: 0 };
  const [moves, part] = inCycles(turn - fixed.turn + fixed.part, parts.length || 1);
  const [cycles, rest] = inCycles(moves, by.length);
  const passed = cycles * sum(by) + sum(by.slice(0, rest));
  const after = (units: number): Date => {
    const date = new Date(fixed.at);
    if (goesByMonths(calendar)) date.setUTCMonth(date.getUTCMonth() + units);
    else date.setTime(fixed.at + units * MINUTE);
    return date;
  };
  const more = goesByMonths(calendar) ? (by[rest] ?? 1) - 1 : 0;
  return { from: after(passed), to: after(passed + more), part: parts[part] };
}

/** The ids of a turn's names. */
export function namesOf(calendar: Calendar, now: Turn): string[] {
  const { part } = dateOf(calendar, now);
  const given = Object.entries(calendar.names).filter(([, turns]) => isAmong(turns, now));
  return [...(part ? [part] : []), ...given.map(([name]) => name)];
}

function isAmong(turns: Turns, { scenario, turn }: Turn, names: string[] = []): boolean {
  const words = [
    ...names,
    turn % 2 ? 'odd' : 'even',
    turn === scenario.firstTurn && 'first',
    turn === scenario.lastTurn && 'last',
  ];
  return turns.some((each) =>
    typeof each === 'string' ? words.includes(each) : turn >= each[0] && turn <= each[1],
  );
}

function takesIn({ from, to }: TurnDate, month: number): boolean {
  const first = from.getUTCMonth();
  const more = (to.getUTCFullYear() - from.getUTCFullYear()) * 12 + to.getUTCMonth() - first;
  return (month - 1 - first + 12) % 12 <= more;
}

export function isDue({ calendar }: TurnRules, timing: Timing | undefined, now: Turn): boolean {
  if (!timing) return true;
  const { turns, except, every, months, scenarios } = timing;
  const names = calendar && namesOf(calendar, now);
  return (
    (!turns || isAmong(turns, now, names)) &&
    !(except && isAmong(except, now, names)) &&
    (!every || (now.turn - every[1]) % every[0] === 0) &&
    (!months || months.some((month) => calendar && takesIn(dateOf(calendar, now), month))) &&
    (!scenarios || scenarios.includes(now.scenario.id))
  );
}
