/** Dates, lengths and lists of turns, as an author writes them. */
import { under, type Complain } from '../../../core/files/faults.ts';
import { expectKnown, suggest } from '../../../core/files/suggest.ts';
import { range } from '../../../core/maps.ts';
import { holdsMonth, parseBand } from '../../../core/tables/header.ts';
import { tellsMonths } from '../play/calendar.ts';
import {
  MOST_TURNS,
  type Calendar,
  type FixedDate,
  type Timing,
  type Turns,
} from '../play/types.ts';
import type { SequenceSource, StepSource } from '../schema.ts';

/** So that the last turn still has a date. */
const MOST_YEARS = 100;
const TURN_WORDS = ['odd', 'even', 'first', 'last'];
const DATE =
  /^(?:(?<year>-?\d{1,4})(?:-(?<month>\d\d)(?:-(?<day>\d\d))?)?)?(?:(?:^|[ T])(?<hour>[01]?\d|2[0-3]):(?<minute>[0-5]\d))?(?: (?<part>[a-z][\w-]*))?$/;
const EXAMPLES = {
  year: '1805',
  month: '1941-06',
  day: '1815-06-16',
  minute: '1863-07-01 07:00',
  clock: '07:00',
};

/** Each unit in the calendar's own, and the kinds of date that it can move. */
const UNITS: Record<string, [size: number, shows: Calendar['shows'][]]> = {
  year: [12, ['year', 'month']],
  month: [1, ['month']],
  week: [7 * 24 * 60, ['day', 'minute']],
  day: [24 * 60, ['day', 'minute']],
  hour: [60, ['minute', 'clock']],
  minute: [1, ['minute', 'clock']],
};

function parseDate(
  text: string,
): { at: number; shows: Calendar['shows']; part?: string } | undefined {
  const { year, month, day, hour, minute, part } = DATE.exec(text)?.groups ?? {};
  if (year ? Number(year) === 0 || (hour && !day) : !hour) return undefined;
  const date = new Date(0);
  // 216 BC is written -216, and there was no year 0.
  const years = Number(year ?? 2000);
  date.setUTCFullYear(years < 0 ? years + 1 : years, Number(month ?? 1) - 1, Number(day ?? 1));
  date.setUTCHours(Number(hour ?? 0), Number(minute ?? 0));
  if (date.getUTCMonth() + 1 !== Number(month ?? 1)) return undefined;
  const shows = hour ? (year ? 'minute' : 'clock') : day ? 'day' : month ? 'month' : 'year';
  return { at: date.getTime(), shows, part };
}

export function compileDate(
  calendar: Calendar | undefined,
  turn: number,
  text: string,
  complain: Complain,
): FixedDate {
  const { at = 0, shows, part } = parseDate(text) ?? {};
  const { parts = [], shows: wanted } = calendar ?? {};
  if (!shows)
    complain(
      [],
      `"${text}" is not a date.`,
      `Write it as one of: ${Object.values(EXAMPLES).join(', ')}.`,
    );
  else if (!wanted)
    complain(
      [],
      'The calendar has no date to count from.',
      'Give "calendar" a "start" and a "by".',
    );
  else if (shows !== wanted)
    complain(
      [],
      `"${text}" is not written like the calendar's start.`,
      `Write it like ${EXAMPLES[wanted]}.`,
    );
  if (part) expectKnown(complain, 'part', part, parts);
  return { turn, at, part: Math.max(0, parts.indexOf(part ?? '')) };
}

function compileLength(text: string, shows: Calendar['shows'], complain: Complain): number {
  const [, count = '1', unit = ''] = /^(?:([1-9]\d{0,2}) +)?([a-z]+?)s?$/.exec(text) ?? [];
  const [size = 1, fits] = (Object.hasOwn(UNITS, unit) && UNITS[unit]) || [];
  if (!fits)
    complain(
      [],
      `"${text}" is not a length of time.`,
      `Write a whole number of ${Object.keys(UNITS).join('s, ')}s, as in "2 months". For half a day, use "1 day" with "parts: [am, pm]".`,
    );
  else if (shows && !fits.includes(shows))
    complain(
      [],
      `A start such as ${EXAMPLES[shows]} cannot move by ${unit}s.`,
      `Write "start" like ${EXAMPLES[fits[0] ?? shows]}.`,
    );
  const isTooLong = unit === 'year' && Number(count) > MOST_YEARS;
  if (isTooLong)
    complain([], `"${text}" is too long a turn.`, `The most allowed is ${MOST_YEARS} years.`);
  return isTooLong ? size : Number(count) * size;
}

function compileTurns(texts: string[], names: string[], complain: Complain): Turns {
  const words = [...TURN_WORDS, ...names];
  return texts.map((text, at) => {
    const band = parseBand(text);
    const { min = 1, max = MOST_TURNS } = band ?? {};
    if (band && min >= 1 && max <= MOST_TURNS && [min, max].every(Number.isInteger))
      return [min, max];
    if (!words.includes(text))
      complain(
        [at],
        `"${text}" names no turn.`,
        /\d/.test(text)
          ? `Write turns from 1 to ${MOST_TURNS} as 3, 2..5 or 4.., and several as [1, 3].`
          : suggest(text, words),
      );
    return text;
  });
}

export function compileCalendar(
  source: NonNullable<SequenceSource['calendar']>,
  firstTurn: number,
  complain: Complain,
): Calendar {
  const { start, by = [], parts } = source;
  const shows = parseDate(start ?? '')?.shows;
  if (!start !== (by.length === 0))
    complain(
      [],
      `The calendar has no "${start ? 'by' : 'start'}".`,
      'Give both, as in "start: 1941-06" and "by: 2 months".',
    );
  const calendar: Calendar = {
    dates: [],
    shows,
    by: by[0] ? by.map((text, at) => compileLength(text, shows, under(complain, 'by', at))) : [1],
    parts,
    names: Object.fromEntries(
      Object.entries(source.names).map(([name, turns]) => [
        name,
        compileTurns(turns, [], under(complain, 'names', name)),
      ]),
    ),
  };
  for (const name of namesIn(calendar).filter((each) => TURN_WORDS.includes(each)))
    complain([], `"${name}" cannot be a turn's name.`, 'Give it another id.');
  if (start) calendar.dates.push(compileDate(calendar, firstTurn, start, under(complain, 'start')));
  for (const [turn, text] of Object.entries(source.dates)) {
    if (!/^\d{1,3}$/.test(turn) || Number(turn) <= firstTurn)
      complain(
        ['dates', turn],
        `"${turn}" is not a turn after the first.`,
        `Write the turn and then its date, as in "${firstTurn + 1}: ${text}".`,
      );
    calendar.dates.push(compileDate(calendar, Number(turn), text, under(complain, 'dates', turn)));
  }
  return calendar;
}

export const namesIn = ({ parts = [], names = {} }: Partial<Calendar> = {}): string[] => [
  ...new Set([...parts, ...Object.keys(names)]),
];

function compileMonths(
  texts: string[],
  calendar: Calendar | undefined,
  complain: Complain,
): number[] {
  if (!tellsMonths(calendar))
    complain(
      [],
      'The turns have no months.',
      'Add, for example, calendar: { start: 1941-06, by: 1 month }.',
    );
  const months = texts.flatMap((text, at) => {
    if (!/^(1[0-2]|[1-9])(\.\.(1[0-2]|[1-9]))?$/.test(text))
      complain(
        [at],
        `"${text}" is not a month.`,
        'Write months as numbers, as in [1, 3] or 11..2.',
      );
    const first = parseInt(text);
    return range(first, first + 11)
      .map((month) => ((month - 1) % 12) + 1)
      .filter((month) => holdsMonth(text, month));
  });
  return [...new Set(months)];
}

export function compileTiming(
  source: StepSource,
  calendar: Calendar | undefined,
  scenarioIds: string[],
  complain: Complain,
): Timing | undefined {
  const { every, months, scenarios } = source;
  const [turns, except] = (['turns', 'except'] as const).map(
    (key) => source[key] && compileTurns(source[key], namesIn(calendar), under(complain, key)),
  );
  for (const id of scenarios ?? [])
    expectKnown(under(complain, 'scenarios'), 'scenario', id, scenarioIds);
  const from = turns?.find((each) => typeof each !== 'string')?.[0];
  const timing: Timing = {
    turns,
    except,
    every: every ? [every, from ?? every] : undefined,
    months: months && compileMonths(months, calendar, under(complain, 'months')),
    scenarios,
  };
  return Object.values(timing).some(Boolean) ? timing : undefined;
}
