import type { JSX } from 'preact';
import type { Line } from '../../i18n/explain.ts';
import { headerLabel } from '../../i18n/labels.ts';
import type { Translator } from '../../i18n/translator.ts';
import { axisFor } from '../../rules/lines.ts';
import { nextColumn } from '../../rules/next-column.ts';
import type { Trace } from '../../rules/trace.ts';
import type { Table } from '../../rules/types.ts';

interface Props {
  table: Table;
  /** Before the roll. */
  trace: Trace;
  /** The column that was read, which the dice may have shifted. */
  read?: number;
  lines: Line[];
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
