import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatPercent } from '../../core/i18n/format.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { chances } from '../../core/tables/chances.ts';
import { resolve } from '../../core/tables/resolve.ts';
import { resultLabel } from '../../core/tables/sentences/labels.ts';
import type { Chance } from '../../core/tables/trace.ts';
import type { Note, Table } from '../../core/tables/types.ts';
import { NoteLine } from '../../ui/marks/NoteLine.tsx';
import { OnwardLink } from '../../ui/play/OnwardLink.tsx';
import type { Combat, Companion } from './combat.ts';

interface BarsProps {
  table: Table;
  chances: Chance[];
  t: Translator;
  caption: string;
  /** The result that came up. */
  result?: string;
}

function Bars({ table, chances, t, caption, result }: BarsProps): JSX.Element {
  return (
    <table class="bars">
      <caption class="kicker">{caption}</caption>
      <tbody>
        {chances.map(({ result: code, count, outOf }) => (
          <tr key={code} class={code === result ? 'came-up' : undefined}>
            <th scope="row">
              <div>{resultLabel(t, table, code)}</div>
            </th>
            <td class="bar">
              <svg aria-hidden="true">
                <rect width={`${(100 * count) / outOf}%`} height="100%" />
              </svg>
            </td>
            <td>{formatPercent(t.lang, count, outOf)}</td>
            <td class="exact">{`${count}/${outOf}`}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface ChancesProps extends Combat {
  companions: Companion[];
  /** The inputs as a query. The chances are worked out again only when it changes. */
  inputs: string;
  /** The notes that the page shows already. */
  notes: Note[];
}

/** The chances of each result, beside those of any other table that is allowed. */
export function Chances({ inputs, notes, ...combat }: ChancesProps): JSX.Element | null {
  const {
    table,
    companions,
    game: { fields },
    answer,
    t,
  } = combat;
  const [own, others] = useMemo(() => {
    const allowed = companions.flatMap((other) => {
      const odds = chances(other.table, fields);
      return odds[0] ? { ...other, odds, notes: resolve(other.table, fields).trace.notes } : [];
    });
    return [chances(table, fields), allowed] as const;
  }, [inputs]);
  if ((own[0]?.outOf ?? 1) === 1) return null;
  const caption = t(others.length > 0 ? 'table.name' : 'resolver.chances');
  const shown = notes.map(({ id }) => id);
  return (
    <div class={others.length > 0 ? 'chances paired' : 'chances'}>
      <div>
        <Bars table={table} chances={own} t={t} caption={caption} result={answer.result} />
      </div>
      {others.map((other) => (
        <div>
          <Bars
            table={other.table}
            chances={other.odds}
            t={other.t}
            caption={other.t('table.name')}
          />
          <OnwardLink {...combat} table={other.table.id}>
            {t('resolver.useThis')}
          </OnwardLink>
        </div>
      ))}
      {others.flatMap((other) =>
        other.notes
          .filter(({ id }) => !shown.includes(id))
          .map((note) => <NoteLine note={note} t={other.t} />),
      )}
    </div>
  );
}
