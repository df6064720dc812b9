/** A turn's date and names, as the reader's language writes them. */
import type { Translator } from '../../../core/i18n/translator.ts';
import { cached } from '../../../core/maps.ts';
import { dateOf, namesOf, type Turn } from '../play/calendar.ts';
import type { Calendar } from '../play/types.ts';

const DAY = { year: 'numeric', month: 'long', day: 'numeric' } as const;
const CLOCK = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;
const FORMATS = {
  year: { year: 'numeric' },
  month: { year: 'numeric', month: 'long' },
  day: DAY,
  minute: { ...DAY, month: 'short', ...CLOCK },
  clock: CLOCK,
} as const;

const formats = new Map<string, Intl.DateTimeFormat>();

/** Empty without a calendar. */
export function dateLine(t: Translator, calendar: Calendar | undefined, now: Turn): string {
  if (!calendar) return '';
  const { from, to } = dateOf(calendar, now);
  const { shows } = calendar;
  const era = from.getUTCFullYear() < 1 ? 'short' : undefined;
  const isRange = to > from;
  const format =
    shows &&
    cached(
      formats,
      [t.lang, shows, era, isRange].join(),
      () =>
        new Intl.DateTimeFormat(t.lang, {
          ...FORMATS[shows],
          ...(isRange && shows === 'month' && { month: 'short' }),
          era,
          timeZone: 'UTC',
        }),
    );
  const names = namesOf(calendar, now).map((name) => t(`calendar.${name}`));
  const date = format && (isRange ? format.formatRange(from, to) : format.format(from));
  return [...(date ? [date] : []), ...names].join(', ');
}
