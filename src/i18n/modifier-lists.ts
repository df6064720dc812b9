import type { Modifier, Table } from '../rules/types.ts';
import { formatSigned } from './numbers.ts';
import type { Translator } from './translator.ts';

export interface ModifierList {
  title: string;
  lines: { id: string; by: string; rule: string }[];
}

/** A table's modifiers as its chart would list them: shifts apart from what is added to a roll. */
export function modifierLists(t: Translator, table: Table): ModifierList[] {
  const label = (id: string): string => t(`modifiers.${id}.label`);
  const listOf = (title: string, modifiers: Modifier[]): ModifierList => ({
    title: t(`modifierLists.${title}`),
    lines: modifiers.map(({ id, by, rivals }) => {
      const rule = t.has(`modifiers.${id}.rule`) ? t(`modifiers.${id}.rule`) : label(id);
      const others = modifiers.filter(
        (other) => rivals !== undefined && other.rivals === rivals && other.id !== id,
      );
      const names = others.map((other) => label(other.id)).join(', ');
      return {
        id,
        by: formatSigned(t.lang, by),
        rule: names ? t('modifierLists.rivals', { rule, others: names }) : rule,
      };
    }),
  });
  return [
    ...(['columns', 'rows'] as const).flatMap((name) => [
      listOf(table[name].source.kind === 'roll' ? 'roll' : 'value', table[name].add),
      listOf(name, table[name].shift),
    ]),
    listOf(
      'further',
      table.legend.flatMap(({ roll }) => (roll && 'add' in roll ? roll.add : [])),
    ),
  ].filter(({ lines }) => lines.length > 0);
}
