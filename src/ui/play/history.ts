/** Undo and redo. Each holds only what one action changed, so it cannot take back what was done elsewhere. */
import { entryIn, isSame } from '../../core/play/combat.ts';
import { settingsKey } from '../../core/play/state.ts';
import type { Action, LogEntry, Play } from '../../core/play/types.ts';
import { applyEdit, editsBetween, valueAt, type Edit } from '../store/edits.ts';

/** One side of a change: the edits that lead to it, and the settings that it had. */
interface Side {
  edits: Edit[];
  settings: string;
}

export interface Deed {
  action: Pick<Action, 'kind'> & { id?: string };
  /** It added an entry to the log. */
  logged: boolean;
  before: Side;
  after: Side;
}

const sideOf = (from: Play, to: Play): Side => ({
  edits: editsBetween({ play: from }, { play: to }),
  settings: settingsKey(to),
});

export const goTo = (play: Play, { edits }: Side): Play => edits.reduce(applyEdit, { play }).play;

/** The game is still as this side left it, in all that the deed touched. */
export const standsAt = (play: Play, { edits, settings }: Side): boolean =>
  settings === settingsKey(play) &&
  edits.every(({ path, value, out }) => {
    if (!out) return isSame(valueAt({ play }, path), value);
    const entries = value as LogEntry[];
    return [...out, ...entries.map(({ id }) => id)].every((id) =>
      isSame(entryIn(play, id), entryIn({ log: entries }, id)),
    );
  });

/** Nothing if the action changed nothing. */
export function deedOf(action: Action, from: Play, to: Play): Deed | undefined {
  const after = sideOf(from, to);
  if (standsAt(from, after)) return undefined;
  const id = 'id' in action ? action.id : undefined;
  const logged = to.log.length > from.log.length;
  return { action: { kind: action.kind, id }, logged, before: sideOf(to, from), after };
}
