/** What can be saved for a game. The store keeps it whole, whatever aids the site has. */
import type { LogEntry, Play } from '../../core/play/types.ts';

export interface TrackerSide {
  /** Empty until the players type one, so that the default follows the language. */
  name: string;
  /** One name for each formation that starts the game, empty in the same way. */
  formations: string[];
  /** The names of those that the log brings in later. */
  joined?: string[];
}

export interface TrackerGame {
  sides: TrackerSide[];
  /** The last turn, if the players have set one. */
  turns?: number;
  /** Every choice since the first turn began. */
  log: string[];
}

export interface TrackerSave {
  game: TrackerGame;
  /** The games that were replaced, oldest first, for undo. */
  earlier: TrackerGame[];
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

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
  value.sides.length > 1 &&
  value.sides.every(isSide) &&
  (value.turns === undefined || (Number.isInteger(value.turns) && Number(value.turns) > 0)) &&
  isList(value.log);

export const isTrackerSave = (value: unknown): value is TrackerSave =>
  isRecord(value) &&
  isGame(value.game) &&
  Array.isArray(value.earlier) &&
  value.earlier.every(isGame);

export interface Bookmark {
  /** The rule's heading as it was last seen, and the language of that. */
  heading?: string;
  lang?: string;
  note?: string;
}

export interface Slots extends Omit<Play, 'drafts'> {
  tracker: TrackerSave | undefined;
  /** By `page#anchor`. */
  bookmarks: Record<string, Bookmark> | undefined;
}

export type Slot = keyof Slots;

export const EMPTY: Readonly<Slots> = {
  settings: {},
  log: [],
  charts: {},
  target: {},
  tracker: undefined,
  bookmarks: undefined,
};

/** A game or a key may be called `constructor`. */
export const own = <Value>(
  record: Readonly<Record<string, Value>> | undefined,
  key: string,
): Value | undefined => (record && Object.hasOwn(record, key) ? record[key] : undefined);

const isText = (value: unknown): boolean => typeof value === 'string';
const isMapOf =
  (isItem: (item: unknown) => boolean) =>
  (value: unknown): boolean =>
    isRecord(value) && Object.values(value).every(isItem);
const isTexts = isMapOf(isText);

const isEffect = (value: unknown): boolean =>
  isRecord(value) && isMapOf(Number.isFinite)(value.change ?? {}) && isTexts(value.set ?? {});

/** The last instant that a `Date` can hold. */
const END_OF_TIME = 8.64e15;

export const isLogEntry = (value: unknown): value is LogEntry =>
  isRecord(value) &&
  [value.id, value.table, value.result].every(isText) &&
  typeof value.at === 'number' &&
  Math.abs(value.at) <= END_OF_TIME &&
  isTexts(value.inputs) &&
  Array.isArray(value.dice) &&
  value.dice.every(Number.isFinite) &&
  typeof value.rolled === 'boolean' &&
  Array.isArray(value.rolledEach ?? []) &&
  [value.moment, value.target].every((texts) => texts === undefined || isTexts(texts)) &&
  (value.effect === undefined || isEffect(value.effect));

export const CHECKS: Record<Slot, (value: unknown) => boolean> = {
  settings: isTexts,
  log: (value) => Array.isArray(value) && value.every(isLogEntry),
  charts: isMapOf(isTexts),
  bookmarks: isMapOf(isTexts),
  target: isMapOf((each) => isRecord(each) && isText(each.text) && Number.isFinite(each.after)),
  tracker: isTrackerSave,
};
