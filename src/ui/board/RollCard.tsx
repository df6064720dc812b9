import type { ComponentChildren, JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import { Button } from '../controls/Button.tsx';
import { Die } from '../controls/Die.tsx';
import type { RollView } from './view.ts';

interface Props {
  t: Translator;
  roll: RollView;
  /** Opens and closes the what-if. A still has none. */
  onToggle?: () => void;
  open?: boolean;
  /** In place of the dice, and after the orders. */
  children?: ComponentChildren;
  after?: ComponentChildren;
}

/** More dice than this get a line of their own. */
const BESIDE = 2;

/** Who attacks whom, the dice, and what the rules make of them. */
export function RollCard({ t, roll, onToggle, open, children, after }: Props): JSX.Element {
  const { id, title, verdict, result, facts, orders, reasons, dice, state } = roll;
  const said = dice.map(({ face, name }) => name ?? face).join(', ');
  const faces = dice[0] && (
    <span class="dice" role="img" aria-label={t('replay.dice', { dice: said })}>
      {dice.map((die) => (die.name ? <i>{die.name}</i> : <Die {...die} />))}
    </span>
  );
  const isWordy = facts.length > 34;
  const isBeside = dice.length <= BESIDE && !dice[0]?.name;
  return (
    <div class={state === 'barred' ? 'roll barred' : 'roll'} data-shot={id}>
      <div class="roll-head">
        {isBeside && faces}
        <p>
          <b>{title}:</b> <strong data-result={onToggle && result}>{verdict}</strong>{' '}
          {!isWordy && <small>{facts}</small>}
        </p>
        {onToggle && roll.changeable && (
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
      {isWordy && <small>{facts}</small>}
      {roll.badDice && (
        <p class="error" role="alert">
          {t('replay.badDice')}
        </p>
      )}
      {children || (!isBeside && faces)}
      {orders && <p class="told">{orders}</p>}
      {after}
      <p class="reason">
        {reasons.map((reason) => (
          <span>{reason} </span>
        ))}
      </p>
    </div>
  );
}
