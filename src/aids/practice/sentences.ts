/** A question's choices and its explanation, in the reader's language. */
import { formatNumber } from '../../core/i18n/format.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { axisFor } from '../../core/tables/header.ts';
import { netOf } from '../../core/tables/modifiers.ts';
import { explain } from '../../core/tables/sentences/explain.ts';
import { headerLabel, resultLabel } from '../../core/tables/sentences/labels.ts';
import type { Resolution } from '../../core/tables/trace.ts';
import type { Table } from '../../core/tables/types.ts';
import { OFF_TABLE, type Question } from './questions.ts';

export interface Subject {
  t: Translator;
  table: Table;
  answer: Resolution;
}

export function choiceLabel(
  { t, table, answer }: Subject,
  { kind }: Question,
  choice: number | string,
): string {
  if (typeof choice === 'string') return resultLabel(t, table, choice);
  if (kind === 'need') return `${formatNumber(t.lang, choice)}+`;
  if (choice === OFF_TABLE) return t('practice.offTable');
  return headerLabel(t, axisFor(table.columns, answer.trace.values), choice);
}

/** As in "3 (Range) + 5 (Defence) = 8". */
function sumFor({ t, table, answer }: Subject, take: string, least: number): string {
  const { source } = table.rows;
  const axis = source.kind === 'roll' && source.take === take ? 'rows' : 'columns';
  const adds = answer.trace[axis]?.adds.filter(({ outweighed }) => !outweighed) ?? [];
  const base = least + netOf(adds);
  const terms = [
    ...adds.map(({ id, by }) => `${formatNumber(t.lang, -by)} (${t(`modifiers.${id}.label`)})`),
    ...(base === 0 ? [] : [formatNumber(t.lang, base)]),
  ];
  return `${terms.join(' + ').replaceAll('+ −', '− ')} = ${formatNumber(t.lang, least)}`;
}

/** The part of the trace that answers a question. */
export function reasonsFor(subject: Subject, question: Question, asked: Question[]): string[] {
  if (question.kind === 'need') return [sumFor(subject, question.take, question.right)];
  const columnAsked = asked.some(({ kind }) => kind === 'column');
  return explain(subject.t, subject.table, subject.answer)
    .filter(({ axis }) => (columnAsked && axis === 'columns') === (question.kind === 'column'))
    .map(({ text }) => text);
}
