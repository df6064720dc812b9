import type { Translator } from '../../i18n/translator.ts';
import { axisFor } from '../header.ts';
import { composing, partiesOf, type Key } from '../legend.ts';
import { awaited } from '../settle.ts';
import type { CallStep, Grid } from '../steps/kinds.ts';
import { stepsOf } from '../steps/list.ts';
import type { Order, Resolution, Trace } from '../trace.ts';
import type { Axis, End, Table } from '../types.ts';
import { codeLabel, columnLabel, headerLabel, resultLabel, withNumbers } from './labels.ts';

export const edgeText = (t: Translator, axis: Axis, end: End): string =>
  t(`explain.${end}`, {
    header: headerLabel(t, axis, end === 'below' ? 0 : axis.headers.length - 1),
  });

function waitingFor(t: Translator, table: Table, answer: Resolution): string {
  const { trace } = answer;
  if (awaited(answer)?.code) return t('status.needsFurther');
  const header = trace.steps.at(-1)?.rows && columnLabel(t, table, trace);
  return header ? t('status.needsRollOn', { header }) : t('status.needsRoll');
}

/** What the last step ran into, be it in another table. */
function obstacles(t: Translator, table: Table, { unmet, steps }: Trace): string[] {
  const told = steps.at(-1);
  if (!told) return unmet.map((id) => t(`requires.${id}`));
  const step = stepsOf(table)[told.step];
  if (told.trace) return obstacles(t, (step as CallStep).table, told.trace);
  return (['columns', 'rows'] as const).flatMap((name) => {
    const end = told[name]?.at?.edge;
    return end ? edgeText(t, axisFor((step as Grid)[name], told.values), end) : [];
  });
}

/** Why there is no result yet. */
export function explainStatus(t: Translator, table: Table, answer: Resolution): string {
  if (answer.status === 'needs-roll') return waitingFor(t, table, answer);
  if (answer.status === 'unreadable') return t('explain.unreadable');
  if (answer.status === 'unavailable') return obstacles(t, table, answer.trace).join(' ');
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

export function orderText(t: Translator, order: Order, form: Form): string {
  const { code, say, count, numbers = [count] } = order;
  if (say)
    return t(`${t.has(`${form}.${say}`) ? form : form === 'short' ? 'orders' : 'short'}.${say}`, {
      count,
    });
  return order.text ? codeLabel(t, code) : withNumbers(t(`legend.${code}`, { count }), numbers);
}

/** The result as it stands over its orders. An answer in words is said once, as an order. */
export const headlineOf = (
  t: Translator,
  table: Table,
  { result = '', trace }: Resolution,
): string =>
  trace.orders[0] && trace.orders.every(({ text }) => text) ? '' : resultLabel(t, table, result);

/** Plain orders for each side, in the order of play. In full, a side that the result leaves alone is told so. */
export function explainOrders(
  t: Translator,
  key: Key,
  all: Order[],
  form: Form = 'orders',
): SideOrders[] {
  const orders = all.filter((order) => !key.procedure || composing.isSaid?.(t, order));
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
      : [...new Set([...partiesOf(key), ...acting])].map((side) =>
          acting.includes(side) ? acting[next++] : side,
        );
  return [
    ...sides.map((side) => ({
      side: t(`sides.${side}`),
      text: textFor(side) || (key.text ? '–' : t('explain.noEffect')),
    })),
    ...(general || sides.length === 0 ? [{ text: general || t('explain.noEffect') }] : []),
  ];
}
