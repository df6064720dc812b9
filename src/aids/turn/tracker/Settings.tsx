import type { JSX, Ref } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { rosterBranches } from '../play/activation.ts';
import { presentOf, SIDES } from '../play/formations.ts';
import { isLoop } from '../play/phases.ts';
import type { Side } from '../play/types.ts';
import { nameFormation, nameSide, record, typedName, withGame } from './saved-game.ts';
import type { Update } from './use-save.ts';
import { armyName, defaultFormationName, formationName, turnOf, type View } from './view.ts';

const LONGEST_NAME = 40;

interface RosterProps {
  view: View;
  side: Side;
  update: Update;
}

/** One side's name and formations, to edit. */
function Roster({ view, side, update }: RosterProps): JSX.Element {
  const { t, game, play, prompt, setup } = view;
  const activates = setup.phases.some(isLoop);
  const addButton = useRef<HTMLButtonElement>(null);
  const open = prompt ? rosterBranches(setup.phases, play).map(([choice]) => choice) : [];
  const action = (choice: string): JSX.ButtonHTMLAttributes<HTMLButtonElement> => ({
    type: 'button',
    'aria-disabled': !open.includes(choice),
    onClick() {
      if (!open.includes(choice)) return;
      update((save) => record(save, game.log, choice));
      addButton.current?.focus();
    },
  });
  return (
    <div class="roster" role="group" aria-label={armyName(view, side)}>
      <label>
        <span class="label">{t('tracker.setup.side', { number: side + 1 })}</span>
        <span class="box">
          <input
            value={game.sides[side].name}
            placeholder={t(`tracker.sides.${side}`)}
            maxLength={LONGEST_NAME}
            onInput={({ currentTarget: { value } }) =>
              update((save) => nameSide(save, side, value))
            }
          />
        </span>
      </label>
      {(activates ? presentOf(play, side) : []).map((at) => (
        <div key={at} class="box formation">
          <input
            value={typedName(game.sides[side], at)}
            placeholder={defaultFormationName(t, at)}
            aria-label={t('tracker.setup.name', { formation: defaultFormationName(t, at) })}
            maxLength={LONGEST_NAME}
            onInput={({ currentTarget: { value } }) =>
              update((save) => nameFormation(save, side, at, value))
            }
          />
          <button
            {...action(`leave:${side}:${at}`)}
            aria-label={t('tracker.setup.remove', { formation: formationName(view, side, at) })}
          >
            ×
          </button>
        </div>
      ))}
      <button {...action(`join:${side}`)} ref={addButton} class="button" hidden={!activates}>
        {t('tracker.setup.add')}
      </button>
    </div>
  );
}

const MOST_TURNS = 999;

interface TurnsFieldProps {
  view: View;
  onSet: (turns: number | undefined) => void;
}

function TurnsField({ view, onSet }: TurnsFieldProps): JSX.Element {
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

interface SettingsProps {
  view: View;
  update: Update;
  panel: Ref<HTMLDetailsElement>;
}

export function Settings({ view, update, panel }: SettingsProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details
      ref={panel}
      class="tracker-settings"
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{view.t('tracker.setup.title')}</summary>
      {open && (
        <div>
          {SIDES.map((side) => (
            <Roster view={view} side={side} update={update} />
          ))}
          <TurnsField view={view} onSet={(turns) => update((save) => withGame(save, { turns }))} />
        </div>
      )}
    </details>
  );
}
