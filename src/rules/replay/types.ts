/** A worked example on a hex map: what the players set out to do, and what came of it. */
import type { Resolution } from '../trace.ts';
import type { Span } from '../types.ts';

export const SYMBOLS = ['tank', 'heavy-tank', 'assault-tank', 'gun', 'infantry'] as const;

export interface Unit {
  id: string;
  side: string;
  symbol: (typeof SYMBOLS)[number];
  hex: string;
  defence: number;
  /** What is known of its maximum range. */
  reach: Span;
  /** Missing when the figure is lost. */
  spentDefence?: number;
  /** Takes the place of a lost figure until the reader gives another. */
  standIn?: { defence: number; note: string };
}

export interface Fire {
  do: 'fire';
  id: string;
  unit: string;
  at: string;
  dice?: number[];
  /** The effects wait for a `settle`. Until then a shot that has any is called by this result. */
  hold?: string;
}

export type Action =
  | { do: 'activate'; side: string }
  | { do: 'move'; units: string[]; to: string }
  | { do: 'aim'; unit: string; at: string }
  | Fire
  | { do: 'settle'; shot: string };

export type Effect = 'pinned' | 'spent' | 'eliminated';

export interface Script {
  map: { columns: number; rows: number; note?: string };
  /** The table's input for each fact of a shot. */
  inputs: Record<'range' | 'defence' | 'moving' | 'spent', string>;
  /** The table's order that has each effect. */
  effects: Record<Effect, string>;
  /** The note to show when a unit's maximum range is in question. */
  reachNote?: string;
  units: Unit[];
  steps: { id: string; notes: string[]; actions: Action[] }[];
}

/** The reader's what-ifs, as they stand in the address. */
export type Changes = Readonly<Record<string, string | undefined>>;

export interface Counter extends Record<Effect, boolean> {
  id: string;
  hex: string;
}

export const OBSTACLES = [
  'firer-gone',
  'target-gone',
  'no-new-hex',
  'has-fired',
  'out-of-range',
  'off-table',
] as const;

export interface Shot {
  kind: 'shot';
  /** Missing when the shot is only declared. */
  id?: string;
  unit: string;
  at: string;
  from: string;
  to: string;
  range: number;
  /** Taken in the enemy's activation, at a moving unit. */
  opportunity: boolean;
  /** The target was spent before the shot. */
  spent: boolean;
  obstacle?: (typeof OBSTACLES)[number];
  /** Play stops here until the reader supplies this. */
  asks?: 'reach' | 'dice' | 'defence';
  /** Nobody knows whether the firer reaches this far. */
  reachUnknown?: boolean;
  /** The target is spent, and the figure on that side is lost. */
  defenceLost?: boolean;
  defence?: number;
  dice?: (number | undefined)[];
  /** The what-if named faces that the dice do not have, and was left aside. */
  badDice?: boolean;
  answer?: Resolution;
  effects: Effect[];
  heldAs?: string;
}

export type Happening =
  | { kind: 'activate'; side: string; unpinned: boolean }
  | { kind: 'move'; unit: string; from: string; to: string }
  | { kind: 'stay'; unit: string; why: 'pinned' | 'eliminated' | 'fired' | 'too-far' | 'inactive' }
  | Shot;

/** One step, with the map as it stands at the end of it. */
export interface Frame {
  counters: Counter[];
  happenings: Happening[];
  /** The earlier step whose question is still open. */
  waitsFor?: number;
}
