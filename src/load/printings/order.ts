/** Weighs possible pairs by their neighbours, since rules mostly keep their order. */
import { range } from '../../core/maps.ts';

interface Place {
  known: number;
  incoming: number;
}

export interface Step {
  known: number;
  /** The log odds of the pair, taken alone. */
  odds: number;
  /** What its number adds after a break. Not within a run, where a shifted rule has one too. */
  numberOdds: number;
}

const REACH = 4;
const BREAK = Math.log(0.06);
/** Rules seldom go and come at the very same place. */
const REPLACED = Math.log(0.4);
const LEFT_OUT = Math.log(0.45);

const add = (a: number, b: number): number =>
  a < b ? add(b, a) : a - b > 20 || b === -Infinity ? a : a + Math.log1p(Math.exp(b - a));

/**
 * The chance of each step, over all the ways through the rows (forward and backward).
 * A way takes at most one step of each row. The first and last rows hold one step, which it takes.
 */
export function chancesOf(rows: Step[][], size: number): number[][] {
  const jump = Math.log(0.03 / size);
  const nodes = rows.map((row) => row.map((step) => ({ step, to: -Infinity, from: -Infinity })));
  type Node = (typeof nodes)[number][number];
  const places = nodes.map((row) => new Map(row.map((node) => [node.step.known, node])));
  function eachNear(row: number, { step }: Node, visit: (last: Node, odds: number) => void): void {
    for (let down = 1; down <= Math.min(REACH, row); down++)
      for (let across = 1; across <= REACH; across++) {
        const last = places[row - down]?.get(step.known - across);
        if (!last) continue;
        const gap = Math.max(down, across) - 1;
        const toll = BREAK + (gap - 1) * LEFT_OUT + (down > 1 && across > 1 ? REPLACED : 0);
        visit(last, step.odds + (gap ? toll + step.numberOdds : 0));
      }
  }
  const afar = ({ step }: Node): number => jump + step.odds + step.numberOdds;

  let before = -Infinity;
  nodes.forEach((row, at) => {
    for (const node of row) {
      node.to = at ? before + afar(node) : 0;
      eachNear(at, node, (last, odds) => (node.to = add(node.to, last.to + odds)));
    }
    before = row.reduce((sum, { to }) => add(sum, to), before + LEFT_OUT);
  });
  let after = -Infinity;
  for (const [at, row] of [...nodes.entries()].reverse()) {
    for (const node of row) {
      node.from = at === nodes.length - 1 ? 0 : add(node.from, after);
      eachNear(at, node, (last, odds) => (last.from = add(last.from, node.from + odds)));
    }
    after = row.reduce((sum, node) => add(sum, node.from + afar(node)), after + LEFT_OUT);
  }
  const all = nodes[0]?.[0]?.from ?? 0;
  return nodes.map((row) => row.map(({ to, from }) => Math.exp(to + from - all)));
}

/** For each incoming rule, the known ones that the pairs before and after it point to. */
export function placesOf(pairs: Place[], ends: Place): number[][] {
  const reach = pairs.length ? 4 : Math.max(4, Math.min(60, Math.round(30_000 / ends.incoming)));
  const marks = [...pairs, ends];
  let last: Place = { known: 0, incoming: 0 };
  return marks.flatMap((next) => {
    const from = last;
    last = next;
    const slope = (next.known - from.known) / (next.incoming - from.incoming);
    const around = (place: number, span: number): number[] => range(place - span, place + span);
    return range(0, next.incoming - from.incoming - 1).map((step) => [
      ...around(from.known + step, 2),
      ...around(next.known + from.incoming + step - next.incoming, 2),
      ...around(Math.round(from.known + step * slope), reach),
    ]);
  });
}
