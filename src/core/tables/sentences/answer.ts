import type { Translator } from '../../i18n/translator.ts';
import { axisFor } from '../header.ts';
import { partiesOf, type Key } from '../legend.ts';
import type { Alternative, Order, Resolution } from '../trace.ts';
import type { Table, Values } from '../types.ts';
import { explain, needsText } from './explain.ts';
import { headerLabel, resultLabel, valueLabel } from './labels.ts';

function waitingFor(t: Translator, table: Table, { trace }: Resolution): string {
  if (trace.further) return t('status.needsFurther');
  if (table.needs) return needsText(t, table, trace.values);
  const column = table.columns.source.kind === 'single' ? undefined : trace.columns?.at?.index;
  if (column === undefined) return t('status.needsRoll');
  return t('status.needsRollOn', {
    header: headerLabel(t, axisFor(table.columns, trace.values), column),
  });
}

/** Why there is no result yet. */
export function explainStatus(t: Translator, table: Table, answer: Resolution): string {
  if (answer.status === 'needs-roll') return waitingFor(t, table, answer);
  if (answer.status === 'unreadable') return t('explain.unreadable');
  if (answer.status === 'unavailable') {
    const reasons = explain(t, table, answer).filter(
      ({ kind }) => kind === 'unmet' || kind === 'edge',
    );
    return reasons.map(({ text }) => text).join(' ');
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

/** What the other setting of a switch gives. */
export function explainAlternative(
  t: Translator,
  table: Table,
  values: Values,
  other: Alternative,
): string {
  const input = table.inputs.find(({ id }) => id === other.input);
  const column =
    other.column === undefined || table.needs
      ? ''
      : headerLabel(t, axisFor(table.columns, values), other.column);
  const result = other.result ?? (other.status === 'unavailable' ? other.status : undefined);
  const outcome = result
    ? resultLabel(t, table, result)
    : t(column ? 'status.otherColumn' : 'status.otherChances', { header: column });
  return t('status.alternative', {
    label: t(`inputs.${other.input}.label`),
    value: input && valueLabel(t, input, other.value),
    outcome,
  });
}

export interface SideOrders {
  /** The side's name. Missing for orders that concern no one side. */
  side?: string;
  text: string;
}

function orderText(t: Translator, { code, say, count }: Order): string {
  if (say) return t(`orders.${say}`, { count });
  const text = t(`legend.${code}`, { count });
  return count === undefined ? text : text.replace(/#(?!\d)/g, String(count));
}

/** Plain orders for each side, in the order of play. A side that the result leaves alone is told so. */
export function explainOrders(t: Translator, key: Key, orders: Order[]): SideOrders[] {
  const textFor = (side: string | undefined): string =>
    orders
      .filter((order) => order.side === side)
      .map((order) => orderText(t, order))
      .join(' ');
  const general = textFor(undefined);
  const acting = [...new Set(orders.flatMap(({ side }) => side ?? []))];
  let next = 0;
  const sides =
    general && acting.length === 0
      ? []
      : partiesOf(key).map((side) => (acting.includes(side) ? acting[next++] : side));
  return [
    ...sides.map((side) => ({
      side: t(`sides.${side}`),
      text: textFor(side) || t('explain.noEffect'),
    })),
    ...(general || sides.length === 0 ? [{ text: general || t('explain.noEffect') }] : []),
  ];
}
