import type { JSX } from 'preact';
import type { Translator } from '../../../i18n/translator.ts';
import type { BudgetReading } from '../../../rules/budget-chart.ts';
import { FieldList } from '../../controls/FieldList.tsx';
import type { BudgetState } from './use-budget.ts';

interface Props {
  t: Translator;
  state: BudgetState;
  reading: BudgetReading;
}

const COUNTERS_IN_A_ROW = 9;

/** A solid counter for each one left, and a crossed one for each that is spent. */
function Counters({ left = 0, spent = 0 }: { left?: number; spent?: number }): JSX.Element {
  const length = left + spent;
  return (
    <svg
      class="counters"
      viewBox={`0 0 ${Math.max(length, COUNTERS_IN_A_ROW) * 16} 16`}
      preserveAspectRatio="xMinYMid"
      aria-hidden="true"
    >
      {Array.from({ length }, (_, at) => (
        <path
          class={at < left ? undefined : 'spent'}
          d={`M${at * 16 + 1} 2h12v12h-12z${at < left ? '' : 'l12 12m0-12l-12 12'}`}
        />
      ))}
    </svg>
  );
}

export function Countdown({ t, state: { fields, edit, ready }, reading }: Props): JSX.Element {
  const { budget, status, spent, phase, numbers } = reading;
  return (
    <div class="countdown">
      {numbers.slice(2).map((input, at) => (
        <div class="phase" aria-current={phase === at + 1 ? 'step' : undefined}>
          <p role="status">
            <span class="kicker">{t('chart.phase', { number: at + 1 })}</span>{' '}
            <span class="label">{t('budget.left')}</span>{' '}
            <b
              class="figure"
              data-result={at === 1 && ready ? (budget?.left[1] ?? status) : undefined}
            >
              {budget?.left[at] ?? '–'}
            </b>
          </p>
          <Counters left={budget?.left[at]} spent={budget && spent[at]} />
          <FieldList inputs={[input]} fields={fields} t={t} onEdit={edit} />
        </div>
      ))}
    </div>
  );
}
