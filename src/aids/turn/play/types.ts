/** The vocabulary of a sequence of play, and of a game's progress through it. */
import type { Note } from '../../../core/tables/types.ts';

/** Its place among the game's sides. */
export type Side = number;

export const MOST_TURNS = 999;

/** A step's part in an activation loop, in the order in which the parts come. */
export const ROLES = ['activate', 'attack', 'act', 'keep', 'hand-over', 'repeat'] as const;
export type Role = (typeof ROLES)[number];

/** The moments of a loop at which a ruling may bear on play. */
export const OCCASIONS = ['test', 'reaction', 'first-reacts', 'in-a-row'] as const;
export type Occasion = (typeof OCCASIONS)[number];

/** Ranges of turns, and words: `odd`, `even`, `first`, `last`, or a name from the calendar. */
export type Turns = ([from: number, to: number] | string)[];

/** When something is played. All that is given must hold. */
export interface Timing {
  turns?: Turns;
  except?: Turns;
  /** So many turns apart, of which `from` is one. */
  every?: [apart: number, from: number];
  months?: number[];
  scenarios?: string[];
}

/** What phases and steps have alike. What a phase says holds for all inside it. */
export interface Entry {
  /** Its key among the strings. */
  id: string;
  /** As sequence.yaml gives it: `F4.5`. */
  number?: string;
  play?: 'simultaneous' | 'alternating';
  /** Who plays it. `first` and `second` go by the initiative, and `other` is whoever's player turn it is not. */
  side?: Side | 'first' | 'second' | 'other';
  /** Who starts it, whoever has the initiative. */
  first?: Side;
  timing?: Timing;
}

export interface TurnStep extends Entry {
  role?: Role;
  /** The question that it puts to the players. */
  ask?: 'initiative' | 'test' | 'reaction';
  notes: (Note & { when?: Occasion })[];
}

export interface Phase extends Entry {
  optional?: boolean;
  repeat?: number | 'each-side' | 'at-will';
  /** It has these or steps. One with neither is its own only step. */
  phases: Phase[];
  /** Either all have a role or none has. */
  steps: TurnStep[];
}

/** A turn whose date is given, from which later ones are counted. */
export interface FixedDate {
  turn: number;
  /** Milliseconds since 1970, in UTC. */
  at: number;
  /** Its place among the calendar's `parts`. */
  part: number;
}

export interface Calendar {
  /** In the order of their turns. */
  dates: FixedDate[];
  /** How much of a date is told. A `clock` has no day. Without this, turns have only names. */
  shows?: 'year' | 'month' | 'day' | 'minute' | 'clock';
  /** How far the date moves each time, in a cycle: months if it shows no day, and else minutes. */
  by: number[];
  /** The turns that share one date. */
  parts: string[];
  names: Record<string, Turns>;
}

export interface Scenario {
  /** Empty in a game that has no others. */
  id: string;
  firstTurn: number;
  lastTurn?: number;
  /** The id of the phase or step at which its first turn starts. */
  startAt?: string;
  /** Who goes first until the initiative says otherwise. */
  first?: Side;
  /** It replaces the calendar's dates. */
  date?: FixedDate;
}

/** All that sequence.yaml says of how a game is played. */
export interface TurnRules {
  sides: number;
  phases: Phase[];
  calendar?: Calendar;
  scenarios: [Scenario, ...Scenario[]];
}

/** `pending`: it passed a reaction test and has yet to carry out that order. `gone`: out of the game. */
export type Readiness = 'free' | 'pending' | 'done' | 'gone';

export interface Activation {
  formation: number;
  /** The steps still to be played, as places in the phase. */
  steps: number[];
  /** The enemy formations that have tried to react to it. */
  reacted: number[];
}

type Stage =
  | { at: 'gate' }
  | { at: 'step'; step: number }
  | { at: 'pick'; role: 'activate' | 'hand-over' | 'repeat'; settled?: boolean }
  | { at: 'order'; formation: number }
  | ({ at: 'act' } & Activation)
  | ({ at: 'reaction-test'; reactor: number } & Activation)
  | { at: 'keep' };

export interface Play {
  scenario: Scenario;
  turn: number;
  /** The highest turn so far, since the players may go back to an earlier one. */
  furthest: number;
  /** A place among the turn's visits. */
  visit: number;
  stage: Stage;
  /** Who holds the initiative, once that is settled for the turn. */
  first?: Side;
  /** Who held it when these player turns began. */
  lead: Side;
  /** Whose go it is in a loop. */
  active: Side;
  /** Who has won the next go in a loop. */
  won?: Side;
  formations: Readiness[][];
  /** Whether the roll to keep the initiative has been made this turn. */
  rolled: boolean;
  /** Whether the players have stopped early. */
  ended: boolean;
}

export interface Setup extends TurnRules {
  /** How many formations each side starts with. */
  formations: number[];
  /** The last turn, if the players have set one. */
  turns?: number;
}

/** One answer and the play that follows from it. Choices are words, such as `next` or `activate:2`. */
export type Branch = [choice: string, then: Play];

export interface Prompt {
  step: TurnStep;
  ask?:
    'optional' | 'initiative' | 'pick' | 'test' | 'attack' | 'reaction' | 'reaction-test' | 'keep';
  /** Who has to answer or act, and with which formation. */
  side?: Side;
  formation?: number;
  situations: Occasion[];
  branches: Branch[];
}
