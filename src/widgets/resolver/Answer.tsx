import type { ComponentChildren, JSX } from 'preact';
import { resultLabel } from '../../i18n/labels.ts';
import { explainOrders } from '../../i18n/orders.ts';
import { explainStatus } from '../../i18n/status.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Resolution } from '../../rules/trace.ts';
import type { Table } from '../../rules/types.ts';

interface Props {
  table: Table;
  answer: Resolution;
  t: Translator;
  second?: Translator;
  /** False until the inputs have been read. */
  ready: boolean;
  children?: ComponentChildren;
}

function Orders({ table, answer, t }: Pick<Props, 'table' | 'answer' | 't'>): JSX.Element {
  return (
    <ul class="orders">
      {explainOrders(t, table, answer.trace.orders).map(({ side, text }) => (
        <li>
          {side && <b>{side}: </b>}
          {text}
        </li>
      ))}
    </ul>
  );
}

/** The result and its orders, or what is still needed. On a phone it stays in view. */
export function Answer({ table, answer, t, second, ready, children }: Props): JSX.Element {
  const { status, result, trace } = answer;
  const standings = [...new Set(trace.notes.map(({ standing }) => standing))];
  return (
    <div
      class={`answer ${status}`}
      role="status"
      data-result={ready ? (result ?? status) : undefined}
    >
      {result === undefined ? (
        <p>
          {status === 'unavailable' && <b>{t('explain.unavailable')}. </b>}
          {explainStatus(t, table, answer)} {children}
        </p>
      ) : (
        <>
          <p class="verdict">
            <b class="code">{resultLabel(t, table, result)}</b>{' '}
            <span>
              <span class="kicker">
                {t('title')}
                {trace.automatic && ` · ${t('resolver.automatic')}`}
              </span>{' '}
              {standings.map((standing) => (
                <span class={`badge ${standing}`}>{t(`standing.${standing}`)}</span>
              ))}
            </span>
          </p>
          <Orders table={table} answer={answer} t={t} />
          {second && (
            <div class="second" lang={second.lang}>
              {second.has(`names.${result}`) && <b>{resultLabel(second, table, result)}</b>}
              <Orders table={table} answer={answer} t={second} />
            </div>
          )}
        </>
      )}
    </div>
  );
}
