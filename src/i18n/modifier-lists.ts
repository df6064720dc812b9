import { multipliersOf } from '../rules/modifiers.ts';
import type { Modifier, Span, Table } from '../rules/types.ts';
import { formatNumber, formatSigned } from './numbers.ts';
import type { Translator } from './translator.ts';

export interface ModifierList {
  title: string;
  lines: { id: string; term: string; text: string }[];
}

const limitLabel = (lang: string, { min, max }: Span): string =>
  [
    min !== undefined && `≥${formatSigned(lang, min)}`,
    max !== undefined && `≤${formatSigned(lang, max)}`,
  ]
    .filter(Boolean)
    .join(' ');

/** A third, and any other part that no decimal gives exactly, stays a fraction. */
function factorLabel(lang: string, by: number): string {
  const parts = [3, 6, 9, 12].find((each) => Number.isInteger(by * each));
  return parts && !Number.isInteger(by * 4) ? `${by * parts}/${parts}` : formatNumber(lang, by);
}

/** A table's modifiers as its chart would list them: shifts apart from what is added to a roll. */
export function modifierLists(t: Translator, table: Table): ModifierList[] {
  const label = (id: string): string => t(`modifiers.${id}.label`);
  const ruleOf = (id: string): string =>
    t.has(`modifiers.${id}.rule`) ? t(`modifiers.${id}.rule`) : label(id);
  const listOf = (title: string, modifiers: Modifier[]): ModifierList => ({
    title: t(`modifierLists.${title}`),
    lines: modifiers.map(({ id, by, rivals, limit }) => {
      const rule = ruleOf(id);
      const others = modifiers.filter(
        (other) => rivals !== undefined && other.rivals === rivals && other.id !== id,
      );
      const names = others.map((other) => label(other.id)).join(', ');
      return {
        id,
        term: limit ? limitLabel(t.lang, limit) : formatSigned(t.lang, by),
        text: names ? t('modifierLists.rivals', { rule, others: names }) : rule,
      };
    }),
  });
  const multipliers = multipliersOf(table).map(({ id, by }) => ({
    id,
    term: `×${factorLabel(t.lang, by)}`,
    text: ruleOf(id),
  }));
  return [
    { title: t('modifierLists.strengths'), lines: multipliers },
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
