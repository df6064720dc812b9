import type { ComponentChildren, JSX } from 'preact';
import { defenceKey, unitOf } from '../../rules/replay/shot.ts';
import type { Shot } from '../../rules/replay/types.ts';
import { Die } from '../controls/Die.tsx';
import { reasonFor, titleOf, verdictOf } from './describe.ts';
import type { Scene } from './scene.ts';

interface Props {
  scene: Scene;
  shot: Shot;
  /** Belongs to the widget, not to a still. */
  live?: boolean;
  /** The button that opens the what-if, and the controls that it opens. */
  button?: ComponentChildren;
  children?: ComponentChildren;
  footer?: ComponentChildren;
}

function factsOf({ t, script, changes }: Scene, shot: Shot): string {
  const { range, defence, defenceLost, obstacle, at } = shot;
  const standsIn = defenceLost && unitOf(script, at).standIn && !changes[defenceKey(at)]?.trim();
  return [
    t('replay.range', { range }),
    !obstacle && t(standsIn ? 'replay.standIn' : 'replay.defence', { defence: defence ?? '?' }),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** One shot: who fired at whom, the dice, and what the rules make of them. */
export function ShotCard({ scene, shot, live, button, children, footer }: Props): JSX.Element {
  const { t, table } = scene;
  const faces = shot.dice?.filter((face) => face !== undefined) ?? [];
  return (
    <div class={shot.obstacle ? 'shot barred' : 'shot'} data-shot={shot.id}>
      <div class="shot-head">
        {table.dice && faces.length > 0 && (
          <span class="dice" role="img" aria-label={t('replay.dice', { dice: faces.join(', ') })}>
            {faces.map((face) => table.dice && <Die face={face} dice={table.dice} />)}
          </span>
        )}
        <p>
          <b>{titleOf(scene, shot)}:</b>{' '}
          <strong data-result={live ? (shot.heldAs ?? shot.answer?.result) : undefined}>
            {verdictOf(scene, shot)}
          </strong>{' '}
          <small>{factsOf(scene, shot)}</small>
        </p>
        {button}
      </div>
      {shot.badDice && (
        <p class="error" role="alert">
          {t('replay.badDice')}
        </p>
      )}
      {children}
      <p class="reason">{reasonFor(scene, shot)}</p>
      {footer}
    </div>
  );
}
