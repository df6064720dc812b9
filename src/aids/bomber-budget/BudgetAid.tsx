import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { createTranslator, type Words } from '../../core/i18n/translator.ts';
import { BOXES, sideIn, SPENT, type BudgetChart } from '../../core/play/budget.ts';
import { countOf } from '../../core/play/turn-figures.ts';
import type { PlayRules } from '../../core/play/types.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { TrialLine } from '../../ui/play/StateLine.tsx';
import { Said, UndoButtons } from '../../ui/play/Undo.tsx';
import { usePlay } from '../../ui/play/use-play.ts';
import { StorageNotice } from '../../ui/store/StorageNotice.tsx';
import { WakeLock } from '../../ui/store/WakeLock.tsx';
import { BudgetTables } from './BudgetTables.tsx';
import { Countdown, Reasons, Setup } from './parts.tsx';
import { inputsOf, readBudget } from './turn.ts';

interface Props {
  rules: PlayRules & { budget: BudgetChart };
  words: Words;
}

export function BudgetAid({ rules, words }: Props): JSX.Element {
  const t = createTranslator(words);
  const chart = rules.budget;
  const game = usePlay(
    useMemo(() => ({ ...rules, place: `charts/${chart.id}`, inputs: inputsOf(chart) }), []),
  );
  const { fields, ready, act, edit } = game;
  const { fought } = countOf(chart, game.play, sideIn(chart, fields));
  const reading = readBudget(chart, fields, fought);
  const { budget, boxes, row, source, phase, spent } = reading;
  const [turnBegun, setTurnBegun] = useState(false);
  const untouched = !SPENT.some((id) => fields[id]);
  const parts = { chart, t, game, reading };

  return (
    <>
      <form class="aid panel needs-js" onSubmit={(event) => event.preventDefault()}>
        <fieldset disabled={!ready}>
          <TrialLine game={game} t={t} />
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
              <Button
                onClick={() => BOXES.forEach((id) => act({ kind: 'edit', id, text: '' }, 'boxes'))}
              >
                {t('budget.useChart', { pair: row.boxes.join('/') })}
              </Button>
            )}
          </p>
          <Countdown {...parts} />
          <div class="actions">
            <Button
              kind="primary"
              can={Boolean(budget?.left[phase])}
              onClick={() => edit(SPENT[phase], String(spent[phase] + 1))}
            >
              {t('chart.spend', { number: phase + 1 })}
            </Button>
            <UndoButtons game={game} t={t} />
            <Button
              onClick={() => {
                act({ kind: 'newTurn' });
                setTurnBegun(true);
              }}
            >
              {t('play.newTurn')}
            </Button>
            <Button data-copy-link="">{t('play.copyLink')}</Button>
          </div>
          <Said game={game} t={t} />
          {chart.spentBy && !game.trying && <p class="hint">{t('budget.fought')}</p>}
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
