import { cached } from '../maps.ts';

const formats = new Map<string, Intl.NumberFormat>();

function format(lang: string, value: number, options: Intl.NumberFormatOptions): string {
  const key = lang + JSON.stringify(options);
  const made = cached(
    formats,
    key,
    () => new Intl.NumberFormat(lang, { useGrouping: false, ...options }),
  );
  return made.format(value || 0).replace('-', '−');
}

/** Whole numbers skip `Intl`, whose first use holds up a phone for some 50 ms. */
export const formatNumber = (lang: string, value: number): string =>
  Number.isSafeInteger(value)
    ? String(value).replace('-', '−')
    : format(lang, value, { maximumFractionDigits: 6 });

export const formatSigned = (lang: string, value: number): string =>
  (value > 0 ? '+' : '') + formatNumber(lang, value);

export const formatPercent = (lang: string, count: number, outOf: number): string =>
  format(lang, count / outOf, {
    style: 'percent',
    maximumFractionDigits: count * 1000 < outOf ? 3 : 1,
  });

const monthFormats = new Map<string, Intl.DateTimeFormat>();

/** Writes `YYYY-MM` as the language does, as in "enero de 1941", or as "ene" if short and without its year. */
export const monthWriter =
  (lang: string, month: 'long' | 'short' = 'long', hasYear = true) =>
  (text: string): string =>
    cached(
      monthFormats,
      lang + month + hasYear,
      () =>
        new Intl.DateTimeFormat(lang, {
          month,
          year: hasYear ? 'numeric' : undefined,
          timeZone: 'UTC',
        }),
    ).format(new Date(text));

/** A moment in the reader's own time zone. */
export const formatMoment = (lang: string, at: number): string =>
  new Date(at).toLocaleString(lang, { dateStyle: 'medium', timeStyle: 'short' });
