/** A guided example's steps: a sentence each, and what the picture shows meanwhile. */
import { budget } from '../rules/budget.ts';
import type { BudgetChart, BudgetRow, Season } from '../rules/charts.ts';
import type { Resolution } from '../rules/trace.ts';
import type { AxisName, Note, Table } from '../rules/types.ts';
import { explain } from './explain.ts';
import { resultLabel, valueLabel } from './labels.ts';
import { explainOrders } from './orders.ts';
import type { Params, Translator } from './translator.ts';

type Token = 'free' | 'first' | 'second' | 'forfeit';

export interface Beat {
  text: string;
  /** The result, which is set off before the text. */
  verdict?: string;
  notes?: Note[];
  row?: number;
  column?: number;
  tokens?: Token[];
}

/** The lit header moves with each shift, as a finger would on the chart. */
export function tableBeats(t: Translator, table: Table, answer: Resolution): Beat[] {
  const { trace, result = '' } = answer;
  const lit: Partial<Record<AxisName, number>> = {};
  const shifted = { rows: 0, columns: 0 };
  const beats = explain(t, table, answer).map(({ kind, axis, text }): Beat => {
    const { at, shifts = [] } = (axis && trace[axis]) ?? {};
    if (axis && at && kind === 'read') lit[axis] = at.start;
    if (axis && at && kind === 'place') lit[axis] = at.index;
    if (axis && at && kind === 'shift') {
      const { by = 0, outweighed } = shifts[shifted[axis]++] ?? {};
      lit[axis] = (lit[axis] ?? at.start) + (outweighed ? 0 : by);
    }
    return { text, row: lit.rows, column: lit.columns };
  });
  const orders = explainOrders(t, table, trace.orders).map(({ side, text }) =>
    side ? `${side}: ${text}` : text,
  );
  const verdict = resultLabel(t, table, result);
  const last = { text: orders.join(' '), verdict, notes: trace.notes };
  return [...beats, { ...last, row: lit.rows, column: lit.columns }];
}

/** A label loses its capital, unless the language gives one to every noun, as it then does to "year". */
function midSentence(lang: string, label: string): string {
  const noun = new Intl.DisplayNames(lang, { type: 'dateTimeField' }).of('year') ?? '';
  return /^\p{Lu}/u.test(noun)
    ? label
    : label.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLocaleLowerCase(lang));
}

export interface BudgetTurn {
  chart: BudgetChart;
  season: Season;
  row: BudgetRow;
  date: string;
  /** What the first phase spends, in each case. */
  cases: number[];
}

export function budgetBeats(
  t: Translator,
  { chart, season, row, date, cases }: BudgetTurn,
): Beat[] {
  const { boxes } = row;
  const { cap, capNote, weather } = season;
  const { turn, most } = budget({ boxes, cap });
  const say = (key: string, params: Params): string => t(`charts.${chart.id}.${key}`, params);
  const marked = (token: Token, count: number): Token[] => Array<Token>(count).fill(token);

  const reading = t('guided.boxes', {
    side: valueLabel(t, chart.side, row.side),
    date: valueLabel(t, chart.date, date),
    weather: weather.map((id) => midSentence(t.lang, t(`inputs.weather.options.${id}`))).join('/'),
    boxes: boxes.join('/'),
  });
  const ofCase = (spent: number, at: number): Beat[] => {
    const { left, forfeit } = budget({ boxes, cap }, spent);
    const [, second] = left;
    const leaves = say('leaves', { turn, spent, rest: turn - spent, box: boxes[1], second });
    const supposing = t('guided.case', { number: at + 1, label: t('inputs.flown.label'), spent });
    const tokens = [
      ...marked('first', spent),
      ...marked('second', second),
      ...marked('forfeit', forfeit),
    ];
    return [
      { text: `${supposing} ${leaves}`, tokens },
      ...(forfeit > 0 ? [{ text: say('forfeit', { count: forfeit }), tokens }] : []),
    ];
  };
  const tokens = marked('free', turn);
  return [
    { text: reading, tokens, notes: row.confirmed ? [] : chart.unconfirmed && [chart.unconfirmed] },
    { text: say('limits', { cap, turn, first: most[0] }), tokens, notes: capNote && [capNote] },
    ...cases.flatMap(ofCase),
  ];
}
