import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { createTranslator, type Words } from '../../core/i18n/translator.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { StorageNotice } from '../../ui/store/StorageNotice.tsx';
import { WakeLock } from '../../ui/store/WakeLock.tsx';
import { BudgetTables } from './BudgetTables.tsx';
import type { BudgetChart } from './chart.ts';
import { Countdown, Reasons, Setup } from './parts.tsx';
import { readBudget, SPENT } from './turn.ts';
import { useBudget } from './use-budget.ts';

interface Props {
  game: string;
  chart: BudgetChart;
  words: Words;
}

export function BudgetAid({ game, chart, words }: Props): JSX.Element {
  const t = createTranslator(words);
  const state = useBudget(game, chart);
  const { fields, ready, replace, canUndo } = state;
  const reading = readBudget(chart, fields);
  const { budget, boxes, row, source, phase, spent } = reading;
  const at = phase === 1 ? 0 : 1;
  const canSpend = Boolean(budget?.left[at]);
  const [turnBegun, setTurnBegun] = useState(false);
  const untouched = !SPENT.some((id) => fields[id]);
  const parts = { chart, t, state, reading };

  return (
    <>
      <form class="aid panel needs-js" onSubmit={(event) => event.preventDefault()}>
        <fieldset disabled={!ready}>
          <Setup {...parts} />
          <p class="source" data-source={source} role="status">
            {source === 'unconfirmed' && chart.unconfirmed && (
              <span class={`badge ${chart.unconfirmed.standing}`}>
                {t(`standing.${chart.unconfirmed.standing}`)}
              </span>
            )}{' '}
            {t(`budget.source.${source}`, { pair: (boxes ?? row?.boxes)?.join('/') })}{' '}
            {turnBegun && untouched && <b>{t('budget.newTurnHint')}</b>}
            {source === 'own' && row && (
              <Button onClick={() => replace({ ...fields, box1: '', box2: '' })}>
                {t('budget.useChart', { pair: row.boxes.join('/') })}
              </Button>
            )}
          </p>
          <Countdown {...parts} />
          <div class="actions">
            <Button
              kind="primary"
              can={canSpend}
              onClick={() => replace({ ...fields, [SPENT[at]]: String(spent[at] + 1) })}
            >
              {t('chart.spend', { number: phase })}
            </Button>
            <Button can={canUndo} onClick={state.undo}>
              {t('aid.undo')}
            </Button>
            <Button
              onClick={() => {
                state.newTurn();
                setTurnBegun(true);
              }}
            >
              {t('budget.newTurn')}
            </Button>
            <Button data-copy-link>{t('aid.copyLink')}</Button>
          </div>
          <StorageNotice t={t} />
          <Reasons {...parts} />
          <WakeLock t={t} />
        </fieldset>
      </form>
      <BudgetTables chart={chart} t={t} lit={row} />
      <p class="chart-key">{t('budget.key')}</p>
    </>
  );
}
