/** A question's choices and its explanation, in the reader's language. */
import { formatNumber } from '../../core/i18n/format.ts';
import type { Params, Translator } from '../../core/i18n/translator.ts';
import { axisFor } from '../../core/tables/header.ts';
import { netOf } from '../../core/tables/modifiers.ts';
import { viewedGrid } from '../../core/tables/needs.ts';
import { byStep, explain } from '../../core/tables/sentences/explain.ts';
import { headerLabel, resultLabel, valueLabel } from '../../core/tables/sentences/labels.ts';
import { readingOf } from '../../core/tables/steps/list.ts';
import { modifiersOf, multipliersOf } from '../../core/tables/steps/parts.ts';
import type { Resolution } from '../../core/tables/trace.ts';
import type { Modifier, Table } from '../../core/tables/types.ts';
import { holdsFor } from '../../core/tables/values.ts';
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
  return headerLabel(t, axisFor(viewedGrid(table).columns, answer.trace.values), choice);
}

/** As in "3 (Range) + 5 (Defence) = 8". */
function sumFor({ t, table, answer }: Subject, take: string, least: number): string {
  const { source } = viewedGrid(table).rows;
  const axis = source.kind === 'roll' && source.take === take ? 'rows' : 'columns';
  const adds =
    readingOf(table, answer.trace)[1]?.[axis]?.adds.filter(({ outweighed }) => !outweighed) ?? [];
  const base = least + netOf(adds);
  const terms = [
    ...adds.map(({ id, by }) => `${formatNumber(t.lang, -by)} (${t(`modifiers.${id}.label`)})`),
    ...(base === 0 ? [] : [formatNumber(t.lang, base)]),
  ];
  return `${terms.join(' + ').replaceAll('+ −', '− ')} = ${formatNumber(t.lang, least)}`;
}

/** A modifier's name, with the facts that brought it in where the situation calls them something else. */
function nameOf(
  { t, table, answer }: Subject,
  { id, per, when = [] }: Pick<Modifier, 'id' | 'per' | 'when'>,
): string {
  const { values } = answer.trace;
  const name = t(`modifiers.${id}.label`);
  const tests = when.filter((clause) => holdsFor([clause], values)).flat();
  const read = [per, ...tests.map(({ input }) => input)];
  const facts = table.inputs.flatMap((input) => {
    const value = values[input.id];
    if (!value || input.switch || !read.includes(input.id)) return [];
    const label = t(`inputs.${input.id}.label`);
    return value === true ? label : `${label}: ${valueLabel(t, input, value)}`;
  });
  // Words are matched by their beginnings, since their endings are inflected.
  const stems = name.split(' ').map((word) => word.slice(0, 4).toLowerCase());
  const told = facts.join(' ').toLowerCase();
  const isPlain =
    stems.some((stem) => stem.length > 3 && told.includes(stem)) ||
    told.includes(name.toLowerCase());
  return isPlain || facts.length === 0 ? name : `${name} (${facts.join(', ')})`;
}

function namingFacts(subject: Subject): Translator {
  const { t, table } = subject;
  const modifiers = [...multipliersOf(table), ...modifiersOf(table)];
  const named = (key: string, params?: Params): string => {
    const modifier = modifiers.find(({ id }) => key === `modifiers.${id}.label`);
    return modifier ? nameOf(subject, modifier) : t(key, params);
  };
  return Object.assign(named, { lang: t.lang, has: t.has });
}

/** The part of the trace that answers a question. */
export function reasonsFor(subject: Subject, question: Question, asked: Question[]): string[] {
  if (question.kind === 'need') return [sumFor(subject, question.take, question.right)];
  const { t, table, answer } = subject;
  const columnAsked = asked.some(({ kind }) => kind === 'column');
  const isAutomatic = question.kind === 'result' && answer.trace.automatic;
  const [, reading] = readingOf(table, answer.trace);
  const all = explain(namingFacts(subject), table, answer);
  // What was worked out on the way to the grid is a part of finding its column.
  const start = all.findIndex(({ told }) => told === reading);
  const chosen = all.filter(
    ({ axis, kind, told }, at) =>
      (columnAsked && (at < start || (axis === 'columns' && told === reading))) ===
        (question.kind === 'column') ||
      (isAutomatic && kind === 'edge'),
  );
  const reasons = table.procedure ? byStep(chosen) : chosen.map(({ text }) => text);
  if (!isAutomatic || answer.trace.throws[0] || table.procedure) return reasons;
  return [...reasons, t('practice.automatic', { result: resultLabel(t, table, question.right) })];
}
