/** Undoes what a spreadsheet does to a header: `3:1` becomes a time, and `4-6` a date. */
import { ChartError, type Cell } from '../types.ts';
import { monthOf } from './months.ts';

export interface TypedDate {
  /** The two numbers that were typed, the day first. */
  pair: [number, number];
  /** The order is the typed one, since a date in figures is shown as it is entered. */
  asTyped?: true;
  /** `12-15` is also read as December 2015. */
  monthAndYear?: [number, number];
}

function fullDate(day: number, month: number, year: number): TypedDate {
  return { pair: [day, month], ...(day === 1 && { monthAndYear: [month, year % 100] }) };
}

export function parseDate(text: string): TypedDate | undefined {
  const date = text.replace(/[ T]0?0:00(:00(\.0+)?)?Z?$/, '');
  const [, year, month, day] = (/^(\d{4})[-/](\d\d?)[-/](\d\d?)$/.exec(date) ?? []).map(Number);
  if (year && month && day) return fullDate(day, month, year);

  const [, first, , second, end] = (/^(\d\d?)([-/.])(\d\d?)\2(\d{4})$/.exec(date) ?? []).map(
    Number,
  );
  if (first && second && end) {
    const other = first === 1 ? second : second === 1 ? first : undefined;
    return {
      pair: [first, second],
      asTyped: true,
      ...(other && { monthAndYear: [other, end % 100] }),
    };
  }

  const named =
    /^(?<number>\d\d?)[-/. ] ?(?<name>\p{L}{3,})\.?(?:[-/. ](?<year>\d\d|\d{4}))?$/u.exec(date) ??
    /^(?<name>\p{L}{3,})\.?[-/. ](?<number>\d\d?)(?:, (?<year>\d{4}))?$/u.exec(date);
  const { number, name, year: shown } = named?.groups ?? {};
  const index = name && monthOf(name);
  if (!index) return undefined;
  return shown ? fullDate(Number(number), index, Number(shown)) : { pair: [Number(number), index] };
}

/** A date that has lost its format shows as the days since 1900. These run from 2000 to 2063. */
export function parseSerialDate(text: string): TypedDate | undefined {
  if (!/^\d{5}$/.test(text) || Number(text) < 36_526 || Number(text) > 59_900) return undefined;
  return parseDate(new Date(Date.UTC(1899, 11, 30 + Number(text))).toISOString().slice(0, 10));
}

/** A spreadsheet shows a typed `1:1.25` as `01:01.3` or `00:01:01`. Only `.5` is surely whole. */
export function refuseRounded(cell: Cell): void {
  if (
    /^((0?0:)?\d\d?:0\d[.,][1-46-9]|0?0:\d\d:0[1-9]|12:\d\d:0[1-9] ?a\.? ?m\.?)$/i.test(cell.text)
  )
    throw new ChartError(
      `"${cell.text}" is odds that a spreadsheet turned into a time and rounded, as 1:1.25 and 1:1.3 both become 01:01.3.`,
      'Import the XLSX file, which keeps the exact value, or retype the odds as text.',
      cell,
    ).asks('retype');
}

/** `3:01`, `03:01:00`, `3:01 AM` and 0.125694 were all `3:1`. `00:01:01.5` was `1:1.5`. */
export function parseTime(text: string): [number, number] | undefined {
  if (/^0[.,]\d{5,}$/.test(text)) {
    const minutes = Number(text.replace(',', '.')) * 1440;
    const whole = Math.round(minutes);
    return whole > 60 && Math.abs(minutes - whole) < 0.01
      ? [Math.floor(whole / 60), whole % 60]
      : undefined;
  }
  const [, hour, minute, second = '0', half] =
    /^(?:1899-12-3[01][ T])?(\d{1,3}):(\d\d(?:[.,]\d+)?)(?::(\d\d(?:[.,]\d+)?))?(?: ?([ap])\.? ?m\.?)?$/i.exec(
      text,
    ) ?? [];
  if (!hour || !minute) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const [minutes, seconds] = [Number(minute.replace(',', '.')), Number(second.replace(',', '.'))];
  if (seconds === 0) return [hours, minutes];
  return hours === 0 ? [minutes, seconds] : undefined;
}
