import type { JSX } from 'preact';
import { formationsOf, isBusy, presentOf } from '../play/formations.ts';
import type { Side } from '../play/types.ts';
import { hasLoop, stepFor, visitsOf } from '../play/visits.ts';
import { formationName, armyName, type View } from './view.ts';

function Army({ view, side }: { view: View; side: Side }): JSX.Element {
  const { t, play, prompt } = view;
  return (
    <div class="army" aria-current={prompt?.side === side || undefined} data-side={side}>
      <p>
        <b>{armyName(view, side)}</b>{' '}
        {play.first !== undefined && (
          <span>{t(play.first === side ? 'tracker.first' : 'tracker.second')}</span>
        )}
      </p>
      <ul>
        {presentOf(play, side).map((formation) => {
          const state = isBusy(play, side, formation)
            ? 'acting'
            : formationsOf(play, side)[formation];
          return (
            <li key={formation} data-state={state}>
              {formationName(view, side, formation)}
              <small class={state === 'pending' ? undefined : 'visually-hidden'}>
                {` (${t(`tracker.states.${state}`)})`}
              </small>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** In a game with formations, both sides at a glance: who holds the initiative, whose go it is, and who has acted. */
export function Armies({ view }: { view: View }): JSX.Element | null {
  const { t, play, setup } = view;
  if (!hasLoop(setup)) return null;
  return (
    <div class="armies">
      {play.formations.map((_, side) => (
        <Army view={view} side={side} />
      ))}
      {visitsOf(setup).some(({ phase }) => stepFor(phase, 'keep')) && (
        <p class="keep-roll" data-rolled={String(play.rolled)}>
          {t('tracker.roll.label')}{' '}
          <b>{t(play.rolled ? 'tracker.roll.spent' : 'tracker.roll.unused')}</b>
        </p>
      )}
    </div>
  );
}
