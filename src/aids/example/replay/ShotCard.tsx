import type { ComponentChildren, JSX } from 'preact';
import type { Translator } from '../../../core/i18n/translator.ts';
import type { Dice } from '../../../core/tables/types.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { Die } from '../../../ui/controls/Die.tsx';
import type { ShotView } from './view.ts';

interface Props {
  t: Translator;
  shot: ShotView;
  dice?: Dice;
  /** Opens and closes the what-if. A still has none. */
  onToggle?: () => void;
  open?: boolean;
  children?: ComponentChildren;
}

/** One shot: who fired at whom, the dice, and what the rules make of them. */
export function ShotCard({ t, shot, dice, onToggle, open, children }: Props): JSX.Element {
  const { id, title, verdict, result, facts, reason, faces, state } = shot;
  return (
    <div class={state === 'barred' ? 'shot barred' : 'shot'} data-shot={id}>
      <div class="shot-head">
        {dice && faces.length > 0 && (
          <span class="dice" role="img" aria-label={t('replay.dice', { dice: faces.join(', ') })}>
            {faces.map((face) => (
              <Die face={face} dice={dice} />
            ))}
          </span>
        )}
        <p>
          <b>{title}:</b> <strong data-result={onToggle && result}>{verdict}</strong>{' '}
          <small>{facts}</small>
        </p>
        {onToggle && shot.changeable && (
          <Button
            data-what-if
            aria-label={`${t('replay.whatIf')} ${title}`}
            aria-expanded={open}
            aria-disabled={state === 'asking'}
            onClick={onToggle}
          >
            {t('replay.whatIf')}
          </Button>
        )}
      </div>
      {shot.badDice && (
        <p class="error" role="alert">
          {t('replay.badDice')}
        </p>
      )}
      {children}
      <p class="reason">{reason}</p>
    </div>
  );
}
