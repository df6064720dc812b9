import type { Note } from '../../rules/types.ts';
import { under, type Complain } from '../files/faults.ts';
import type { GameData } from '../game.ts';
import { expectKnown } from '../table/scope.ts';

/** The chart that is being read, and where its faults go. */
export interface ChartScope {
  id: string;
  game: GameData;
  complain: Complain;
}

export function findNote(
  { game, complain }: ChartScope,
  id: string | undefined,
  ...path: PropertyKey[]
): Note | undefined {
  const known = game.notes.map((note) => note.id);
  if (id !== undefined) expectKnown(under(complain, ...path), 'note', id, known);
  return game.notes.find((note) => note.id === id);
}
