import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { turnOf, type View } from './view.ts';

const MOST_TURNS = 999;

interface Props {
  view: View;
  onSet: (turns: number | undefined) => void;
}

export function TurnsField({ view, onSet }: Props): JSX.Element {
  const { t, game } = view;
  const [draft, setDraft] = useState<string>();
  const [left, setLeft] = useState(false);
  // A game cannot be made shorter than what has been played of it.
  const min = turnOf(view);
  const fits = (text: string): boolean =>
    text === '' || (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= MOST_TURNS);
  const wrong = draft !== undefined && !fits(draft.trim());

  function edit(text: string): void {
    setDraft(text);
    setLeft(false);
    if (fits(text.trim())) onSet(Number(text) || undefined);
  }

  return (
    <div class="field turns">
      <label class="label" for="tracker-turns">
        {t('tracker.setup.turns')}
      </label>
      <div class="box">
        <input
          id="tracker-turns"
          inputMode="numeric"
          autocomplete="off"
          value={draft ?? game.turns ?? ''}
          placeholder={t('tracker.setup.noLimit')}
          aria-invalid={(wrong && left) || undefined}
          aria-describedby="tracker-turns-error"
          onInput={({ currentTarget }) => edit(currentTarget.value)}
          onChange={() => setLeft(true)}
          onBlur={() => wrong || setDraft(undefined)}
        />
      </div>
      <p id="tracker-turns-error" class="error" role="status">
        {wrong && left && t('tracker.setup.badTurns', { min, max: MOST_TURNS })}
      </p>
    </div>
  );
}
