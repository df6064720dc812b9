/** Makes up inputs that a player could meet on a table. */
import { parseBand } from '../header.ts';
import { defaultOf } from '../inputs.ts';
import { axisFor } from '../lines.ts';
import { monthText } from '../month.ts';
import { oddsOfColumn } from '../odds.ts';
import type { Axis, Input, NumberInput, Table, Value } from '../types.ts';
import type { Draw } from './random.ts';

export type Situation = Record<string, Value | undefined>;

function drawNumber(draw: Draw, input: NumberInput): number {
  const least = input.min ?? Math.floor(input.above ?? 0) + 1;
  const wanted =
    input.default === undefined
      ? Math.max(least, 2) + draw.between(0, 5)
      : input.default + (draw.oneIn(3) ? draw.among([1, 1, 2]) : 0);
  return Math.min(wanted, input.max);
}

function drawInput(draw: Draw, table: Table, input: Input): Value | undefined {
  if (input.switch) return defaultOf(input);
  if (table.needs?.input === input.id) return draw.among(table.needs.values);
  const tests = table.requires.flatMap(({ when }) => when.flat());
  switch (input.type) {
    case 'flag':
      return draw.oneIn(tests.some((test) => test.input === input.id) ? 2 : 4);
    case 'choice':
      return draw.among(input.options);
    case 'month':
      return monthText(draw.between(input.years[0] * 12, input.years[1] * 12 + 11));
    default:
      return drawNumber(draw, input);
  }
}

function drawInBand(draw: Draw, header: string): number {
  const { min, max } = parseBand(header) ?? {};
  const least = Math.ceil(min ?? (max ?? 0) - 2);
  return draw.between(least, Math.max(least, Math.floor(max ?? least + 3)));
}

/** Sets the input that an axis reads, so that every header comes up. */
function aimAt(draw: Draw, { source, headers }: Axis, values: Situation): Situation {
  const index = draw.between(0, headers.length - 1);
  const figure = drawInBand(draw, headers[index] ?? '');
  if (source.kind === 'input') return { [source.input]: figure };
  if (!('of' in source)) return {};
  const [first, second] = source.of;
  const other = Number(values[second]);
  if (source.kind === 'difference') return { [first]: other + figure };
  if (source.kind === 'percentage') return { [first]: Math.ceil((other * figure) / 100) };
  const [attack, defence] = oddsOfColumn(headers, index);
  // Long odds need a strong defender, or the attacker would be a fraction.
  const strength = other + 2 * Math.ceil(defence / attack) - 2;
  const spare = attack < defence ? 0 : draw.between(0, Math.floor(strength / 2));
  return { [first]: Math.ceil((strength * attack) / defence) + spare, [second]: strength };
}

export function drawSituation(draw: Draw, table: Table): Situation {
  const values = Object.fromEntries(
    table.inputs.map((input) => [input.id, drawInput(draw, table, input)]),
  );
  for (const axis of [table.columns, table.rows])
    Object.assign(values, aimAt(draw, axisFor(axis, values), values));
  return values;
}
