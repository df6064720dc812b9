import type { JSX } from 'preact';
import type { TableKit } from '../../i18n/kit.ts';
import type { Translator } from '../../i18n/translator.ts';
import { chances } from '../../rules/chances.ts';
import { resolve } from '../../rules/resolve.ts';
import type { Note, Table } from '../../rules/types.ts';
import { formatQuery, type Fields } from '../query.ts';
import { NoteLine } from '../table/NoteLine.tsx';
import { Bars } from './Bars.tsx';
import type { Companion } from './companion.ts';

interface Props {
  table: Table;
  companions: Companion[];
  /** The notes that the page shows already. */
  notes: Note[];
  fields: Fields;
  t: Translator;
  result?: string;
}

/** The same combat on another table. The dice stay behind, since they were rolled for this one. */
export const linkTo = ({ home, table }: TableKit, fields: Fields): string =>
  `${home}${table.id}/${formatQuery({ ...fields, dice: '' })}`;

/** The chances of each result, beside those of any other table that is allowed. */
export function Chances({
  table,
  companions,
  notes,
  fields,
  t,
  result,
}: Props): JSX.Element | null {
  const own = chances(table, fields);
  if ((own[0]?.outOf ?? 1) === 1) return null;
  const others = companions
    .map((kit) => ({ ...kit, odds: chances(kit.table, fields) }))
    .filter(({ odds }) => odds.length > 0);
  const shown = notes.map(({ id }) => id);
  return (
    <div class={others.length > 0 ? 'chances paired' : 'chances'}>
      <div>
        <Bars
          table={table}
          chances={own}
          t={t}
          caption={t(others.length > 0 ? 'table.name' : 'resolver.chances')}
          result={result}
        />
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
