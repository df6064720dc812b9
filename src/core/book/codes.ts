/** A game's result codes in words, for search and for the rules that quote them. */
import type { Translator } from '../i18n/translator.ts';
import { cached } from '../maps.ts';
import { halvesOf, ordersOf, splitCell, type Part } from '../tables/legend.ts';
import { explainOrders, type SideOrders } from '../tables/sentences/answer.ts';
import { resultsOf } from '../tables/steps/results.ts';
import type { Order } from '../tables/trace.ts';
import { LOST, NO_EFFECT, type Table } from '../tables/types.ts';
import { pageOf, type Game } from './model.ts';

const known = new WeakMap<Table, string[]>();

export const codesOf = (table: Table): string[] => cached(known, table, listCodes);

/** Only codes that the table can give: to a legend with `D#`, "d10" would look like a result too. */
function listCodes(table: Table): string[] {
  const results = table.text ? [] : table.steps.flatMap(resultsOf);
  const further = table.legend.flatMap(({ steps = [] }) => steps.flatMap(resultsOf));
  const codes = [
    ...results.flatMap((result) => [result, ...halvesOf(result, table)]),
    ...results.flatMap((result) => splitCell(result, table)?.map(({ text }) => text) ?? []),
    ...further,
    ...table.legend.map(({ code }) => code).filter((code) => !code.includes('#')),
  ];
  return [...new Set(codes)].filter((code) => code !== NO_EFFECT && code !== LOST);
}

/** With no inputs to go by, an entry whose orders depend on them is given in the legend's words. */
const generalOrders = (part: Part): Order[] =>
  part.entry.orders.some(({ when }) => when)
    ? [{ code: part.entry.code, count: part.numbers[0], numbers: part.numbers, side: part.side }]
    : ordersOf([part], {});

/** Gives nothing for what the table's legend cannot read. One side's half of a cell names no side. */
export function decode(t: Translator, table: Table, code: string): SideOrders[] | undefined {
  const whole = splitCell(code, table);
  const orders = (whole ?? splitCell(code, { legend: table.legend }))?.flatMap(generalOrders);
  if (!orders) return undefined;
  const named = [...new Set(orders.flatMap(({ side }) => side ?? []))];
  return explainOrders(t, { legend: table.legend, sides: (whole && table.sides) ?? named }, orders);
}

/** The rule of the table's page that names the code in its heading, or else the one with the legend. */
export function ruleOfCode(game: Game, lang: string, table: Table, code: string): string {
  const { headings = [], components = [] } = pageOf(game, lang, table.id) ?? {};
  const legend = components.find(({ name }) => name === 'Legend')?.line ?? 0;
  const heading =
    headings.find(({ text }) => !/^\d+$/.test(code) && text.split(/[\s,:;()]+/).includes(code)) ??
    headings.findLast(({ line = Infinity }) => line < legend);
  return `${table.id}/${heading ? `#${heading.id}` : ''}`;
}

export const ordersAsText = (orders: SideOrders[]): string =>
  orders.map(({ side, text }) => (side ? `${side}: ${text}` : text)).join(' ');
