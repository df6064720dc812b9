import type { Translator } from '../../i18n/translator.ts';
import { axisFor } from '../header.ts';
import { partiesOf, type Key } from '../legend.ts';
import { rollsNeeded, stagesOf } from '../needs.ts';
import type { Order, Resolution } from '../trace.ts';
import type { Axis, End, Table, Values } from '../types.ts';
import { columnLabel, headerLabel, resultLabel } from './labels.ts';

/** Where the first need alone gives a result, such as a hit, each need is told with its result. */
export function needsText(t: Translator, table: Table, values: Values): string {
  const needs = rollsNeeded(table, values);
  if (needs[0]?.possible === false) return t('explain.needs.impossible');
  const parts = needs.map(({ take, least, possible }) =>
    t(`explain.needs.${possible ? take : 'outOfReach'}`, { least }),
  );
  const [first, second] = parts;
  const [partial, full] = stagesOf(table).map((cell) => resultLabel(t, table, cell));
  return partial && second
    ? t('explain.needs.stages', { partial, first, full, second })
    : t('explain.needs.all', { needs: parts.join(', ') });
}

export const edgeText = (t: Translator, axis: Axis, end: End): string =>
  t(`explain.${end}`, {
    header: headerLabel(t, axis, end === 'below' ? 0 : axis.headers.length - 1),
  });

function waitingFor(t: Translator, table: Table, { trace }: Resolution): string {
  if (trace.further) return t('status.needsFurther');
  if (table.needs) return needsText(t, table, trace.values);
  const header = columnLabel(t, table, trace);
  return header ? t('status.needsRollOn', { header }) : t('status.needsRoll');
}

/** Why there is no result yet. */
export function explainStatus(t: Translator, table: Table, answer: Resolution): string {
  if (answer.status === 'needs-roll') return waitingFor(t, table, answer);
  if (answer.status === 'unreadable') return t('explain.unreadable');
  if (answer.status === 'unavailable') {
    const { trace } = answer;
    const edges = (['columns', 'rows'] as const).flatMap((name) => {
      const end = trace[name]?.at?.edge;
      return end ? edgeText(t, axisFor(table[name], trace.values), end) : [];
    });
    return [...trace.unmet.map((id) => t(`requires.${id}`)), ...edges].join(' ');
  }
  const { problems } = answer.trace;
  const names = problems.map(({ input }) =>
    input === 'dice' ? t('grid.roll') : t(`inputs.${input}.label`),
  );
  const key = problems.every(({ kind }) => kind === 'required')
    ? 'status.missing'
    : 'status.invalid';
  return t(key, { inputs: names.join(', ') });
}

export interface SideOrders {
  /** The side's name. Missing for orders that concern no one side. */
  side?: string;
  text: string;
}

/** A game may word any order in `short` as well. */
type Form = 'orders' | 'short';

function orderText(t: Translator, { code, say, count }: Order, form: Form): string {
  if (say) return t(`${t.has(`${form}.${say}`) ? form : 'orders'}.${say}`, { count });
  const text = t(`legend.${code}`, { count });
  return count === undefined ? text : text.replace(/#(?!\d)/g, String(count));
}

/** Plain orders for each side, in the order of play. In full, a side that the result leaves alone is told so. */
export function explainOrders(
  t: Translator,
  key: Key,
  orders: Order[],
  form: Form = 'orders',
): SideOrders[] {
  const textFor = (side: string | undefined): string =>
    orders
      .filter((order) => order.side === side)
      .map((order) => orderText(t, order, form))
      .join(' ');
  const general = textFor(undefined);
  const acting = [...new Set(orders.flatMap(({ side }) => side ?? []))];
  let next = 0;
  const sides =
    form === 'short' || (general && acting.length === 0)
      ? acting
      : partiesOf(key).map((side) => (acting.includes(side) ? acting[next++] : side));
  return [
    ...sides.map((side) => ({
      side: t(`sides.${side}`),
      text: textFor(side) || t('explain.noEffect'),
    })),
    ...(general || sides.length === 0 ? [{ text: general || t('explain.noEffect') }] : []),
  ];
}
