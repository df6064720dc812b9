import { useState } from 'preact/hooks';
import { MOST_TURNS } from '../play/types.ts';
import { fewestTurns, textOf, type Typing } from './saved-game.ts';
import type { View } from './view.ts';

export interface TurnsDraft {
  text: string;
  error?: string;
  edit: (text: string) => void;
  /** False if the text is refused. */
  commit: () => boolean;
  drop: () => void;
}

/** The number of turns counts only once it is typed whole: the 1 of a 12 could end the game. */
export function useTurns(
  { t, game, setup, play }: View,
  onType: (typing: Typing) => void,
): TurnsDraft {
  const [draft, setDraft] = useState<{ text: string; error?: string }>();
  function commit(): boolean {
    if (!draft) return true;
    const text = draft.text.trim();
    const min = fewestTurns(setup, game);
    const last = text ? Number(text) : (play.scenario.lastTurn ?? MOST_TURNS);
    const fits = /^\d*$/.test(text) && last >= min && last <= MOST_TURNS;
    if (fits) onType({ field: 'turns', text: text && String(Number(text)) });
    const error = t('tracker.setup.badTurns', { min, max: MOST_TURNS });
    setDraft(fits ? undefined : { ...draft, error });
    return fits;
  }
  return {
    text: textOf(game, 'turns'),
    ...draft,
    edit: (text) => setDraft({ text }),
    commit,
    drop: () => setDraft(undefined),
  };
}
