import { axisFor } from '../rules/lines.ts';
import type { Alternative, Resolution } from '../rules/trace.ts';
import type { Table, Values } from '../rules/types.ts';
import { explain, needsText } from './explain.ts';
import { headerLabel, resultLabel, valueLabel } from './labels.ts';
import type { Translator } from './translator.ts';

function waitingFor(t: Translator, table: Table, { trace }: Resolution): string {
  if (trace.further) return t('status.needsFurther');
  if (table.needs) return needsText(t, table, trace.values);
  const column = table.columns.source.kind === 'single' ? undefined : trace.columns?.at?.index;
  if (column === undefined) return t('status.needsRoll');
  return t('status.needsRollOn', {
    header: headerLabel(t, axisFor(table.columns, trace.values), column),
  });
}

/** Why there is no result yet. */
export function explainStatus(t: Translator, table: Table, answer: Resolution): string {
  if (answer.status === 'needs-roll') return waitingFor(t, table, answer);
  if (answer.status === 'unreadable') return t('explain.unreadable');
  if (answer.status === 'unavailable') {
    const reasons = explain(t, table, answer).filter(
      ({ kind }) => kind === 'unmet' || kind === 'edge',
    );
    return reasons.map(({ text }) => text).join(' ');
  }
  const { problems } = answer.trace;
  const names = problems.map(({ input }) =>
    input === 'dice' ? t('grid.roll') : t(`inputs.${input}.label`),
  );
  const key = problems.every(({ kind }) => kind === 'required')
    ? 'status.missing'
    : 'status.invalid';
  return t(key, { inputs: names.join(', ') });
}

/** What the other setting of a switch gives. */
export function explainAlternative(
  t: Translator,
  table: Table,
  values: Values,
  other: Alternative,
): string {
  const input = table.inputs.find(({ id }) => id === other.input);
  const column =
    other.column === undefined || table.needs
      ? ''
      : headerLabel(t, axisFor(table.columns, values), other.column);
  const result = other.result ?? (other.status === 'unavailable' ? other.status : undefined);
  const outcome = result
    ? resultLabel(t, table, result)
    : t(column ? 'status.otherColumn' : 'status.otherChances', { header: column });
  return t('status.alternative', {
    label: t(`inputs.${other.input}.label`),
    value: input && valueLabel(t, input, other.value),
    outcome,
  });
}
