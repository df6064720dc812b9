import { ordersAsText } from '../../../core/book/codes.ts';
import type { Translator } from '../../../core/i18n/translator.ts';
import { explainOrders } from '../../../core/tables/sentences/answer.ts';
import { explain } from '../../../core/tables/sentences/explain.ts';
import { resultLabel } from '../../../core/tables/sentences/labels.ts';
import type { Resolution } from '../../../core/tables/trace.ts';
import type { AxisName, Table } from '../../../core/tables/types.ts';
import type { Beat } from '../../../ui/stepper/beats.ts';

export type TableBeat = Beat & { row?: number; column?: number };

/** The lit header moves with each shift, as a finger would on the chart. */
export function tableBeats(t: Translator, table: Table, answer: Resolution): TableBeat[] {
  const { trace, result = '' } = answer;
  const lit: Partial<Record<AxisName, number>> = {};
  const shifted = { rows: 0, columns: 0 };
  const beats = explain(t, table, answer).map(({ kind, axis, text }): TableBeat => {
    const { at, shifts = [] } = (axis && trace[axis]) ?? {};
    if (axis && at && kind === 'read') lit[axis] = at.start;
    if (axis && at && kind === 'place') lit[axis] = at.index;
    if (axis && at && kind === 'shift') {
      const { by = 0, outweighed } = shifts[shifted[axis]++] ?? {};
      lit[axis] = (lit[axis] ?? at.start) + (outweighed ? 0 : by);
    }
    return { text, row: lit.rows, column: lit.columns };
  });
  const text = ordersAsText(explainOrders(t, table, trace.orders));
  const verdict = resultLabel(t, table, result);
  const last = { text, verdict, notes: trace.notes };
  return [...beats, { ...last, row: lit.rows, column: lit.columns }];
}
