import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { createTranslator, type Words } from '../../i18n/translator.ts';
import { readBudget, SPENT } from '../../rules/budget-chart.ts';
import type { BudgetChart } from '../../rules/charts.ts';
import { StorageNotice } from '../storage/StorageNotice.tsx';
import { WakeLock } from '../storage/WakeLock.tsx';
import { Countdown } from './budget/Countdown.tsx';
import { Reasons } from './budget/Reasons.tsx';
import { Setup } from './budget/Setup.tsx';
import { useBudget } from './budget/use-budget.ts';
import { BudgetTables } from './BudgetTables.tsx';

interface Props {
  game: string;
  chart: BudgetChart;
  words: Words;
}

export function BudgetAid({ game, chart, words }: Props): JSX.Element {
  const t = useMemo(() => createTranslator(words), [words]);
  const state = useBudget(game, chart);
  const { fields, ready, replace, canUndo } = state;
  const reading = readBudget(chart, fields);
  const { budget, boxes, row, source, phase, spent } = reading;
  const at = phase === 1 ? 0 : 1;
  const canSpend = Boolean(budget?.left[at]);
  const [turnBegun, setTurnBegun] = useState(false);
  const untouched = !SPENT.some((id) => fields[id]);

  return (
    <>
      <form class="aid panel needs-js" onSubmit={(event) => event.preventDefault()}>
        <fieldset disabled={!ready}>
          <Setup chart={chart} t={t} state={state} reading={reading} />
          <p class="source" data-source={source} role="status">
            {source === 'unconfirmed' && chart.unconfirmed && (
              <span class={`badge ${chart.unconfirmed.standing}`}>
                {t(`standing.${chart.unconfirmed.standing}`)}
              </span>
            )}{' '}
            {t(`budget.source.${source}`, { pair: (boxes ?? row?.boxes)?.join('/') })}{' '}
            {turnBegun && untouched && <b>{t('budget.newTurnHint')}</b>}
            {source === 'own' && row && (
              <button
                type="button"
                class="button"
                onClick={() => replace({ ...fields, box1: '', box2: '' })}
              >
                {t('budget.useChart', { pair: row.boxes.join('/') })}
              </button>
            )}
          </p>
          <Countdown t={t} state={state} reading={reading} />
          <div class="actions">
            <button
              type="button"
              class="button primary"
              aria-disabled={!canSpend}
              onClick={() => canSpend && replace({ ...fields, [SPENT[at]]: String(spent[at] + 1) })}
            >
              {t('chart.spend', { number: phase })}
            </button>
            <button type="button" class="button" aria-disabled={!canUndo} onClick={state.undo}>
              {t('aid.undo')}
            </button>
            <button
              type="button"
              class="button"
              onClick={() => {
                state.newTurn();
                setTurnBegun(true);
              }}
            >
              {t('budget.newTurn')}
            </button>
            <button type="button" class="button" data-copy-link>
              {t('aid.copyLink')}
            </button>
          </div>
          <StorageNotice t={t} />
          <Reasons chart={chart} t={t} reading={reading} />
          <WakeLock t={t} />
        </fieldset>
      </form>
      <BudgetTables chart={chart} t={t} lit={row} />
      <p class="chart-key">{t('budget.key')}</p>
    </>
  );
}
