/** What the values and throws of a procedure are called. */
import type { Translator } from '../../i18n/translator.ts';
import { titleOf } from '../steps/grids.ts';
import { isGrid, stepsOf } from '../steps/list.ts';
import { tablesIn } from '../steps/parts.ts';
import type { Throw } from '../trace.ts';
import type { Dice, Table } from '../types.ts';
import { resultLabel } from './labels.ts';

/** An input's label, or a value's, as in "Attack die (lowest)". */
export function nameLabel(t: Translator, id: string): string {
  if (t.has(`inputs.${id}.label`)) return t(`inputs.${id}.label`);
  const [name, ...parts] = id.split('.');
  if (name === 'code') return t(`steps.${id}`);
  const details = parts.map((part) => t(`${t.has(`sides.${part}`) ? 'sides' : 'aspects'}.${part}`));
  return t(`values.${name}`) + (details[0] ? ` (${details.join(', ')})` : '');
}

/** Whose dice they are and what they are for, as far as that is not plain. */
export function throwLabel(t: Translator, table: Table, thrown: Throw): string {
  const { hand, side = hand, code } = thrown;
  const owner = tablesIn(table).find(({ id }) => id === thrown.table) ?? table;
  const step = stepsOf(owner)[thrown.step];
  // A pool that earlier dice have sized goes by what it counts.
  const per = step && 'per' in step ? step.per : undefined;
  const size = owner.inputs.find(({ id }) => id === per);
  const own = step?.id ?? (!size && step && 'counts' in step ? step.counts[0]?.id : per);
  const name = thrown.keptAs ?? (hand ? undefined : own);
  const group = name === size?.id && size?.group && t(`groups.${size.group}`);
  const isTitled = isGrid(step) ? step.name !== undefined : owner !== table;
  const what =
    name && !name.startsWith('code.')
      ? nameLabel(t, name)
      : isTitled
        ? t(isGrid(step) ? `${titleOf(table, owner, step)}.name` : `tables.${owner.id}.name`)
        : code && resultLabel(t, { ...table, sides: undefined }, code);
  return [side && t(`sides.${side}`), group, what].filter(Boolean).join(': ') || t('grid.roll');
}

/** As in "2d6", or "2k6" in Polish. */
export function diceLabel(
  t: Translator,
  { count, min, max, digits, symbols, summed }: Dice,
): string {
  if (symbols) return t('steps.symbolDice', { count });
  if (summed)
    return `${count} × ${diceLabel(t, { count: summed, min: min / summed, max: max / summed })}`;
  const name = t('explain.dice', {
    number: digits ? '' : count,
    faces: digits ? 66 : max - min + 1,
  });
  return name + (min === 1 ? '' : ` (${min}–${max})`);
}

/** With its dice, so that the faces beside it are not taken for what they gave. */
export const throwTitle = (t: Translator, table: Table, thrown: Throw): string =>
  `${throwLabel(t, table, thrown)} (${thrown.dice.symbols ? thrown.dice.count : diceLabel(t, thrown.dice)})`;
