/** The full orders, reasons, chances and table. They load late, and are drawn a frame behind the answer. */
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { createTranslator, type Translator, type Words } from '../../core/i18n/translator.ts';
import { addressOf } from '../../core/play/combat.ts';
import { formatQuery } from '../../core/query.ts';
import { resolve } from '../../core/tables/resolve.ts';
import { explainOrders, headlineOf } from '../../core/tables/sentences/answer.ts';
import { byStep, explain } from '../../core/tables/sentences/explain.ts';
import { litBy } from '../../core/tables/steps/grids.ts';
import { adoptStyles } from '../../ui/dom.ts';
import { FullTable } from '../../ui/grid/FullTable.tsx';
import lit from '../../ui/grid/lit.css?inline';
import { NeedsTable } from '../../ui/grid/NeedsTable.tsx';
import type { WordedTable } from '../../ui/grid/worded-table.ts';
import { loadMechanics } from '../../ui/mechanics.ts';
import { Chances } from './Chances.tsx';
import type { Combat, Companion } from './combat.ts';
import css from './details.css?inline';
import { Forecast } from './Forecast.tsx';
import { Grounds } from './Grounds.tsx';
import { useSecondLanguage, type SecondLanguage } from './use-second-language.ts';

adoptStyles(lit + css);

function useBehind(combat: Combat, draw: (shown: Combat) => JSX.Element): JSX.Element {
  const [shown, show] = useState(combat);
  useEffect(() => show(combat), [combat.game.query, combat.second, combat.game.trying]);
  return useMemo(() => draw(shown), [shown]);
}

function Outcome(combat: Combat & { companions: Companion[] }): JSX.Element {
  const { table, game, answer, t, second } = combat;
  const { result } = answer;
  const inputs = formatQuery({ ...addressOf(game.screen, game.fields), dice: '' });
  const [before, linesBefore] = useMemo(() => {
    const unrolled = resolve(table, game.fields);
    return [unrolled, explain(t, table, unrolled)] as const;
  }, [inputs]);
  // While dice are still to come, the notes include those that they could bring.
  const { trace } =
    answer.status !== 'needs-roll'
      ? answer
      : answer.trace.dice[0] === undefined
        ? before
        : resolve(table, game.fields, answer.trace.dice);
  const lines = explain(t, table, answer);
  const linesAfter = lines.filter(
    ({ kind, text }) => kind !== 'cell' && !linesBefore.some((line) => line.text === text),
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
            {[t('title'), headlineOf(t, table, answer)].filter(Boolean).join(' · ')}
          </p>
          {orders(t)}
          {second && (
            <div class="second" lang={second.lang}>
              {second.has(`names.${result}`) && <b>{headlineOf(second, table, answer)}</b>}
              {orders(second)}
            </div>
          )}
        </div>
      )}
      {table.procedure && lines[0] && (
        <ol class="steps-taken">
          {byStep(lines).map((text) => (
            <li>{text}</li>
          ))}
        </ol>
      )}
      <Forecast
        table={table}
        trace={before.trace}
        lines={table.procedure ? [] : linesBefore}
        t={t}
      />
      <Grounds
        table={table}
        trace={trace}
        lines={table.procedure ? [] : linesAfter}
        t={t}
        onSwitch={game.edit}
      />
      <Chances {...combat} inputs={inputs} notes={before.trace.notes} />
    </>
  );
}

function LitTable({ table, game, answer: { result, trace }, t }: Combat): JSX.Element {
  return table.needs ? (
    <NeedsTable table={table} needs={table.needs} inputs={game.fields} t={t} result={result} />
  ) : (
    <FullTable table={table} t={t} lit={litBy(table, trace)} />
  );
}

export interface Details {
  /** It has the words that the page left out. */
  t?: Translator;
  Outcome: (props: Combat & SecondLanguage) => JSX.Element;
  Table: (combat: Combat) => JSX.Element;
}

/** `fetched` is the table and then its companions, each with the words that the page left out. */
export async function detailsOf(words: Words, fetched: WordedTable[]): Promise<Details> {
  await loadMechanics(fetched.map(({ table }) => table));
  const [own, ...companions] = fetched.map((each) => ({
    table: each.table,
    t: createTranslator({ ...words, strings: { ...words.strings, ...each.words.strings } }),
  }));
  return {
    t: own?.t,
    Outcome(combat) {
      useSecondLanguage(combat);
      return useBehind(combat, (shown) => (
        <Outcome {...{ ...shown, t: own?.t ?? shown.t, companions }} />
      ));
    },
    Table: (combat) => useBehind(combat, (shown) => <LitTable {...shown} t={own?.t ?? shown.t} />),
  };
}
