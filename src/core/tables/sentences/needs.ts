/** For a table that is viewed as rolls needed: what the dice have to show. */
import type { Translator } from '../../i18n/translator.ts';
import { rollsNeeded, stagesOf } from '../needs.ts';
import { awaited } from '../settle.ts';
import type { Table, Values } from '../types.ts';
import { explainStatus } from './answer.ts';
import { resultLabel } from './labels.ts';

/** Where the first need alone gives a result, such as a hit, each need is told with its result. */
export function needsText(t: Translator, table: Table, values: Values): string {
  const needs = rollsNeeded(table, values);
  if (needs[0]?.possible === false) return t('explain.needs.impossible');
  const parts = needs.map(({ take, least, possible }) =>
    t(`explain.needs.${possible ? take : 'outOfReach'}`, { least }),
  );
  const [first, second] = parts;
  const [partial, full] = stagesOf(table).map((cell) => resultLabel(t, table, cell));
  return partial && second
    ? t('explain.needs.stages', { partial, first, full, second })
    : t('explain.needs.all', { needs: parts.join(', ') });
}

/** Why there is no result yet, on any table. */
export const explainStatusOrNeeds: typeof explainStatus = (t, table, answer) => {
  const next = awaited(answer);
  return table.needs && next && !next.code
    ? needsText(t, table, answer.trace.values)
    : explainStatus(t, table, answer);
};
