import { oddsOfColumn } from '../../tables/odds.ts';
import type { End } from '../../tables/types.ts';
import { ChartError, DATE_ORDERS, ENDS, nameOf, type Attempt } from '../types.ts';
import type { Header } from './line.ts';

type Ratio = [number, number];

const stored = ([attack, defence]: Ratio): string => `${attack} to ${defence}`;
const valueOf = ({ ratio = [1, 1], beyond }: Header): number =>
  ratio[0] / ratio[1] + (beyond ? { '<': -1e-9, '>': 1e-9 }[beyond] : 0);

/** No strengths under 1,000 fall between the two. */
const justAbove = ([attack, defence]: Ratio): Ratio =>
  attack < defence
    ? [attack, Number((defence - 0.001).toFixed(6))]
    : [Number((attack + 0.001).toFixed(6)), defence];

/** The first header that does not go on in the direction, 1 or −1. */
const breakIn = (headers: Header[], direction: number): Header | undefined =>
  headers.find(
    (header, at) =>
      at > 0 && (valueOf(header) - valueOf(headers[at - 1] ?? header)) * direction <= 0,
  );

/** A date does not say whether `3-1` or `1-3` was typed, but odds rise along a chart. */
function undate(headers: Header[], { options, notes }: Attempt): Header[] {
  const first = headers.find(({ date }) => date && !date.asTyped);
  if (!first) return headers;
  const monthFirst = headers.map((header): Header => {
    const { date } = header;
    return date && !date.asTyped ? { ...header, ratio: [date.pair[1], date.pair[0]] } : header;
  });
  if (options.dates) return options.dates === 'day-first' ? headers : monthFirst;
  const orders = [headers, monthFirst];
  const found =
    orders.find((order) => !breakIn(order, 1)) ?? orders.find((order) => !breakIn(order, -1));
  // Where both orders fit, a chart that has more good odds than bad is far the likelier one.
  const lean = found?.reduce((sum, header) => sum + Math.sign(valueOf(header) - 1), 0) ?? 0;
  const fitting = orders.filter((order) => !breakIn(order, 1) || !breakIn(order, -1));
  if (!found || headers.length === 1 || (fitting.length > 1 && lean <= 0))
    throw new ChartError(
      `"${first.cell.text}" is odds turned into a date, and could be either way round.`,
      'Give --dates day-first or --dates month-first, as your spreadsheet reads 3-1.',
      first.cell,
    ).asks('date', DATE_ORDERS);
  const [taken, other] =
    found === headers ? ['day-first', 'month-first'] : ['month-first', 'day-first'];
  notes.push(
    `The dates were read ${taken}, which puts the odds in order. If the chart runs the other way, give --dates ${other}.`,
  );
  return found;
}

/** Beside `1:2`, "less than 1:2" is `<1:2`, in any language. */
function withBeyond(headers: Header[]): Header[] {
  return headers.map((header, at) => {
    const [near, far] = at === 0 ? headers.slice(1, 3) : headers.slice(0, -1).reverse();
    if (!header.worded || !near || !far || valueOf(near) !== valueOf(header)) return header;
    return { ...header, beyond: valueOf(far) > valueOf(near) ? '<' : '>' };
  });
}

/** Gives the stored headers in rising order, and whether the chart prints them falling. */
export function readOdds(
  given: Header[],
  attempt: Attempt,
): { headers: string[]; falling: boolean; open: End[] } {
  const printed = withBeyond(undate(given, attempt));
  const [first, last] = [printed[0], printed.at(-1)];
  const falling = !!first && !!last && valueOf(first) > valueOf(last);
  const wrong = breakIn(printed, falling ? -1 : 1);
  if (wrong)
    throw new ChartError(
      `The odds "${wrong.cell.text}" are repeated or out of order.`,
      'Mend the header. A decimal comma in a CSV file needs quotes round its cell.',
      wrong.cell,
    ).asks('order');
  const rising = falling ? [...printed].reverse() : printed;
  const headers = rising.map(({ ratio = [1, 1] }) => stored(ratio));
  for (const [at, { beyond, cell, ratio }] of rising.entries()) {
    if (!beyond) continue;
    if (ratio && beyond === '>' && headers[at] === headers[at - 1]) {
      headers[at] = stored(justAbove(ratio));
      attempt.notes.push(
        `"${cell.text}" (${nameOf(cell)}) is stored as ${headers[at]}, so only odds above ${headers[at - 1]} use it.`,
      );
      continue;
    }
    if (beyond === '>' || at > 0 || headers[0] !== headers[1])
      throw new ChartError(
        `"${cell.text}" does not say at which odds its column starts.`,
        'Write the least odds that use the column, as in 7:1.',
        cell,
      ).asks('start');
    headers[0] = stored(oddsOfColumn(headers.slice(1), -1));
    attempt.notes.push(
      `"${cell.text}" (${nameOf(cell)}) is stored as ${headers[0]}. All lower odds use that column too.`,
    );
  }
  const ends = { below: rising[0], above: rising.at(-1) };
  const open = ENDS.filter((end) => ends[end]?.worded ?? ends[end]?.opens === end);
  return { headers, falling, open };
}
