/** The chances summed by what they mean, as in "Defender: Retreats." */
import type { Translator } from '../../i18n/translator.ts';
import { cached, groupBy } from '../../maps.ts';
import { sumBy } from '../chances.ts';
import type { Outcome } from '../outcomes.ts';
import type { Chance, Order } from '../trace.ts';
import type { Weighted } from '../weights.ts';
import { orderText } from './answer.ts';

/** Of a long run of counts, only those that come nearest to these chances are listed. */
const LANDMARKS = [0.9, 0.7, 0.5, 0.3, 0.1];

const keyOf = ({ side, say, code }: Order): string => JSON.stringify([side, say ?? code]);

/** Each thing that an outcome orders, once, with its counts added up. Nought of it is none. */
const ordered = ({ orders }: Outcome): Order[] =>
  [...groupBy(orders, keyOf).values()].flatMap((same) => {
    const [first] = same;
    if (!first || first.text || (first.numbers && !first.say)) return [];
    if (first.count === undefined) return first;
    const count = same.reduce((sum, order) => sum + (order.count ?? 0), 0);
    return count > 0 ? { ...first, count } : [];
  });

/** None, unless some line adds up several results. The author's `meanings`, if any apply, are all that is listed. */
export function meaningsOf(t: Translator, outcomes: Weighted<Outcome>[]): Chance[] {
  const all = outcomes.flatMap(({ item }) => ordered(item));
  const isNamed = ({ say, code }: Order): boolean => t.has(`meanings.${say ?? code}`);
  const listed = all.some(isNamed) ? all.filter(isNamed) : all;
  // In the order in which a result would give them, side by side.
  const places = [
    ...new Set(outcomes.flatMap(({ item }) => item.orders.map(({ say, code }) => say ?? code))),
  ];
  const sides = [...new Set(outcomes.flatMap(({ item }) => item.orders.map(({ side }) => side)))];
  const placeOf = (order: Order): number =>
    sides.indexOf(order.side) * places.length + places.indexOf(order.say ?? order.code);
  const kinds = groupBy(
    [...listed].sort((one, other) => placeOf(one) - placeOf(other)),
    keyOf,
  );
  const texts = new Map<string, string>();
  const textOf = (order: Order, isLeast = false): string =>
    cached(texts, `${keyOf(order)} ${order.count}`, () => {
      const own = isNamed(order)
        ? t(`meanings.${order.say ?? order.code}`)
        : orderText(t, order, 'short');
      const bare = own.replace(/\.$/, '');
      const text = isLeast ? t('explain.orMore', { order: bare }) : bare;
      return order.side ? `${t(`sides.${order.side}`)}: ${text}` : text;
    });

  /** For each thing that is ordered, its lines, each with the least count that meets it. */
  const lines = new Map(
    [...kinds].map(([key, [first, ...others]]): [string, [least: number, text: string][]] => {
      const order = first as Order;
      const counts = [...new Set([order, ...others].map(({ count = 0 }) => count))].sort(
        (a, b) => a - b,
      );
      const isPlain =
        isNamed(order) ||
        orderText(t, { ...order, count: 2 }, 'short') ===
          orderText(t, { ...order, count: 3 }, 'short');
      return [
        key,
        isPlain
          ? [[0, textOf(order)]]
          : counts.map((count) => [count, textOf({ ...order, count }, count !== counts.at(-1))]),
      ];
    }),
  );
  const results = new Map<string, Set<unknown>>();
  const summed = sumBy(outcomes, (outcome) => {
    const met = ordered(outcome).flatMap((order) =>
      (lines.get(keyOf(order)) ?? []).flatMap(([least, text]) =>
        (order.count ?? 0) >= least ? text : [],
      ),
    );
    for (const text of met) cached(results, text, () => new Set()).add(outcome.result);
    return new Set(met);
  });
  if (![...results.values()].some(({ size }) => size > 1)) return [];

  const chanceOf = new Map(summed.map((chance) => [chance.result, chance]));
  const shown = [...lines.values()].flatMap((own) => {
    const chances = own.flatMap(([, text]) => chanceOf.get(text) ?? []);
    const off = ({ count, outOf }: Chance, mark: number): number => Math.abs(count / outOf - mark);
    return chances.length <= LANDMARKS.length
      ? chances
      : LANDMARKS.map((mark) =>
          chances.reduce((best, each) => (off(each, mark) < off(best, mark) ? each : best)),
        );
  });
  return [...new Set(shown)];
}
