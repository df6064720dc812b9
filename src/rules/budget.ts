/** A budget that is spent over the two phases of a turn, such as bombers over two impulses. */

export type Pair = readonly [number, number];

export interface Limits {
  /** The most that each phase may spend. */
  boxes: Pair;
  /** The box that also limits the whole turn. */
  cap: 1 | 2;
}

export interface Budget {
  turn: number;
  /** The most that the first phase may spend, and the most that it leaves to the second. */
  most: Pair;
  /** What each phase may still spend. */
  left: Pair;
  /** Unspent in the first phase and too many for the second. */
  forfeit: number;
  /** The first phase that spent more than it may. The other figures then stop at the limits. */
  overspent?: 1 | 2;
}

/** With boxes 9/4 and cap 1, `budget(limits, 3).left[1]` is 4. */
export function budget({ boxes, cap }: Limits, first = 0, second = 0): Budget {
  const turn = cap === 1 ? boxes[0] : boxes[1];
  const mostFirst = Math.min(boxes[0], turn);
  const spentFirst = Math.min(first, mostFirst);
  const mostSecond = Math.min(boxes[1], turn - spentFirst);
  const spentSecond = Math.min(second, mostSecond);
  const overspent = first > mostFirst ? 1 : second > mostSecond ? 2 : undefined;
  return {
    turn,
    most: [mostFirst, mostSecond],
    left: [Math.min(mostFirst, turn - spentSecond) - spentFirst, mostSecond - spentSecond],
    forfeit: turn - spentFirst - mostSecond,
    ...(overspent && { overspent }),
  };
}
