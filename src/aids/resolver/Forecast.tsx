import type { JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import type { Reason } from '../../core/tables/sentences/explain.ts';
import { headerLabel } from '../../core/tables/sentences/labels.ts';
import type { Trace } from '../../core/tables/trace.ts';
import type { Table } from '../../core/tables/types.ts';
import { nextColumn } from './next-column.ts';

interface Props {
  table: Table;
  /** Before the roll. */
  trace: Trace;
  lines: Reason[];
  t: Translator;
}

/** The reasons for the column, and what the next one would take. */
export function Forecast({ table, trace, lines, t }: Props): JSX.Element | null {
  const next = nextColumn(table, trace);
  const reasons = lines.filter(({ kind, axis: name }) => !(kind === 'place' && name === 'columns'));
  if (!reasons[0] && !next) return null;
  return (
    <ul class="forecast">
      {reasons.map(({ kind, text }) => (
        <li class={kind}>{text}</li>
      ))}
      {next && (
        <li class="next">
          {t('resolver.nextColumn', {
            label: t(`inputs.${next.input}.label`),
            more: next.more,
            header: headerLabel(t, next.axis, next.column),
          })}
        </li>
      )}
    </ul>
  );
}
