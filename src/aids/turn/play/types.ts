/** The vocabulary of a sequence of play, and of a game's progress through it. */
import type { Note } from '../../../core/tables/types.ts';

export type Side = 0 | 1;

/** A step's part in an activation loop, in the order in which the parts come. */
export const ROLES = ['activate', 'attack', 'act', 'keep', 'hand-over', 'repeat'] as const;
export type Role = (typeof ROLES)[number];

/** The moments of a loop at which a ruling may bear on play. */
export const OCCASIONS = ['test', 'reaction', 'first-reacts', 'in-a-row'] as const;
export type Occasion = (typeof OCCASIONS)[number];

export interface TurnStep {
  /** As printed: `F4.5`. */
  number: string;
  /** `f4-5`, which is also its key among the strings. */
  anchor: string;
  role?: Role;
  /** The question that it puts to the players. */
  ask?: 'initiative' | 'test' | 'reaction';
  notes: (Note & { when?: Occasion })[];
}

export interface Phase {
  number: string;
  anchor: string;
  play: 'simultaneous' | 'alternating';
  optional: boolean;
  /** A phase with no steps of its own is its only step. Either all have a role or none has. */
  steps: TurnStep[];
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
  | { at: 'pick'; role: 'activate' | 'hand-over' | 'repeat' }
  | { at: 'order'; formation: number }
  | ({ at: 'act' } & Activation)
  | ({ at: 'reaction-test'; reactor: number } & Activation)
  | { at: 'keep' };

export interface Play {
  turn: number;
  phase: number;
  stage: Stage;
  /** Who holds the initiative, once that is settled for the turn. */
  first?: Side;
  /** Whose go it is in a loop. */
  active: Side;
  formations: [Readiness[], Readiness[]];
  /** Whether the roll to keep the initiative has been made this turn. */
  rolled: boolean;
  /** Whether the players have stopped early. */
  ended: boolean;
}

export interface Setup {
  phases: Phase[];
  /** How many formations each side starts with. */
  formations: [number, number];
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
