import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { rosterBranches } from '../play/activation.ts';
import { presentOf } from '../play/formations.ts';
import { lastTurnOf, turnOf } from '../play/play.ts';
import { MOST_TURNS, type Side } from '../play/types.ts';
import { hasLoop } from '../play/visits.ts';
import { dateLine } from '../words/dates.ts';
import type { Action } from './history.ts';
import { textOf, type Field } from './saved-game.ts';
import type { TurnsDraft } from './use-turns.ts';
import { armyName, defaultFormationName, formationName, type View } from './view.ts';

const LONGEST_NAME = 40;
/** How far ahead the list of turns reaches in a game with no last one. */
const TURNS_AHEAD = 50;

interface Props {
  view: View;
  onAct: (action: Action) => void;
}

/** One side's name and formations, to edit. */
function Roster({ view, side, onAct }: Props & { side: Side }): JSX.Element {
  const { t, game, play, prompt, setup } = view;
  const activates = hasLoop(setup);
  const addButton = useRef<HTMLButtonElement>(null);
  const open = prompt ? rosterBranches(setup, play).map(([choice]) => choice) : [];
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
          <input {...name(`side:${side}`)} placeholder={view.captions.sides[side]} />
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

export function ScenarioField({ view: { t, captions, play }, onAct }: Props): JSX.Element | null {
  if (captions.scenarios.length < 2) return null;
  return (
    <label class="field wide">
      <span class="label">{t('tracker.setup.scenario')}</span>
      <select
        onChange={({ currentTarget }) => onAct({ choice: `scenario:${currentTarget.value}` })}
      >
        {captions.scenarios.map(({ id, name }) => (
          <option value={id} selected={id === play.scenario.id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** For a game that starts late, or that has gone on without the tracker. */
function TurnField({ view: { t, setup, play }, onAct }: Props): JSX.Element {
  const { scenario } = play;
  const now = turnOf(setup, play);
  const first = Math.min(scenario.firstTurn, now);
  const last = lastTurnOf(setup, play) ?? Math.min(now + TURNS_AHEAD, MOST_TURNS);
  return (
    <label class="field wide">
      <span class="label">{t('tracker.setup.goTo')}</span>
      <select onChange={({ currentTarget }) => onAct({ choice: `turn:${currentTarget.value}` })}>
        {Array.from({ length: last - first + 1 }, (_, at) => first + at).map((turn) => (
          <option key={turn} value={turn} selected={turn === now}>
            {[t('tracker.turn', { turn }), dateLine(t, setup.calendar, { scenario, turn })]
              .filter(Boolean)
              .join(' · ')}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Settings(props: Props & { turns: TurnsDraft; begun: boolean }): JSX.Element {
  const { view, turns, begun, onAct } = props;
  const { t, setup, play } = view;
  const { firstTurn, lastTurn } = play.scenario;
  return (
    <div
      class="tracker-settings"
      role="group"
      aria-label={t(hasLoop(setup) ? 'tracker.setup.title' : 'tracker.setup.plain')}
    >
      {!begun && <ScenarioField {...{ view, onAct }} />}
      <div class="field turns">
        <label class="label" for="tracker-turns">
          {t(firstTurn > 1 ? 'tracker.setup.last' : 'tracker.setup.turns')}
        </label>
        <div class="box">
          <input
            id="tracker-turns"
            inputMode="numeric"
            autocomplete="off"
            value={turns.text}
            placeholder={String(lastTurn ?? t('tracker.setup.noLimit'))}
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
      {play.formations.map((_, side) => (
        <Roster {...{ view, side, onAct }} />
      ))}
      <TurnField {...{ view, onAct }} />
    </div>
  );
}
