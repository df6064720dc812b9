/** Two sides' dice, each sorted from the highest down and compared one to one. */
import { range } from '../../maps.ts';
import { facesOf } from '../dice.ts';
import { applyModifiers, netOf } from '../modifiers.ts';
import type { Throw } from '../trace.ts';
import type { Dice, Values } from '../types.ts';
import type { Weighted } from '../weights.ts';
import { diceOfHand, netFor, throwHand } from './hand.ts';
import type { PairStep } from './kinds.ts';
import type { Mechanic } from './mechanic.ts';

const sorted = (faces: number[], net: number): number[] =>
  faces.map((face) => face + net).sort((a, b) => b - a);

/** A side's dice as they are compared. */
const modified = (faces: number[], hand: PairStep['hands'][number], values: Values): number[] =>
  sorted(faces, netFor(hand, values)).map((die, at) =>
    at ? die : die + netOf(applyModifiers(hand.highest, values)),
  );

function pairsOf([one = [], other = []]: number[][], { most }: PairStep): [number, number][] {
  return one
    .slice(0, Math.min(other.length, most ?? Infinity))
    .map((die, at) => [die, other[at] ?? 0]);
}

/** So many dice of each side have been given their faces, the highest first. */
interface Dealt {
  placed: [number, number];
  wins: [number, number];
  /** Each side's highest value, where a modifier to that die makes it matter. */
  tops: string;
  ways: bigint;
  value: number;
  before?: Dealt;
}

/** `choose[n][k]` is the number of ways to pick k of n dice. */
function pascal(size: number): bigint[][] {
  const rows = [[1n]];
  for (let n = 0; n < size; n++)
    rows.push([0n, ...(rows[n] ?? [])].map((left, k) => left + (rows[n]?.[k] ?? 0n)));
  return rows;
}

/**
 * Goes down the values, giving each to any number of the dice that are left. A pair is decided by
 * whichever of its dice gets a value first, so only the wins so far have to be remembered.
 */
function throws(step: PairStep, values: Values): Weighted<number[]>[] {
  const dice = step.hands.map((hand) => diceOfHand(hand, values)) as [Dice, Dice];
  const nets = step.hands.map((hand) => netFor(hand, values));
  const shown = dice.map((each, side) => sorted(facesOf(each), nets[side] ?? 0));
  const [a, b] = [dice[0].count, dice[1].count];
  const pairs = Math.min(a, b, step.most ?? Infinity);
  const choose = pascal(Math.max(a, b));
  const tieTo = step.hands.findIndex(({ side }) => side === step.ties);
  const keepsTops = step.hands.some(({ highest }) => applyModifiers(highest, values)[0]);
  const span = (from: number, to: number): number =>
    Math.max(0, Math.min(to, pairs) - Math.min(from, pairs));

  let all: Dealt[] = [{ placed: [0, 0], wins: [0, 0], tops: '', ways: 1n, value: 0 }];
  for (const value of sorted([...new Set(shown.flat())], 0)) {
    const next = new Map<number | string, Dealt>();
    // A side's lowest value takes all the dice that it has left.
    const [forA = [], forB = []] = shown.map((faces, side) => {
      const { count } = dice[side] as Dice;
      return range(0, count).map((from) =>
        faces.includes(value) ? range(value === faces.at(-1) ? count : from, count) : [from],
      );
    });
    for (const before of all) {
      const [fromA, fromB] = before.placed;
      const decided = Math.max(fromA, fromB);
      for (const toA of forA[fromA] ?? []) {
        const waysA = before.ways * (choose[a - fromA]?.[toA - fromA] ?? 0n);
        for (const toB of forB[fromB] ?? []) {
          const ties = span(decided, Math.min(toA, toB));
          const winsA =
            before.wins[0] + span(Math.max(decided, toB), toA) + (tieTo === 0 ? ties : 0);
          const winsB =
            before.wins[1] + span(Math.max(decided, toA), toB) + (tieTo === 1 ? ties : 0);
          const ways = waysA * (choose[b - fromB]?.[toB - fromB] ?? 0n);
          const tops = keepsTops
            ? before.tops + (toA && !fromA ? `a${value}` : '') + (toB && !fromB ? `b${value}` : '')
            : '';
          const place = ((toA * 256 + toB) * 256 + winsA) * 256 + winsB;
          const key = tops ? tops + ' ' + place : place;
          const known = next.get(key);
          if (known) known.ways += ways;
          else
            next.set(key, { placed: [toA, toB], wins: [winsA, winsB], tops, ways, value, before });
        }
      }
    }
    all = [...next.values()];
  }

  const facesIn = ({ before, placed, value }: Dealt, side: 0 | 1): number[] =>
    before
      ? [
          ...facesIn(before, side),
          ...Array<number>(placed[side] - before.placed[side]).fill(value - (nets[side] ?? 0)),
        ]
      : [];
  const outOf = dice.reduce(
    (ways, each) => ways * BigInt(facesOf(each).length) ** BigInt(each.count),
    1n,
  );
  return all
    .sort((one, other) => one.wins[0] - other.wins[0] || other.wins[1] - one.wins[1])
    .map((dealt) => ({
      item: [...facesIn(dealt, 0), ...facesIn(dealt, 1)],
      count: dealt.ways,
      outOf,
    }));
}

export default {
  perform(step, told, run) {
    const hands: number[][] = [];
    for (const hand of step.hands) {
      const faces = throwHand(hand, told, run, { hand: hand.side });
      if (!Array.isArray(faces)) return { stop: faces };
      told.adds = [...(told.adds ?? []), ...applyModifiers(hand.highest, told.values)];
      hands.push(modified(faces, hand, told.values));
    }
    const sides = step.hands.map(({ side }) => side);
    const winners = pairsOf(hands, step).map(([one, other]) =>
      one === other ? (step.ties ?? 'ties') : sides[one > other ? 0 : 1],
    );
    told.gave = Object.fromEntries(
      [...sides, ...(step.ties ? [] : ['ties'])].map((side) => [
        `${step.id}.${side}`,
        winners.filter((winner) => winner === side).length,
      ]),
    );
    return { set: told.gave };
  },

  throws,

  explain(step, { hands = [], gave, values }, { t, name, adds, asks }) {
    const handOf = ({ hand }: Throw): PairStep['hands'][number] =>
      step.hands.find(({ side }) => side === hand) as PairStep['hands'][number];
    const all = hands.map(({ faces, thrown }) => modified(faces, handOf(thrown), values));
    const pairs = pairsOf(all, step).map(([first, second]) =>
      t('steps.pair.one', { first, second }),
    );
    const isTied = step.ties && pairsOf(all, step).some(([one, other]) => one === other);
    return [
      ...hands.flatMap(({ thrown, faces, adds: applied }) => [
        asks(thrown),
        ...adds(applied, 'addToEach'),
        ...adds(applyModifiers(handOf(thrown).highest, values), 'addToHighest'),
        ...(faces.length > 0 ? [t('steps.shown', { faces: sorted(faces, 0).join(', ') })] : []),
      ]),
      ...(gave && pairs[0] ? [t('steps.pair.all', { pairs: pairs.join('; ') })] : []),
      ...(isTied ? [t('steps.pair.ties', { side: t(`sides.${step.ties}`) })] : []),
      ...Object.entries(gave ?? {}).map(([id, wins]) =>
        t('explain.input', { label: name(id), value: Number(wins) }),
      ),
    ];
  },
} satisfies Mechanic<PairStep>;
