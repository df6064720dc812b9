/**
 * All that a table can come to, with exact weights. It takes the steps as `settle` does, but for
 * every distinct reading of the dice at once. Ways that no later step can tell apart go on as one.
 */
import { cached } from '../maps.ts';
import { inHalf, joinParts, numbersOf, ordersOf, type Key, type Part } from './legend.ts';
import { emptyTrace, unmetBy } from './settle.ts';
import type { Step } from './steps/kinds.ts';
import { isGrid } from './steps/list.ts';
import type { Effect } from './steps/mechanic.ts';
import { namesIn } from './steps/names.ts';
import { after, mechanicOf, partsOf, perform, startFrom, type Progress } from './steps/perform.ts';
import type { Order, Status, Stop } from './trace.ts';
import type { Table, Values } from './types.ts';
import { holdsFor } from './values.ts';
import { gather, jointly, merged, surely, totalsOf, type Weighted } from './weights.ts';

export interface Outcome {
  status: Status;
  result?: string;
  orders: Order[];
}

/** A list's codes and their text, with the values that its orders are to read. */
type Ending = { parts: Part[]; text: string; values: Values } | Stop;

/** One set of faces for each way in which a step's dice can fall that makes a difference. */
export function throwsFor(step: Step, values: Values): Weighted<number[]>[] {
  const listed = mechanicOf(step).throws?.(step, values);
  if (listed || !('dice' in step) || !step.dice) return listed ?? [surely([])];
  if (!isGrid(step)) return totalsOf(step.dice);
  const takes = [step.rows, step.columns].flatMap(({ source }) =>
    source.kind === 'roll' ? source.take : [],
  );
  return totalsOf(step.dice, [...takes, ...(step.aspects ?? [])]);
}

function effectsOf(table: Table, step: Step, values: Values): Weighted<Effect | undefined>[] {
  if (!holdsFor(step.when, values)) return [surely(undefined)];
  const given = (faces: number[]): Effect | undefined =>
    perform(step, values, { table, trace: emptyTrace(values), given: faces });
  const whole = mechanicOf(step).effects?.(step, values);
  if (whole) return whole;
  const unrolled = given([]);
  if (unrolled?.stop !== 'needs-roll') return [surely(unrolled)];
  return throwsFor(step, values).map((each) => ({ ...each, item: given(each.item) }));
}

const keyOf = (names: string[], values: Values): string => names.map((id) => values[id]).join('\n');

const textOf = (cell: string | Part[]): string =>
  typeof cell === 'string'
    ? cell
    : JSON.stringify(cell.map(({ text, side, orders }) => [text, side, orders]));

function progressOf(table: Table, steps: Step[], start: Values): Weighted<Progress>[] {
  let all = [surely(startFrom(start))];
  for (const [at, step] of steps.entries()) {
    const live = [...new Set([...steps.slice(at + 1), table.legend].flatMap(namesIn))];
    const known = new Map<string, Weighted<Effect | undefined>[]>();
    const next = new Map<string, Weighted<Progress>>();
    for (const way of all) {
      const { values, end } = way.item;
      const effects = end
        ? [surely(undefined)]
        : cached(known, keyOf(namesIn(step), values), () => effectsOf(table, step, values));
      for (const effect of effects) {
        const item = end ? way.item : after(way.item, step, effect.item);
        const key = [item.end, keyOf(live, item.values), item.cells.map(textOf), item.extras];
        gather(next, key.join('\t'), jointly(item, way, effect));
      }
    }
    all = [...next.values()];
  }
  return all;
}

function endingsOf(table: Table, steps: Step[], start: Values, key: Key): Weighted<Ending>[] {
  const known = new Map<string, Weighted<Ending>[]>();
  function outcomesOfCode(part: Part, values: Values): Weighted<Ending>[] {
    const { steps: own } = part.entry;
    if (!own) return [surely({ parts: [part], text: part.text, values })];
    return cached(known, `${part.text}\n${keyOf(namesIn(table.legend), values)}`, () =>
      merged(
        endingsOf(table, own, { ...values, ...numbersOf(part) }, { ...key, sides: undefined }),
        (ending) => (typeof ending === 'string' ? ending : textOf(ending.parts)),
      ),
    );
  }

  return progressOf(table, steps, start).flatMap((way): Weighted<Ending>[] => {
    const [found, { values }] = [partsOf(way.item, key), way.item];
    if (!Array.isArray(found)) return [{ ...way, item: found }];
    const [parts, text] = found;
    if (!parts.some(({ entry }) => entry.steps)) return [{ ...way, item: { parts, text, values } }];
    let ways: Weighted<Part[] | Stop>[] = [{ ...way, item: [] }];
    for (const part of parts)
      ways = ways.flatMap((sofar) => {
        const { item: earlier } = sofar;
        if (!Array.isArray(earlier)) return sofar;
        return outcomesOfCode(part, values).map(({ item, ...weight }) =>
          jointly(
            typeof item === 'string' ? item : [...earlier, ...inHalf(item.parts, part.side)],
            sofar,
            weight,
          ),
        );
      });
    return ways.map(({ item, ...weight }) => ({
      ...weight,
      item: Array.isArray(item) ? { parts: item, text: joinParts(item, key), values } : item,
    }));
  });
}

/** In the order in which they first come up, from the lowest roll on. */
export function outcomesOf(table: Table, values: Values): Weighted<Outcome>[] {
  if (unmetBy(table, values)[0]) return [surely({ status: 'unavailable', orders: [] })];
  const all = endingsOf(table, table.steps, values, table).map(
    ({ item, ...weight }): Weighted<Outcome> => ({
      ...weight,
      item:
        typeof item === 'string'
          ? { status: item, orders: [] }
          : { status: 'resolved', result: item.text, orders: ordersOf(item.parts, item.values) },
    }),
  );
  return merged(all, JSON.stringify);
}
