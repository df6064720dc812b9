/** Headers such as "Mar-Oct", "nov.-feb." and "XI-II". */
import { range } from '../../maps.ts';
import { anyOf, CHART_LANGUAGES, folded } from '../words.ts';

const ROMAN = 'i ii iii iv v vi vii viii ix x xi xii'.split(' ');

let names: string[][] | undefined;

/** A month by its name, or by three or more of its first letters. */
export function monthOf(word: string): number | undefined {
  // Beside a day, Polish gives a month another ending.
  const formats = (): Intl.DateTimeFormat[] =>
    [undefined, ...CHART_LANGUAGES].flatMap((lang) =>
      [undefined, 'numeric' as const].map(
        (day) => new Intl.DateTimeFormat(lang, { month: 'long', day, timeZone: 'UTC' }),
      ),
    );
  names ??= formats().map((format) =>
    range(0, 11).map((month) => {
      const parts = format.formatToParts(Date.UTC(2001, month));
      return folded(parts.find(({ type }) => type === 'month')?.value ?? '');
    }),
  );
  const start = folded(word);
  return names
    .map((year) => year.findIndex((name) => start.length > 2 && name.startsWith(start)) + 1)
    .find(Boolean);
}

const [FROM, TO, AND] = [
  `^${anyOf('from')} `,
  ` ?- ?| ${anyOf('to')} `,
  ` ?[,/&] ?| [aeiy](?:nd)? `,
].map((source) => new RegExp(source, 'u')) as [RegExp, RegExp, RegExp];

const after = (month: number, by = 1): number => ((month + by - 1) % 12) + 1;

/** A header's months in order, if they follow one another. */
function monthsOf(text: string, inFigures: boolean): number[] | undefined {
  const numberOf = (word: string): number =>
    monthOf(word) ?? (ROMAN.indexOf(word) + 1 || (inFigures && +word <= 12 && +word) || NaN);
  const plain = folded(text).replaceAll('..', '-').replaceAll('.', '').replace(/\s+/g, ' ');
  const months = plain
    .replace(FROM, '')
    .split(TO)
    .join('-')
    .split(AND)
    .flatMap((part) => {
      const [first = NaN, last = first, extra] = part.split('-').map(numberOf);
      if (!first || !last || extra !== undefined) return NaN;
      return range(0, (last - first + 12) % 12).map((step) => after(first, step));
    });
  return months.every((month, at) => month === after(months[0] ?? NaN, at)) ? months : undefined;
}

/** The stored headers, if together they hold each month once. */
export function readMonths(texts: string[], inFigures = false): string[] | undefined {
  if (texts.length < 2 || texts.length > 12) return undefined;
  const spans = texts.map((text) => monthsOf(text, inFigures) ?? []);
  const isYear = spans.flat().length === 12 && new Set(spans.flat()).size === 12;
  if (!isYear || spans.some(({ length }) => length === 0)) return undefined;
  return spans.map(([first, ...rest]) => [first, ...rest.slice(-1)].join('..'));
}
