/** The column, all that is set, and the result: on a phone, in short. */
import type { JSX } from 'preact';
import { formatSigned } from '../../core/i18n/format.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { figuresIn } from '../../core/play/combat.ts';
import { inShort, isSet } from '../../core/play/sentences.ts';
import { stepAt } from '../../core/play/target.ts';
import { readInputs } from '../../core/tables/inputs.ts';
import { netOf } from '../../core/tables/modifiers.ts';
import { explainOrders, explainStatus, headlineOf } from '../../core/tables/sentences/answer.ts';
import { columnLabel } from '../../core/tables/sentences/labels.ts';
import { readingOf } from '../../core/tables/steps/list.ts';
import type { Standing } from '../../core/tables/types.ts';
import { OnwardLink } from '../../ui/play/OnwardLink.tsx';
import { additions } from './additions.ts';
import { type Combat } from './combat.ts';

/** Whatever has scrolled away or waits under "More", nothing that is set can hide. */
export function Summary({ table, extras, game, answer: { trace }, t }: Combat): JSX.Element {
  const { screen, fields } = game;
  const column = columnLabel(t, table, trace);
  const [grid, told] = table.needs ? [] : readingOf(table, trace);
  const rolled = (['rows', 'columns'] as const).find(
    (name) => grid?.[name].source.kind === 'roll' && grid[name].add[0],
  );
  const adds = rolled && !trace.automatic && told?.[rolled]?.adds;
  const elsewhere = [...figuresIn(table), ...Object.keys(stepAt(screen, fields)?.set ?? {})];
  const set = [...readInputs(table.inputs, fields).shown, ...extras].filter(
    (input) => !input.keep && !elsewhere.includes(input.id) && isSet(input, fields[input.id]),
  );
  return (
    <p class="summary">
      {column && (
        <span class="column">
          <span class="visually-hidden">{t('resolver.column')} </span>
          <b>{column}</b>
        </span>
      )}{' '}
      {adds && (
        <b class="net">
          {t('resolver.net', { by: netOf(adds) ? formatSigned(t.lang, netOf(adds)) : '±0' })}
        </b>
      )}{' '}
      <span data-set>
        {set.map((input) => inShort(t, input, fields[input.id], table.inputs)).join(' · ')}
      </span>
    </p>
  );
}

export function Verdict(combat: Combat): JSX.Element {
  const { table, game, answer, t, second } = combat;
  const { status, result, trace } = answer;
  const instead = status === 'unavailable' && table.instead;
  const form = game.ready && matchMedia('(min-width: 48rem)').matches ? 'orders' : 'short';
  const standings = [...new Set(trace.notes.map(({ standing }) => standing))];
  const badge = (standing: Standing): JSX.Element => (
    <>
      <span class={`badge ${standing}`}>{t(`standing.${standing}`)}</span>{' '}
    </>
  );
  const orders = (words: Translator): JSX.Element[] =>
    explainOrders(words, table, trace.orders, form).map(({ side, text }) => (
      <span class="order">
        {side && <b>{side}: </b>}
        {text}{' '}
      </span>
    ));
  return (
    <div
      class={`answer ${status}`}
      role="status"
      data-result={game.ready ? (result ?? status) : undefined}
    >
      {result === undefined ? (
        <p>
          {status === 'unavailable' && <b>{t('explain.unavailable')}. </b>}
          {(additions.explainStatus ?? explainStatus)(t, table, answer)}
        </p>
      ) : (
        <div
          onClick={({ currentTarget }) =>
            currentTarget
              .closest('form')
              ?.querySelector('.orders')
              ?.scrollIntoView({ block: 'center' })
          }
        >
          <p>
            <b class="code">{headlineOf(t, table, answer)}</b>{' '}
            {standings.filter((standing) => standing !== 'lost').map(badge)}
            {orders(t)}
            {/* Beside the code, "Lost" would read as a part of the result. */}
            {standings.includes('lost') && badge('lost')}
            {trace.automatic && !trace.throws[0] && (
              <span class="badge">{t('resolver.automatic')}</span>
            )}
          </p>
          {second && (
            <p class="second" lang={second.lang}>
              {orders(second)}
            </p>
          )}
        </div>
      )}
      {instead && (
        <OnwardLink {...combat} table={instead}>
          {t('resolver.instead', { table: t(`tables.${instead}.name`) })}
        </OnwardLink>
      )}
    </div>
  );
}
