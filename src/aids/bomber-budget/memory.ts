/** What a budget remembers: each turn's weather, each side's count, and the player's own boxes. */
import type { Fields } from '../../core/tables/types.ts';
import { formatQuery, parseQuery } from '../../ui/query.ts';
import type { Texts } from '../../ui/store/slots.ts';
import type { BudgetChart } from './chart.ts';
import { BOXES, isBudgetQuery, placeOn, SPENT, WEATHER } from './turn.ts';

const TURN = ['months', ...WEATHER];

/** The fields of one key are saved together, as a query. */
const pack = (fields: Fields, ids: readonly string[]): string =>
  formatQuery(Object.fromEntries(ids.map((id) => [id, fields[id] ?? ''])));

function unpack(text: string | undefined, ids: readonly string[]): Fields {
  const found = parseQuery(text ?? '');
  return Object.fromEntries(ids.map((id) => [id, found[id] ?? '']));
}

function keysOf(chart: BudgetChart, fields: Fields): Record<'turn' | 'spent' | 'boxes', string> {
  const { side, date, season, weather } = placeOn(chart, fields);
  return {
    turn: `turn/${date}`,
    spent: `spent/${date}/${side}`,
    boxes: `boxes/${side}/${date.slice(0, 4)}/${season.id}/${weather.join('/')}`,
  };
}

export const spentKey = (chart: BudgetChart, fields: Fields): string => keysOf(chart, fields).spent;

/** Fills in what is remembered for the side, date and weather that differ from `before`, or for all. */
export function recall(chart: BudgetChart, saved: Texts, fields: Fields, before?: Fields): Fields {
  const was = before && keysOf(chart, before);
  const { turn } = keysOf(chart, fields);
  const next = { ...fields, ...(turn !== was?.turn && saved[turn] && unpack(saved[turn], TURN)) };
  const { spent, boxes } = keysOf(chart, next);

  // Boxes that were typed before the months or the date were meant for them.
  const [from, to] = [before && placeOn(chart, before), placeOn(chart, next)];
  const typedAhead =
    from?.date === '' &&
    from.side === to.side &&
    pack(before ?? {}, WEATHER) === pack(next, WEATHER) &&
    !to.row &&
    !saved[boxes];
  return {
    ...next,
    ...(spent !== was?.spent && unpack(saved[spent], SPENT)),
    ...(boxes !== was?.boxes && !typedAhead && unpack(saved[boxes], BOXES)),
  };
}

/** The entries to save after a change. An empty one is to be forgotten. */
export function remember(chart: BudgetChart, before: Fields, fields: Fields): Texts {
  const [was, keys] = [keysOf(chart, before), keysOf(chart, fields)];
  const boxes = pack(fields, BOXES);
  // A link that names no boxes says nothing about the player's own.
  const erased = was.boxes === keys.boxes && pack(before, BOXES) !== '';
  const entries = {
    [keys.turn]: pack(fields, TURN),
    [keys.spent]: pack(fields, SPENT),
    ...((boxes || erased) && { [keys.boxes]: boxes }),
  };
  // A slip of the thumb does not take the place of a sound figure.
  return Object.fromEntries(
    Object.entries(entries).filter(([, text]) => isBudgetQuery(chart, text)),
  );
}
