import { partiesOf, type Key } from '../rules/legend.ts';
import type { Order } from '../rules/trace.ts';
import type { Translator } from './translator.ts';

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
