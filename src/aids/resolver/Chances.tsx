import type { JSX } from 'preact';
import { formatPercent } from '../../core/i18n/format.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { chances } from '../../core/tables/chances.ts';
import { resolve } from '../../core/tables/resolve.ts';
import { resultLabel } from '../../core/tables/sentences/labels.ts';
import type { Chance } from '../../core/tables/trace.ts';
import type { Fields, Note, Table } from '../../core/tables/types.ts';
import type { WordedTable } from '../../ui/grid/worded-table.ts';
import { NoteLine } from '../../ui/marks/NoteLine.tsx';
import { formatQuery } from '../../ui/query.ts';
import type { Companion } from './companion.ts';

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

interface ChancesProps {
  table: Table;
  companions: Companion[];
  /** The notes that the page shows already. */
  notes: Note[];
  fields: Fields;
  t: Translator;
  result?: string;
}

/** The same combat on another table. The dice stay behind, since they were rolled for this one. */
export const linkTo = ({ home, table }: WordedTable, fields: Fields): string =>
  `${home}${table.id}/${formatQuery({ ...fields, dice: '' })}`;

/** The chances of each result, beside those of any other table that is allowed. */
export function Chances(props: ChancesProps): JSX.Element | null {
  const { table, companions, notes, fields, t, result } = props;
  const own = chances(table, fields);
  if ((own[0]?.outOf ?? 1) === 1) return null;
  const others = companions
    .map((worded) => ({ ...worded, odds: chances(worded.table, fields) }))
    .filter(({ odds }) => odds.length > 0);
  const caption = t(others.length > 0 ? 'table.name' : 'resolver.chances');
  const shown = notes.map(({ id }) => id);
  return (
    <div class={others.length > 0 ? 'chances paired' : 'chances'}>
      <div>
        <Bars table={table} chances={own} t={t} caption={caption} result={result} />
      </div>
      {others.map((other) => (
        <div>
          <Bars
            table={other.table}
            chances={other.odds}
            t={other.t}
            caption={other.t('table.name')}
          />
          <a class="button" href={linkTo(other, fields)}>
            {t('resolver.useThis')}
          </a>
        </div>
      ))}
      {others.flatMap((other) =>
        resolve(other.table, fields)
          .trace.notes.filter(({ id }) => !shown.includes(id))
          .map((note) => <NoteLine note={note} t={other.t} />),
      )}
    </div>
  );
}
