import type { JSX } from 'preact';
import { valueLabel } from '../../i18n/labels.ts';
import type { Deal } from '../../rules/practice/deal.ts';
import type { Dice } from '../../rules/types.ts';
import { Die } from '../controls/Die.tsx';
import type { Subject } from './wording.ts';

function Roll({ label, faces, dice }: { label: string; faces: number[]; dice: Dice }): JSX.Element {
  return (
    <li class="rolled">
      {label}
      <span role="img" aria-label={faces.join(', ')}>
        {faces.map((face) => (
          <Die face={face} dice={dice} />
        ))}
      </span>
    </li>
  );
}

/** The situation that was dealt, with its dice. */
export function Facts({ t, table, dealt }: Omit<Subject, 'answer'> & { dealt: Deal }): JSX.Element {
  const { facts, dice, answer } = dealt;
  const { further, automatic } = answer.trace;
  const first = automatic ? 0 : (table.dice?.count ?? 0);
  return (
    <ul class="facts" aria-label={t('practice.situation')}>
      {table.inputs.map((input) => {
        const value = facts[input.id];
        if (value === undefined) return undefined;
        return (
          <li>
            {t(`inputs.${input.id}.label`)} {value !== true && <b>{valueLabel(t, input, value)}</b>}
          </li>
        );
      })}
      {table.dice && first > 0 && (
        <Roll label={t('grid.roll')} faces={dice.slice(0, first)} dice={table.dice} />
      )}
      {further && (
        <Roll
          label={t(first > 0 ? 'practice.furtherRoll' : 'grid.roll')}
          faces={dice.slice(first)}
          dice={further.dice}
        />
      )}
    </ul>
  );
}
