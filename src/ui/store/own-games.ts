/** The games that a player has made. Each is a saved game whose `workshop` slot holds its charts. */
import type { Games } from './format.ts';

/** No game of a content folder can have an id that starts so. */
export const OWN_START = 'own_';

export interface OwnListing {
  id: string;
  name: string;
  charts: { id: string; name: string }[];
}

const nameOf = (named: unknown): string => {
  const { name } = Object(named) as { name?: unknown };
  return (typeof name === 'string' && name.trim().slice(0, 80)) || '…';
};

/** Only the workshop checks the slot, so this takes it as it comes. */
export function listingOf(id: string, { workshop }: Games[string] = {}): OwnListing | undefined {
  if (!workshop || !id.startsWith(OWN_START)) return undefined;
  const { charts } = workshop as { charts?: unknown };
  return {
    id,
    name: nameOf(workshop),
    charts: (Array.isArray(charts) ? charts : []).map((chart: { id?: unknown } | null) => ({
      id: typeof chart?.id === 'string' ? chart.id : '',
      name: nameOf(chart),
    })),
  };
}

export const ownGames = (games: Games): OwnListing[] =>
  Object.entries(games).flatMap(([id, slots]) => listingOf(id, slots) ?? []);
