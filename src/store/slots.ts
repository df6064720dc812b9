/** What can be saved for a game. */
import { isTrackerSave, type TrackerSave } from './tracker-slot.ts';

export type Texts = Record<string, string>;

export interface LogEntry {
  id: string;
  /** Milliseconds since 1970. */
  at: number;
  table: string;
  inputs: Texts;
  dice: number[];
  /** The site rolled the dice, not the player. */
  rolled: boolean;
  result: string;
}

export interface Slots {
  settings: Texts;
  /** Newest last. */
  log: LogEntry[];
  /** By chart id: the figures that the player supplied, and where they stand in the turn. */
  charts: Record<string, Texts>;
  tracker: TrackerSave | undefined;
}

export type Slot = keyof Slots;

export const EMPTY: Readonly<Slots> = { settings: {}, log: [], charts: {}, tracker: undefined };

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A game or a key may be called `constructor`. */
export const own = <Value>(
  record: Readonly<Record<string, Value>> | undefined,
  key: string,
): Value | undefined => (record && Object.hasOwn(record, key) ? record[key] : undefined);

const isText = (value: unknown): boolean => typeof value === 'string';
const isTexts = (value: unknown): boolean => isRecord(value) && Object.values(value).every(isText);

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
  typeof value.rolled === 'boolean';

export const CHECKS: Record<Slot, (value: unknown) => boolean> = {
  settings: isTexts,
  log: (value) => Array.isArray(value) && value.every(isLogEntry),
  charts: (value) => isRecord(value) && Object.values(value).every(isTexts),
  tracker: isTrackerSave,
};
