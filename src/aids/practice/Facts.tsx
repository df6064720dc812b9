import type { JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import { facesLabel } from '../../core/tables/scores.ts';
import { valueLabel } from '../../core/tables/sentences/labels.ts';
import { throwTitle } from '../../core/tables/sentences/names.ts';
import type { Dice, Input, Table } from '../../core/tables/types.ts';
import { unitsLabel } from '../../core/tables/unit-lists.ts';
import { Die } from '../../ui/controls/Die.tsx';
import type { Deal } from './deal.ts';

function Roll({
  t,
  label,
  faces,
  dice,
}: {
  t: Translator;
  label: string;
  faces: number[];
  dice: Dice;
}): JSX.Element {
  const names = faces.map((face) => facesLabel(t, dice, [face])).join(', ');
  return (
    <li class="rolled">
      {label}
      {dice.symbols ? (
        <b>{names}</b>
      ) : (
        <span role="img" aria-label={names}>
          {faces.map((face) => (
            <Die face={face} dice={dice} />
          ))}
        </span>
      )}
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
  const told = table.inputs.filter(({ id }) => facts[id] !== undefined);
  const groups = [...new Set(told.flatMap(({ group }) => group ?? []))];
  const fact = (input: Input): JSX.Element => {
    const value = facts[input.id] ?? '';
    return (
      <li>
        {t(`inputs.${input.id}.label`)}{' '}
        {value !== true && (
          <b>{'marks' in input ? unitsLabel(t, String(value)) : valueLabel(t, input, value)}</b>
        )}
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
      {answer.trace.throws.map((thrown, at) => (
        <Roll
          t={t}
          label={
            table.procedure
              ? throwTitle(t, table, thrown)
              : t(at > 0 ? 'practice.furtherRoll' : 'grid.roll')
          }
          faces={dice.slice(thrown.from, thrown.from + thrown.dice.count)}
          dice={thrown.dice}
        />
      ))}
    </ul>
  );
}
