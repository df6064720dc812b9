/** The full orders, reasons, chances and table. They load late, and are drawn a frame behind the answer. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { createTranslator, type Translator, type Words } from '../../core/i18n/translator.ts';
import { addressOf } from '../../core/play/combat.ts';
import { formatQuery } from '../../core/query.ts';
import { resolve } from '../../core/tables/resolve.ts';
import { explainOrders } from '../../core/tables/sentences/answer.ts';
import { explain } from '../../core/tables/sentences/explain.ts';
import { resultLabel } from '../../core/tables/sentences/labels.ts';
import { adoptStyles } from '../../ui/dom.ts';
import { FullTable } from '../../ui/grid/FullTable.tsx';
import lit from '../../ui/grid/lit.css?inline';
import { NeedsTable } from '../../ui/grid/NeedsTable.tsx';
import type { WordedTable } from '../../ui/grid/worded-table.ts';
import { Chances } from './Chances.tsx';
import type { Combat, Companion } from './combat.ts';
import css from './details.css?inline';
import { Forecast } from './Forecast.tsx';
import { Grounds } from './Grounds.tsx';

adoptStyles(lit + css);

function useBehind(combat: Combat, draw: (shown: Combat) => JSX.Element): JSX.Element {
  const [shown, show] = useState(combat);
  useEffect(() => show(combat), [combat.game.query, combat.second, combat.game.trying]);
  return useMemo(() => draw(shown), [shown]);
}

function Outcome(combat: Combat & { companions: Companion[] }): JSX.Element {
  const { table, game, answer, t, second } = combat;
  const { result, trace } = answer;
  const inputs = formatQuery({ ...addressOf(game.screen, game.fields), dice: '' });
  const [before, linesBefore] = useMemo(() => {
    const unrolled = resolve(table, game.fields);
    return [unrolled, explain(t, table, unrolled)] as const;
  }, [inputs]);
  const linesAfter = explain(t, table, answer).filter(
    (line) => line.kind !== 'cell' && !linesBefore.some(({ text }) => text === line.text),
  );
  const orders = (words: Translator): JSX.Element[] =>
    explainOrders(words, table, trace.orders).map(({ side, text }) => (
      <p>
        {side && <b>{side}: </b>}
        {text}
      </p>
    ));
  return (
    <>
      {result !== undefined && (
        <div class="orders">
          <p class="kicker">
            {t('title')} · {resultLabel(t, table, result)}
          </p>
          {orders(t)}
          {second && (
            <div class="second" lang={second.lang}>
              {second.has(`names.${result}`) && <b>{resultLabel(second, table, result)}</b>}
              {orders(second)}
            </div>
          )}
        </div>
      )}
      <Forecast table={table} trace={before.trace} lines={linesBefore} t={t} />
      <Grounds table={table} trace={trace} lines={linesAfter} t={t} onSwitch={game.edit} />
      <Chances {...combat} inputs={inputs} notes={before.trace.notes} />
    </>
  );
}

function LitTable({ table, game, answer: { result, trace }, t }: Combat): JSX.Element {
  const [row, column] = [trace.rows?.at?.index, trace.columns?.at?.index];
  return table.needs ? (
    <NeedsTable table={table} needs={table.needs} inputs={game.fields} t={t} result={result} />
  ) : (
    <FullTable table={table} t={t} values={trace.values} row={row} column={column} />
  );
}

export type Details = Record<'Outcome' | 'Table', (combat: Combat) => JSX.Element>;

/** `fetched` is the table and then its companions, each with the words that the page left out. */
export function detailsOf(words: Words, fetched: WordedTable[]): Details {
  const [own, ...companions] = fetched.map((each) => ({
    table: each.table,
    t: createTranslator({ ...words, strings: { ...words.strings, ...each.words.strings } }),
  }));
  return {
    Outcome: (combat) =>
      useBehind(combat, (shown) => <Outcome {...{ ...shown, t: own?.t ?? shown.t, companions }} />),
    Table: (combat) => useBehind(combat, (shown) => <LitTable {...shown} t={own?.t ?? shown.t} />),
  };
}
