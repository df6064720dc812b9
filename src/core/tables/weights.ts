/** Exact chances in whole numbers, and the distinct ways in which dice can fall. */
import { facesOf, IN_ORDER } from './dice.ts';
import type { Aspect } from './steps/kinds.ts';
import type { Dice } from './types.ts';

export interface Weight {
  count: bigint;
  outOf: bigint;
}

export interface Weighted<Item> extends Weight {
  item: Item;
}

export const surely = <Item>(item: Item): Weighted<Item> => ({ item, count: 1n, outOf: 1n });

/** `item` comes of two things that happen one after the other. */
export const jointly = <Item>(item: Item, one: Weight, other: Weight): Weighted<Item> => ({
  item,
  count: one.count * other.count,
  outOf: one.outOf * other.outOf,
});

const gcd = (a: bigint, b: bigint): bigint => (b === 0n ? a : gcd(b, a % b));

export const commonMultiple = (a: bigint, b: bigint): bigint => (a === b ? a : (a / gcd(a, b)) * b);

/** Adds a weight to that of the first item with the same key. */
export function gather<Key, Item>(
  all: Map<Key, Weighted<Item>>,
  key: Key,
  next: Weighted<Item>,
): void {
  const known = all.get(key);
  if (!known) return void all.set(key, { ...next });
  if (known.outOf === next.outOf) return void (known.count += next.count);
  const outOf = commonMultiple(known.outOf, next.outOf);
  known.count = known.count * (outOf / known.outOf) + next.count * (outOf / next.outOf);
  known.outOf = outOf;
}

export function merged<Item>(
  list: Weighted<Item>[],
  keyOf: (item: Item) => string,
): Weighted<Item>[] {
  const all = new Map<string, Weighted<Item>>();
  for (const each of list) gather(all, keyOf(each.item), each);
  return [...all.values()];
}

/** What is remembered of the dice so far, besides their worth. */
type Memory = (known: number | bigint, face: number, die: number) => number | bigint;

/** Some dice, by the last of them and those before it. */
interface Fall {
  worth: number;
  memory: (number | bigint)[];
  ways: bigint;
  face: number;
  before?: Fall;
}

/**
 * The distinct readings of a throw, from the lowest worth up, each as the first faces that give
 * it. Dice are added one at a time, and throws that cannot be told apart go on as one.
 */
export function readingsOf(
  dice: Dice,
  worthOf: (face: number) => number,
  memories: Memory[] = [],
): Weighted<number[]>[] {
  const sides = new Map<number, Weighted<number>>();
  const { summed = 1, min, max } = dice;
  const faces =
    summed > 1
      ? totalsOf({ count: summed, min: min / summed, max: max / summed }).map((total, at) => ({
          ...total,
          item: min + at,
        }))
      : facesOf(dice).map((item) => ({ item, count: 1n, outOf: BigInt(max - min + 1) }));
  for (const face of faces) gather(sides, memories[0] ? face.item : worthOf(face.item), face);
  const kinds = [...sides.values()].map(({ item, count }) => [item, worthOf(item), count] as const);

  let falls: Fall[] = [{ worth: 0, memory: [], ways: 1n, face: 0 }];
  for (let die = 0; die < dice.count; die++) {
    const next = new Map<string | number, Fall>();
    for (const before of falls)
      for (const [face, adds, alike] of kinds) {
        const worth = before.worth * (dice.digits ? 10 : 1) + adds;
        const memory = memories.map((keep, at) => keep(before.memory[at] ?? 0, face, die));
        const [key, ways] = [memories[0] ? `${worth} ${memory}` : worth, before.ways * alike];
        const known = next.get(key);
        if (known) known.ways += ways;
        else next.set(key, { worth, memory, ways, face, before });
      }
    falls = [...next.values()];
  }
  const outOf = (faces[0]?.outOf ?? 1n) ** BigInt(dice.count);
  return falls
    .sort((one, other) => one.worth - other.worth)
    .map((fall) => {
      const faces: number[] = [];
      for (let at = fall; at.before; at = at.before) faces.push(at.face);
      return { item: faces.reverse(), count: fall.ways, outOf };
    });
}

function memoryFor(aspect: Aspect, { count }: Dice): Memory[] {
  if (aspect === 'lowest') return [(low, face, die) => (die && low < face ? low : face)];
  if (aspect === 'highest') return [(high, face, die) => (die && high > face ? high : face)];
  if (IN_ORDER.includes(aspect))
    return [(known, face, die) => (IN_ORDER[die] === aspect ? face : known)];
  if (aspect !== 'doubles') return [];
  // The faces seen so far, until two match or the last die makes them needless.
  return [
    (seen, face, die) => {
      const bit = 1n << BigInt(face);
      return seen < 0 || BigInt(seen) & bit ? -1 : die < count - 1 ? BigInt(seen) | bit : 0;
    },
  ];
}

/** The readings of dice of which only the total and these aspects are read. */
export const totalsOf = (dice: Dice, aspects: Aspect[] = []): Weighted<number[]>[] =>
  readingsOf(
    dice,
    (face) => face,
    aspects.flatMap((aspect) => memoryFor(aspect, dice)),
  );
