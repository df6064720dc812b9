import type { JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import { axisFor } from '../../core/tables/header.ts';
import type { Reason } from '../../core/tables/sentences/explain.ts';
import { headerLabel } from '../../core/tables/sentences/labels.ts';
import type { Trace } from '../../core/tables/trace.ts';
import type { Table } from '../../core/tables/types.ts';
import { nextColumn } from './next-column.ts';

interface Props {
  table: Table;
  /** Before the roll. */
  trace: Trace;
  /** The column that was read, which the dice may have shifted. */
  read?: number;
  lines: Reason[];
  t: Translator;
}

/** The column, the reasons for it, and what the next one would take. */
export function Forecast({ table, trace, read, lines, t }: Props): JSX.Element | null {
  const axis = axisFor(table.columns, trace.values);
  // A table of rolls needed shows the player no columns.
  const hidden = table.needs || axis.source.kind === 'single';
  const column = hidden ? undefined : (read ?? trace.columns?.at?.index);
  const next = nextColumn(table, trace);
  const reasons = lines.filter(
    ({ kind, axis: name }) => kind !== 'unmet' && !(kind === 'place' && name === 'columns'),
  );
  if (reasons.length === 0 && column === undefined) return null;
  return (
    <div class="forecast">
      {column !== undefined && (
        <p class="column">
          <span class="kicker">{t('resolver.column')}</span> <b>{headerLabel(t, axis, column)}</b>
        </p>
      )}
      <ul class="reasons">
        {reasons.map(({ kind, text }) => (
          <li class={kind}>{text}</li>
        ))}
        {next && (
          <li class="next">
            {t('resolver.nextColumn', {
              label: t(`inputs.${next.input}.label`),
              more: next.more,
              header: headerLabel(t, axis, next.column),
            })}
          </li>
        )}
      </ul>
    </div>
  );
}
