/** Headers, codes and values as a player reads them. */
import { formatNumber, monthWriter } from '../../i18n/format.ts';
import type { Translator } from '../../i18n/translator.ts';
import { axisFor, parseBand } from '../header.ts';
import { halvesOf, type Key } from '../legend.ts';
import { oddsOfColumn } from '../odds.ts';
import type { Problem, Trace } from '../trace.ts';
import { NO_EFFECT, type Axis, type Dice, type Input, type Table, type Value } from '../types.ts';

function bandLabel(lang: string, band: string): string {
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
    return oddsOfColumn(headers, index)
      .map((side) => formatNumber(t.lang, Math.round(side * 100) / 100))
      .join(':');
  }
  if (source.kind === 'choice') return t(`inputs.${source.input}.options.${header}`);
  return bandLabel(t.lang, header) + (source.kind === 'percentage' ? '%' : '');
}

/** The column that was read. A table of rolls needed shows the player no columns. */
export function columnLabel(
  t: Translator,
  { columns, needs }: Table,
  trace: Trace,
): string | undefined {
  const index = needs || columns.source.kind === 'single' ? undefined : trace.columns?.at?.index;
  return index === undefined ? undefined : headerLabel(t, axisFor(columns, trace.values), index);
}

/** One side's part of a result. */
export const codeLabel = (t: Translator, code: string): string =>
  t.has(`names.${code}`) ? t(`names.${code}`) : code === NO_EFFECT ? '–' : code;

export const resultLabel = (t: Translator, key: Key, result: string): string =>
  result === 'unavailable'
    ? t('explain.unavailable')
    : halvesOf(result, key)
        .map((half) => codeLabel(t, half))
        .join('/');

export function valueLabel(t: Translator, input: Input, value: Value): string {
  if (input.type === 'flag') return t(value ? 'explain.yes' : 'explain.no');
  if (input.type === 'choice') return t(`inputs.${input.id}.options.${value}`);
  return input.type === 'month'
    ? monthWriter(t.lang)(String(value))
    : formatNumber(t.lang, Number(value));
}

/** As in "2d6", or "2k6" in Polish. */
export const diceLabel = (t: Translator, { count, min, max, digits }: Dice): string =>
  t('explain.dice', { number: digits ? '' : count, faces: digits ? 66 : max - min + 1 }) +
  (min === 1 ? '' : ` (${min}–${max})`);

export const explainProblem = (t: Translator, { kind, min, max }: Problem): string =>
  t(`problems.${kind}`, { min, max });

/** The keys of what a form says of an input. */
export const inputStrings = (id: string, options: readonly string[] = []): string[] => [
  `inputs.${id}.label`,
  ...options.map((option) => `inputs.${id}.options.${option}`),
];
