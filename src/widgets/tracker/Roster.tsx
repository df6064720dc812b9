import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { presentOf } from '../../rules/sequence/formations.ts';
import { isLoop } from '../../rules/sequence/phases.ts';
import { rosterBranches } from '../../rules/sequence/roster.ts';
import type { Side } from '../../rules/sequence/types.ts';
import { nameFormation, nameSide, record, typedName } from './saved-game.ts';
import type { Update } from './use-save.ts';
import { defaultFormationName, formationName, sideName, type View } from './view.ts';

const LONGEST_NAME = 40;

interface Props {
  view: View;
  side: Side;
  update: Update;
}

/** One side's name and formations, to edit. */
export function Roster({ view, side, update }: Props): JSX.Element {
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
    <div class="roster" role="group" aria-label={sideName(view, side)}>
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
