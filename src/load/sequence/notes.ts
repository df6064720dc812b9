import type { Note } from '../../rules/types.ts';
import type { Complain } from '../files/faults.ts';
import { suggest } from '../files/suggest.ts';

/** The note of this id, in a list that is empty if there is none. */
export function findNote(id: string, known: Note[], complain: Complain): Note[] {
  const found = known.filter((note) => note.id === id);
  const ids = known.map((note) => note.id);
  if (found.length === 0) complain([], `game.yaml has no note "${id}".`, suggest(id, ids));
  return found;
}
