/** Chance that repeats: the same seed gives the same draws on every machine. */
export interface Draw {
  /** A whole number from `min` to `max`, both included. */
  between: (min: number, max: number) => number;
  oneIn: (times: number) => boolean;
  among: <Item>(items: readonly Item[]) => Item;
}

/** FNV-1a. */
export function seedOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** Counts in golden-ratio steps and scrambles each count, as SplitMix does. */
export function drawFrom(seed: string): Draw {
  let state = seedOf(seed);
  function between(min: number, max: number): number {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return min + Math.floor((((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32) * (max - min + 1));
  }
  return {
    between,
    oneIn: (times) => between(1, times) === 1,
    among: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item,
  };
}
