import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Translator } from '../../core/i18n/translator.ts';
import { byResult, chanceLabel, likeliest, outcomesFor } from '../../core/tables/chances.ts';
import { resolve } from '../../core/tables/resolve.ts';
import { resultLabel } from '../../core/tables/sentences/labels.ts';
import { meaningsOf } from '../../core/tables/sentences/meanings.ts';
import type { Chance } from '../../core/tables/trace.ts';
import type { Fields, Note, Table } from '../../core/tables/types.ts';
import { NoteLine } from '../../ui/marks/NoteLine.tsx';
import { OnwardLink } from '../../ui/play/OnwardLink.tsx';
import type { Combat, Companion } from './combat.ts';

interface BarsProps {
  chances: Chance[];
  t: Translator;
  caption: string;
  /** The table whose results they are. Meanings are in words already. */
  table?: Table;
  /** The result that came up. */
  result?: string;
}

/** The rest of a large pool's results are summed in one line. */
const MOST_BARS = 24;
/** A longer fraction tells a player nothing. */
const MOST_EXACT = 100_000;

function Bars({ table, chances, t, caption, result }: BarsProps): JSX.Element {
  const { outOf = 1 } = chances[0] ?? {};
  const kept = new Set(table ? likeliest(chances, MOST_BARS) : chances);
  const [shown = [], rest = []] = [true, false].map((wanted) =>
    chances.filter((chance) => (kept.has(chance) || chance.result === result) === wanted),
  );
  const others = { result: '', outOf, count: rest.reduce((sum, { count }) => sum + count, 0) };
  const isWordy = !table || table.text;
  return (
    <table class={table ? (isWordy ? 'bars wordy' : 'bars') : 'meanings wordy'}>
      <caption class="kicker">{caption}</caption>
      <tbody>
        {[...shown, ...(rest[0] ? [others] : [])].map(({ result: code, count }) => (
          <tr key={code} class={code === result ? 'came-up' : undefined}>
            <th scope="row">
              <div>
                {table && code ? resultLabel(t, table, code) : code || t('resolver.chancesOthers')}
              </div>
            </th>
            <td class="bar">
              <svg aria-hidden="true">
                <rect width={`${100 * (count / outOf)}%`} height="100%" />
              </svg>
            </td>
            <td>{chanceLabel(t.lang, { count, outOf })}</td>
            {table && outOf < MOST_EXACT && <td class="exact">{`${count}/${outOf}`}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What each table's results come to, side by side. */
function Compared({
  tables,
}: {
  tables: { t: Translator; meanings: Chance[] }[];
}): JSX.Element | null {
  const lines = [
    ...new Set(tables.flatMap(({ meanings }) => meanings.map(({ result }) => result))),
  ];
  // A table that sums nothing, or that lists only some counts, has not said that the other lines never happen.
  if (!tables.every(({ meanings }) => meanings[0]) || lines.some((line) => /\d/.test(line)))
    return null;
  return (
    <table class="meanings compared">
      <thead>
        <tr>
          <td />
          {tables.map(({ t }) => (
            <th scope="col" class="kicker">
              {t('table.name')}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.sort().map((line) => (
          <tr>
            <th scope="row">{line}</th>
            {tables.map(({ t, meanings }) => {
              const found = meanings.find(({ result }) => result === line);
              return <td>{found ? chanceLabel(t.lang, found) : '–'}</td>;
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What the results come to, and then each of them. */
function oddsOf(
  table: Table,
  t: Translator,
  fields: Fields,
): Record<'meanings' | 'odds', Chance[]> {
  const outcomes = outcomesFor(table, fields);
  return { meanings: meaningsOf(t, outcomes), odds: byResult(outcomes) };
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
      const found = oddsOf(other.table, other.t, fields);
      return found.odds[0]
        ? { ...other, ...found, notes: resolve(other.table, fields).trace.notes }
        : [];
    });
    return [oddsOf(table, t, fields), allowed] as const;
  }, [inputs]);
  if ((own.odds[0]?.outOf ?? 1) === 1) return null;
  const shown = notes.map(({ id }) => id);
  const [caption, each] = [t('resolver.chances'), t('resolver.chancesEach')];
  const isPaired = others.length > 0;
  return (
    <div class={isPaired ? 'chances paired' : 'chances'}>
      {isPaired ? (
        <Compared tables={[{ t, ...own }, ...others]} />
      ) : (
        own.meanings[0] && <Bars chances={own.meanings} t={t} caption={caption} />
      )}
      <div>
        <Bars
          {...{ table, t }}
          chances={own.odds}
          caption={isPaired ? t('table.name') : own.meanings[0] ? each : caption}
          result={answer.result}
        />
      </div>
      {others.map((other) => (
        <div>
          <Bars {...other} chances={other.odds} caption={other.t('table.name')} />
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
