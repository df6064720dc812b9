/** A worked example on a board: what the players set out to do, and what came of it. */
import type { EnteredDice } from '../../../core/tables/dice.ts';
import type { Resolution } from '../../../core/tables/trace.ts';
import type { Span, Table, Value } from '../../../core/tables/types.ts';
import type { Face, UnitSource } from '../board/schema.ts';
import type { Layout } from '../board/shapes.ts';
import type { ActionSource, ReplaySource } from './schema.ts';

export interface Unit extends Pick<
  UnitSource,
  'side' | 'name' | 'small' | 'defence' | 'spentDefence' | 'standIn'
> {
  id: string;
  /** Its symbol or picture, in the ground's `art`. */
  art: string;
  colour: string;
  ink: string;
  /** The full one first. */
  faces: Face[];
  /** What is known of its maximum range. */
  reach?: Span;
}

export interface Counter {
  id: string;
  /** Missing until it enters. */
  place?: string;
  /** How often it has been flipped. */
  face: number;
  /** In place of those on its face. */
  figures?: Face;
  markers: string[];
  removed?: boolean;
}

type Unchecked<Source> = Source extends unknown ? Omit<Source, 'expect'> : never;

export type Action = Unchecked<ActionSource>;
export type ActionOf<Do extends Action['do']> = Action extends infer Each
  ? Each extends { do: infer Own }
    ? Do extends Own
      ? Each
      : never
    : never
  : never;

export type Effect = keyof NonNullable<ReplaySource['effects']>;

/** How a table serves the rules of activation. */
export type Activation = Required<Pick<ReplaySource, 'table' | 'inputs' | 'effects'>> &
  Pick<ReplaySource, 'reachNote'>;

/** A replay's file without what its author expects, and with each place as the layout names it. */
export interface Script {
  layout: Layout;
  /** A named place's name, by the place. */
  names: Record<string, string>;
  figures: string[];
  units: Unit[];
  start: Counter[];
  steps: { id: string; notes: string[]; show?: string[]; actions: Action[] }[];
  activation?: Activation;
}

/** The reader's what-ifs, as they stand in the address. */
export type Changes = Readonly<Record<string, string | undefined>>;

export interface Setting {
  script: Script;
  tables: Table[];
  changes: Changes;
}

export const OBSTACLES = [
  'firer-gone',
  'target-gone',
  'no-new-hex',
  'has-fired',
  'out-of-range',
  'off-table',
] as const;

interface Roll {
  /** Missing when it is only declared. */
  id?: string;
  dice?: EnteredDice;
  /** The what-if named faces that the dice do not have, and was left aside. */
  badDice?: boolean;
  answer?: Resolution;
  /** Play stops here until the reader supplies this. */
  asks?: 'reach' | 'dice' | 'defence';
}

export interface Shot extends Roll {
  kind: 'shot';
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
  /** Nobody knows whether the firer reaches this far. */
  reachUnknown?: boolean;
  /** The target is spent, and the figure on that side is lost. */
  defenceLost?: boolean;
  defence?: number;
  effects: Effect[];
  /** Its effects wait for a `settle`. Until then it is called by this result. */
  heldAs?: string;
}

export interface Combat extends Roll {
  kind: 'combat';
  action: ActionOf<'resolve'>;
  /** As they stood at the roll. */
  attackers: Counter[];
  defenders: Counter[];
  inputs: Record<string, Value>;
  answer: Resolution;
  /** The printed result, when the reader's dice have given another. */
  insteadOf?: string;
}

export type Happening =
  | { kind: 'move'; unit: string; from?: string; to: string[] }
  | {
      kind: 'flip' | 'restore' | 'remove' | 'withdraw' | 'change' | 'mark' | 'unmark';
      counter: Counter;
      marker?: string;
    }
  | { kind: 'point'; at: string[]; from?: string }
  | Combat
  | { kind: 'activate'; side: string; unpinned: boolean }
  | { kind: 'stay'; unit: string; why: 'pinned' | 'eliminated' | 'fired' | 'too-far' | 'inactive' }
  /** A held shot that was never fired comes to be settled. */
  | { kind: 'unfired'; unit: string; target: Counter; obstacle: NonNullable<Shot['obstacle']> }
  | Shot;

/** One step, with the counters as they stand at the end of it. */
export interface Frame {
  counters: Counter[];
  happenings: Happening[];
  /** The earlier step whose question is still open. */
  waitsFor?: number;
  /** The step, this one or an earlier, from which the printed story no longer follows. */
  leftAt?: number;
}

export const sidesOf = (units: { side?: string }[]): string[] => [
  ...new Set(units.flatMap(({ side }) => side ?? [])),
];

export const unitOf = ({ units }: Script, id: string): Unit =>
  units.find((unit) => unit.id === id) as Unit;

export const counterOf = (counters: Counter[], id: string): Counter =>
  counters.find((counter) => counter.id === id) as Counter;

/** The names that the reader's answers have in the address. A roll's dice go under its id. */
export const defenceKey = (unit: string): string => `${unit}-defence`;
export const reachKey = ({ unit, range }: Shot): string => `${unit}-reaches-${range}`;

export const rollsIn = ({ steps }: Script): ActionOf<'fire' | 'resolve'>[] =>
  steps.flatMap(({ actions }) =>
    actions.filter((action) => action.do === 'fire' || action.do === 'resolve'),
  );
