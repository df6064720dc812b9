import type { JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import { valueLabel } from '../../core/tables/sentences/labels.ts';
import type { Dice, Input, Table } from '../../core/tables/types.ts';
import { Die } from '../../ui/controls/Die.tsx';
import type { Deal } from './deal.ts';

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

interface Props {
  t: Translator;
  table: Table;
  dealt: Deal;
}

/** The situation that was dealt, with its dice. Inputs keep their group, which may say whose they are. */
export function Facts({ t, table, dealt }: Props): JSX.Element {
  const { facts, dice, answer } = dealt;
  const { further, automatic } = answer.trace;
  const first = automatic ? 0 : (table.dice?.count ?? 0);
  const told = table.inputs.filter(({ id }) => facts[id] !== undefined);
  const groups = [...new Set(told.flatMap(({ group }) => group ?? []))];
  const fact = (input: Input): JSX.Element => {
    const value = facts[input.id] ?? '';
    return (
      <li>
        {t(`inputs.${input.id}.label`)} {value !== true && <b>{valueLabel(t, input, value)}</b>}
      </li>
    );
  };
  const factsIn = (group?: string): JSX.Element[] =>
    told.filter((input) => input.group === group).map(fact);
  return (
    <ul class="facts" aria-label={t('practice.situation')}>
      {factsIn()}
      {groups.map((group) => (
        <li class="grouped">
          <span class="kicker">{t(`groups.${group}`)}</span> <ul>{factsIn(group)}</ul>
        </li>
      ))}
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
