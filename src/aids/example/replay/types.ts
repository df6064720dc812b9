/** A worked example on a hex map: what the players set out to do, and what came of it. */
import type { Resolution } from '../../../core/tables/trace.ts';
import type { Span } from '../../../core/tables/types.ts';
import type { ActionSource, ReplaySource } from './schema.ts';

export const SYMBOLS = ['tank', 'heavy-tank', 'assault-tank', 'gun', 'infantry'] as const;

export interface Unit extends Omit<ReplaySource['units'][string], 'reach'> {
  id: string;
  /** What is known of its maximum range. */
  reach: Span;
}

type Unchecked<Source> = Source extends unknown ? Omit<Source, 'expect'> : never;

export type Action = Unchecked<ActionSource>;

/** With `hold`, its effects wait for a `settle`. Until then a shot that has any is called by that result. */
export type Fire = Extract<Action, { do: 'fire' }>;

export type Effect = keyof ReplaySource['effects'];

/** A replay's file without what its author expects. The schema describes each part. */
export interface Script extends Pick<ReplaySource, 'map' | 'inputs' | 'effects' | 'reachNote'> {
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
  /** A held shot that was never fired comes to be settled. */
  | { kind: 'unfired'; unit: string; target: Counter; obstacle: NonNullable<Shot['obstacle']> }
  | Shot;

/** One step, with the map as it stands at the end of it. */
export interface Frame {
  counters: Counter[];
  happenings: Happening[];
  /** The earlier step whose question is still open. */
  waitsFor?: number;
}

/** The names that the reader's answers have in the address. A shot's dice go under its id. */
export const defenceKey = (unit: string): string => `${unit}-defence`;
export const reachKey = ({ unit, range }: Shot): string => `${unit}-reaches-${range}`;
