/** The saved text, read back. Games and slots that this version does not know pass through. */
import { CHECKS, isList, isLogEntry, isRecord, type Slots } from './slots.ts';

export const SAVED_FORMAT = 1;

/** `workshop` is a game that the player made. It has a format of its own, which the workshop checks. */
export type Games = Readonly<Record<string, Partial<Slots> & { workshop?: unknown }>>;

export interface Saved {
  format: number;
  games: Games;
  /** The names of the recent changes that the games include. */
  changes?: string[];
}

export type Flaw = 'corrupt' | 'newer';

export interface ParsedSaved {
  /** All that could be read. */
  saved: Saved;
  flaw?: Flaw;
  /** The first damaged part, as in `my-game/log`, when the rest is sound. */
  part?: string;
}

export const NO_GAMES: Saved = { format: SAVED_FORMAT, games: {} };

function parseJson(text: string): unknown {
  try {
    const data: unknown = JSON.parse(text);
    // Data can be nested too deeply to be written again.
    JSON.stringify(data);
    return data;
  } catch {
    return undefined;
  }
}

export function parseSaved(text: string): ParsedSaved {
  const data = parseJson(text);
  if (isRecord(data) && typeof data.format === 'number' && data.format > SAVED_FORMAT)
    return { saved: NO_GAMES, flaw: 'newer' };
  if (!isRecord(data) || data.format !== SAVED_FORMAT || !isRecord(data.games))
    return { saved: NO_GAMES, flaw: 'corrupt' };

  let part: string | undefined;
  const games = Object.entries(data.games).flatMap(([game, slots]) => {
    if (!isRecord(slots)) {
      part ??= game;
      return [];
    }
    for (const [slot, isSound] of Object.entries(CHECKS)) {
      const value = slots[slot];
      if (value === undefined || isSound(value)) continue;
      part ??= `${game}/${slot}`;
      slots[slot] = slot === 'log' && Array.isArray(value) ? value.filter(isLogEntry) : undefined;
    }
    return [[game, slots] as const];
  });
  const changes = isList(data.changes) ? data.changes : [];
  const saved = { ...data, format: SAVED_FORMAT, changes, games: Object.fromEntries(games) };
  return part === undefined ? { saved } : { saved, flaw: 'corrupt', part };
}

export const savedText = (games: Games): string => JSON.stringify({ format: SAVED_FORMAT, games });
