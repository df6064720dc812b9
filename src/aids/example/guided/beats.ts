import { ordersAsText } from '../../../core/book/codes.ts';
import type { Translator } from '../../../core/i18n/translator.ts';
import { groupBy } from '../../../core/maps.ts';
import { explainOrders, headlineOf } from '../../../core/tables/sentences/answer.ts';
import { explain } from '../../../core/tables/sentences/explain.ts';
import { litBy, type Lit } from '../../../core/tables/steps/grids.ts';
import type { Resolution, StepTrace } from '../../../core/tables/trace.ts';
import type { Table } from '../../../core/tables/types.ts';
import type { Beat } from '../../../ui/stepper/beats.ts';

export type TableBeat = Beat & { lit?: Lit };

/** The lit header moves with each shift, as a finger would on the chart. */
export function tableBeats(t: Translator, table: Table, answer: Resolution): TableBeat[] {
  const { trace } = answer;
  let reading: StepTrace | undefined;
  let lit: Lit | undefined;
  let shifted = { rows: 0, columns: 0 };
  const reasons = [
    ...groupBy(explain(t, table, answer), (reason) =>
      table.procedure && !reason.lit ? reason.told : reason,
    ).values(),
  ].flatMap((own) =>
    own.slice(0, 1).map((first) => ({ ...first, text: own.map(({ text }) => text).join(' ') })),
  );
  const beats = reasons.map(({ kind, axis, text, told, lit: end }): TableBeat => {
    if (end && told !== reading) {
      [reading, shifted] = [told, { rows: 0, columns: 0 }];
      lit = { ...end, row: undefined, column: undefined };
    }
    const { at, shifts = [] } = (axis && told?.[axis]) ?? {};
    const side = axis === 'rows' ? 'row' : 'column';
    if (lit && at && kind === 'read') lit = { ...lit, [side]: at.start };
    if (lit && at && kind === 'place') lit = { ...lit, [side]: at.index };
    if (lit && axis && at && kind === 'shift') {
      const { by = 0, outweighed } = shifts[shifted[axis]++] ?? {};
      lit = { ...lit, [side]: (lit[side] ?? at.start) + (outweighed ? 0 : by) };
    }
    return { text, lit };
  });
  const text = ordersAsText(explainOrders(t, table, trace.orders));
  const last = { text, verdict: headlineOf(t, table, answer) || undefined, notes: trace.notes };
  return [...beats, { ...last, lit: litBy(table, trace).findLast(({ key }) => key === lit?.key) }];
}
