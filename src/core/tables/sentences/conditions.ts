/** Conditions in words, at build time only. */
import { formatNumber, monthWriter } from '../../i18n/format.ts';
import type { Translator } from '../../i18n/translator.ts';
import { tablesIn } from '../steps/parts.ts';
import type { Condition, Input, Span, Table, Test, Value } from '../types.ts';
import { monthText } from '../values.ts';
import { codeLabel, valueLabel } from './labels.ts';
import { nameLabel } from './names.ts';

const joined = (lang: string, type: Intl.ListFormatType, parts: string[]): string =>
  new Intl.ListFormat(lang, { type }).format(new Set(parts));

export function wantedText(t: Translator, input: Input | undefined, wanted: Value | Span): string {
  if (typeof wanted !== 'object')
    return input ? valueLabel(t, input, wanted) : codeLabel(t, String(wanted));
  const isMonth = input?.type === 'month';
  const [min, max] = [wanted.min, wanted.max].map((end) => {
    if (end === undefined) return '';
    return isMonth ? monthWriter(t.lang)(monthText(end)) : formatNumber(t.lang, end);
  });
  if (min && min === max) return min;
  const key = min && max ? 'between' : min ? 'from' : 'upTo';
  return t(`conditions.${isMonth ? 'months' : 'numbers'}.${key}`, { min, max });
}

export const inputNamed = (table: Table, id: string): Input | undefined =>
  tablesIn(table)
    .flatMap(({ inputs }) => inputs)
    .find((each) => each.id === id);

function testText(t: Translator, table: Table, { input: id, oneOf }: Test): string {
  if (id === 'doubles') return t(oneOf[0] ? 'conditions.doubles' : 'conditions.noDoubles');
  const wanted = oneOf.map((each) => wantedText(t, inputNamed(table, id), each));
  const values = joined(t.lang, 'disjunction', wanted);
  if (id === 'natural') return t('conditions.natural', { values });
  const key = typeof oneOf[0] !== 'boolean' || oneOf.length > 1 ? 'is' : oneOf[0] ? 'on' : 'off';
  return t(`conditions.${key}`, { label: nameLabel(t, id), values });
}

/** As in “Woods”, for a test that the terrain is woods. */
function nameOf(t: Translator, { input, oneOf: [only, other] }: Test): string | undefined {
  if (other !== undefined) return undefined;
  if (only === true) return t(`inputs.${input}.label`);
  return typeof only === 'string' ? t(`inputs.${input}.options.${only}`) : undefined;
}

/** Empty for a condition that always holds, or that `said` already names. */
export function conditionText(
  t: Translator,
  table: Table,
  when: Condition = [[]],
  said = '',
): string {
  const cases = when.map((tests) =>
    tests.filter((test) => when.length > 1 || nameOf(t, test) !== said),
  );
  if (cases.some((tests) => tests.length === 0)) return '';
  const clauses = cases.map((tests) => {
    const texts = tests.map((test) => testText(t, table, test));
    return t('conditions.if', { tests: joined(t.lang, 'conjunction', texts) });
  });
  return joined(t.lang, 'disjunction', clauses);
}
