/** What the store keeps of a turn tracker. Whether the log replays is for the tracker to find out. */
import type { Phase, Setup } from '../rules/sequence/types.ts';

export interface TrackerSide {
  /** Empty until the players type one, so that the default follows the language. */
  name: string;
  /** One name for each formation that starts the game, empty in the same way. */
  formations: string[];
  /** The names of those that the log brings in later. */
  joined?: string[];
}

export interface TrackerGame {
  sides: [TrackerSide, TrackerSide];
  /** The agreed number of turns. Without it, play goes on until it is ended. */
  turns?: number;
  /** Every choice since the first turn began. */
  log: string[];
}

export interface TrackerSave {
  game: TrackerGame;
  /** The games that were replaced, oldest first, for undo. */
  earlier: TrackerGame[];
}

export const setupOf = (phases: Phase[], { sides, turns }: TrackerGame): Setup => ({
  phases,
  formations: [sides[0].formations.length, sides[1].formations.length],
  turns,
});

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

export const isList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

const isSide = (value: unknown): boolean =>
  isRecord(value) &&
  typeof value.name === 'string' &&
  isList(value.formations) &&
  value.formations.length > 0 &&
  (value.joined === undefined || isList(value.joined));

const isGame = (value: unknown): boolean =>
  isRecord(value) &&
  Array.isArray(value.sides) &&
  value.sides.length === 2 &&
  value.sides.every(isSide) &&
  (value.turns === undefined || (Number.isInteger(value.turns) && Number(value.turns) > 0)) &&
  isList(value.log);

export const isTrackerSave = (value: unknown): value is TrackerSave =>
  isRecord(value) &&
  isGame(value.game) &&
  Array.isArray(value.earlier) &&
  value.earlier.every(isGame);
