/** A game in play, and all that a player can do to it. What is saved is plain data. */
import type { Fields, Input, MonthInput, NumberInput, Table, Value } from '../tables/types.ts';
import type { BudgetChart } from './budget.ts';

export type Texts = Record<string, string>;

/** What a result does to its target. */
export interface Effect {
  change?: Record<string, number>;
  set?: Texts;
}

export interface LogEntry {
  id: string;
  /** Milliseconds since 1970. */
  at: number;
  table: string;
  inputs: Texts;
  dice: number[];
  /** The site rolled the dice, not the player. */
  rolled: boolean;
  /** The same for each die, where they differ. */
  rolledEach?: boolean[];
  result: string;
  /** The game's state then. An entry without one has spent nothing. */
  moment?: Texts;
  /** The target as the combat found it. */
  target?: Texts;
  effect?: Effect;
}

/** In a link from the log, the id of the entry that it reopens. */
export const REOPENED = 'log.id';

/** What a player has said of the target. Only entries later than `after` alter it. */
interface Declared {
  text: string;
  after: number;
  /** The input that it was typed into. */
  by?: string;
}

/** What has been entered on one screen since Next: on a resolver, the combat in progress. */
export interface Draft {
  fields: Fields;
  /** For each die, whether the site rolled it. */
  rolled?: boolean[];
  /** In a procedure, what was entered for each throw, though it may not be called for now. */
  throws?: Record<string, { faces: string; rolled?: boolean[] }>;
  /** A figure has changed since the last die. */
  retyped?: boolean;
  /** Its entry, with the settings and the target that it was fought under. */
  logged?: { entry: LogEntry; settings: string; target: Fields };
  /** Its entry before a figure, a die or the state was changed, in case that began another combat. */
  earlier?: LogEntry;
}

/** The drafts belong to one tab. The rest is saved, and is the same in all of them. */
export interface Play {
  settings: Texts;
  /** By chart id: the figures that the player supplied, and where they stand in the turn. */
  charts: Record<string, Texts>;
  /** Newest last. */
  log: LogEntry[];
  target: Record<string, Declared>;
  drafts: Record<string, Draft>;
}

/** One of several rolls against the same target, which is described once and carried along. */
export interface ChainStep {
  id: string;
  table: string;
  /** The inputs that make the table this step. */
  set: Record<string, Value>;
  /** Inputs filled in on arrival, which the player may change. */
  suggest: Record<string, Value>;
  /** Inputs that describe the target under their own names. */
  carry: string[];
  /** Inputs filled from a carried value of another name. */
  borrow: Record<string, string>;
}

/** What a game's content says of play. */
export interface PlayRules {
  game: string;
  /** The inputs that are set once for the game. */
  settings: Input[];
  /** Those of them that tell the turn. */
  date?: MonthInput;
  counter?: NumberInput;
  budget?: BudgetChart;
  chain: ChainStep[];
}

/** One widget's window on the game. */
export interface Screen extends PlayRules {
  /** Names its draft and its undo history. */
  place: string;
  /** What it asks for, and so what its address holds. */
  inputs: Input[];
  table?: Table;
  /** What each of its combats starts with. */
  start?: Fields;
  /** Inputs that are a part of the game's state under another name. */
  follows?: Texts;
  /** For a procedure: puts the dice of a changed draft back into their throws. Each draft comes with all that its screen shows. */
  refit?: (action: Action, before: [Draft, Fields], after: [Draft, Fields]) => Draft;
}

export type Action =
  | { kind: 'edit'; id: string; text: string }
  /** The faces of the dice from `at` on. With none, those dice are taken back. */
  | { kind: 'throw'; at: number; faces: number[]; rolled: boolean }
  /** Ends the combat. A follow-up starts the next from it. */
  | { kind: 'next'; followUp?: string }
  | { kind: 'step'; id: string }
  /** Takes the combat to another table's screen. */
  | { kind: 'move'; place: string }
  /** What looked like a correction was another combat. */
  | { kind: 'split' }
  | { kind: 'newTarget' }
  | { kind: 'newTurn' }
  /** Starts afresh with a link's fields. */
  | { kind: 'fill'; fields: Fields; rolled?: boolean[] }
  /** Corrects an old entry, and nothing else. */
  | { kind: 'amend'; id: string; fields: Fields; rolled?: boolean[] };

/** The id and time that a new entry would get. */
export interface Stamp {
  id: string;
  at: number;
}
