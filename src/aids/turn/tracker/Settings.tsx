import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { rosterBranches } from '../play/activation.ts';
import { presentOf, SIDES } from '../play/formations.ts';
import { isLoop } from '../play/phases.ts';
import type { Side } from '../play/types.ts';
import type { Action } from './history.ts';
import { textOf, type Field } from './saved-game.ts';
import type { TurnsDraft } from './use-turns.ts';
import { armyName, defaultFormationName, formationName, type View } from './view.ts';

const LONGEST_NAME = 40;

interface Props {
  view: View;
  onAct: (action: Action) => void;
}

/** One side's name and formations, to edit. */
function Roster({ view, side, onAct }: Props & { side: Side }): JSX.Element {
  const { t, game, play, prompt, setup } = view;
  const activates = setup.phases.some(isLoop);
  const addButton = useRef<HTMLButtonElement>(null);
  const open = prompt ? rosterBranches(setup.phases, play).map(([choice]) => choice) : [];
  const action = (choice: string): JSX.ButtonHTMLAttributes<HTMLButtonElement> => ({
    type: 'button',
    'aria-disabled': !open.includes(choice),
    onClick() {
      if (!open.includes(choice)) return;
      onAct({ choice });
      addButton.current?.focus({ preventScroll: true });
    },
  });
  const name = (field: Field): JSX.InputHTMLAttributes<HTMLInputElement> => ({
    value: textOf(game, field),
    maxLength: LONGEST_NAME,
    onInput: ({ currentTarget }) => onAct({ field, text: currentTarget.value }),
  });
  return (
    <div class="roster" role="group" aria-label={armyName(view, side)}>
      <label>
        <span class="label">{t('tracker.setup.side', { number: side + 1 })}</span>
        <span class="box">
          <input {...name(`side:${side}`)} placeholder={t(`tracker.sides.${side}`)} />
        </span>
      </label>
      {/* Above the list, so that it stays under the thumb while the list grows. */}
      <button
        {...action(`join:${side}`)}
        ref={addButton}
        class="button"
        data-repeat
        hidden={!activates}
      >
        {t('tracker.setup.add')}
      </button>
      {(activates ? presentOf(play, side) : []).map((at) => {
        const formation = defaultFormationName(view, side, at);
        return (
          <div key={at} class="box formation">
            <input
              {...name(`formation:${side}:${at}`)}
              placeholder={formation}
              aria-label={t('tracker.setup.name', { formation })}
            />
            <button
              {...action(`leave:${side}:${at}`)}
              aria-label={t('tracker.setup.remove', { formation: formationName(view, side, at) })}
            >
              ×
            </button>
          </div>
        );
      })}
    </div>
  );
}

export function Settings({ view, turns, onAct }: Props & { turns: TurnsDraft }): JSX.Element {
  const { t } = view;
  return (
    <div class="tracker-settings" role="group" aria-label={t('tracker.setup.title')}>
      <div class="field turns">
        <label class="label" for="tracker-turns">
          {t('tracker.setup.turns')}
        </label>
        <div class="box">
          <input
            id="tracker-turns"
            inputMode="numeric"
            autocomplete="off"
            value={turns.text}
            placeholder={t('tracker.setup.noLimit')}
            aria-invalid={!!turns.error || undefined}
            aria-describedby="tracker-turns-error"
            onInput={({ currentTarget }) => turns.edit(currentTarget.value)}
            onChange={turns.commit}
          />
        </div>
      </div>
      <p id="tracker-turns-error" class="error" role="status">
        {turns.error}
      </p>
      {SIDES.map((side) => (
        <Roster {...{ view, side, onAct }} />
      ))}
    </div>
  );
}
