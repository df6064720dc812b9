/** Headers, codes and values as a player reads them. */
import { formatNumber, monthWriter } from '../../i18n/format.ts';
import type { Translator } from '../../i18n/translator.ts';
import { axisFor, monthsOf, parseBand } from '../header.ts';
import { composing, halvesOf } from '../legend.ts';
import { oddsOfColumn } from '../odds.ts';
import { readingOf } from '../steps/list.ts';
import type { Problem, Trace } from '../trace.ts';
import { NO_EFFECT, type Axis, type Input, type Table, type Value } from '../types.ts';
import { monthText } from '../values.ts';

export function bandLabel(lang: string, band: string): string {
  const span = parseBand(band);
  if (!span) return band;
  const [min, max] = [span.min, span.max].map((end) =>
    end === undefined ? '' : formatNumber(lang, end),
  );
  if (!min || !max) return min ? `${min}+` : `≤${max}`;
  return min === max ? min : `${min}${min.startsWith('−') ? '…' : '–'}${max}`;
}

/** On a ratio axis the index may be past either end. */
export function headerLabel(t: Translator, { source, headers }: Axis, index: number): string {
  const header = headers[index] ?? '';
  if (source.kind === 'ratio') {
    // Odds a hair above 3:1 are how "more than 3:1" is stored.
    return (
      (/\.(001|999)\b/.test(header) ? '>' : '') +
      oddsOfColumn(headers, index)
        .map((side) => formatNumber(t.lang, Math.round(side * 100) / 100))
        .join(':')
    );
  }
  if (source.kind === 'choice') {
    const key = `inputs.${source.input}.options.${header}`;
    return t.has(key) ? t(key) : codeLabel(t, header);
  }
  if (source.kind === 'fixed' || source.kind === 'all') return t(`sides.${header}`);
  if (source.kind === 'month')
    return monthsOf(header)
      .map((month) => monthWriter(t.lang, 'short', false)(monthText(23999 + month)))
      .join('–');
  return bandLabel(t.lang, header) + (source.kind === 'percentage' ? '%' : '');
}

/** The column that was read. A table of rolls needed shows the player no columns. */
export function columnLabel(t: Translator, table: Table, trace: Trace): string | undefined {
  const [grid, told] = readingOf(table, trace);
  const index = told?.columns?.at?.index;
  return grid &&
    index !== undefined &&
    !table.needs &&
    !/single|all|fixed/.test(grid.columns.source.kind) &&
    (!table.procedure ||
      composing.hasColumn?.(table, grid, told === trace.steps.at(-1) && !told?.result))
    ? headerLabel(t, axisFor(grid.columns, told?.values ?? {}), index)
    : undefined;
}

/** One code, or one answer in words. */
export const codeLabel = (t: Translator, code: string): string =>
  t.has(`names.${code}`) ? t(`names.${code}`) : code === NO_EFFECT ? '–' : code;

/** Puts a code's numbers in the place of each `#`, but for the one of "rule #4". */
export const withNumbers = (text: string, [...numbers]: (number | undefined)[]): string =>
  text.replace(/#(?!\d)/g, (sign) =>
    String((numbers[1] === undefined ? numbers[0] : numbers.shift()) ?? sign),
  );

/** One side's part of a result. */
export const halfLabel = (t: Translator, table: Table, half: string): string =>
  (table.procedure && composing.label?.(t, table, half)) || codeLabel(t, half);

export const resultLabel = (t: Translator, table: Table, result: string): string =>
  result === 'unavailable'
    ? t('explain.unavailable')
    : halvesOf(result, table)
        .map((half) => halfLabel(t, table, half))
        .join(table.text ? ' · ' : '/');

export function valueLabel(t: Translator, input: Input, value: Value): string {
  if (input.type === 'flag') return t(value ? 'explain.yes' : 'explain.no');
  if (input.type === 'choice') return t(`inputs.${input.id}.options.${value}`);
  return input.type === 'month'
    ? monthWriter(t.lang)(String(value))
    : formatNumber(t.lang, Number(value));
}

export const explainProblem = (t: Translator, { kind, min, max }: Problem): string =>
  t(`problems.${kind}`, { min, max });

/** The keys of what a form says of an input. */
export const inputStrings = (id: string, options: readonly string[] = []): string[] => [
  `inputs.${id}.label`,
  ...options.map((option) => `inputs.${id}.options.${option}`),
];
