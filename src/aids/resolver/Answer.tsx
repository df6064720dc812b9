import type { ComponentChildren, JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import {
  explainAlternative,
  explainOrders,
  explainStatus,
} from '../../core/tables/sentences/answer.ts';
import type { Reason } from '../../core/tables/sentences/explain.ts';
import { resultLabel } from '../../core/tables/sentences/labels.ts';
import type { Resolution, Trace } from '../../core/tables/trace.ts';
import type { Table } from '../../core/tables/types.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { NoteLine } from '../../ui/marks/NoteLine.tsx';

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

interface GroundsProps {
  table: Table;
  trace: Trace;
  /** The reasoning that the dice added. */
  lines: Reason[];
  t: Translator;
  onSwitch: (id: string, text: string) => void;
}

/** What the answer rests on: the roll, any other reading of the rules, and the doubts and rulings. */
export function Grounds({ table, trace, lines, t, onSwitch }: GroundsProps): JSX.Element {
  return (
    <div class="grounds">
      {lines.length > 0 && <p class="hint">{lines.map(({ text }) => text).join(' ')}</p>}
      {trace.alternatives.map((other) => (
        <div class="alternative ruling" key={other.input}>
          <p>{explainAlternative(t, table, trace.values, other)}</p>
          <Button onClick={() => onSwitch(other.input, String(other.value))}>
            {t('resolver.useThis')}
          </Button>
        </div>
      ))}
      {trace.notes.map((note) => (
        <NoteLine key={note.id} note={note} t={t} />
      ))}
    </div>
  );
}
