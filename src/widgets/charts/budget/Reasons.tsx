import type { JSX } from 'preact';
import type { Translator } from '../../../i18n/translator.ts';
import type { BudgetReading } from '../../../rules/budget-chart.ts';
import type { BudgetChart } from '../../../rules/charts.ts';
import { NoteLine } from '../../table/NoteLine.tsx';

interface Props {
  chart: BudgetChart;
  t: Translator;
  reading: BudgetReading;
}

/** How the limits give the count, with the notes that it rests on. */
export function Reasons({ chart, t, reading }: Props): JSX.Element {
  const { budget, boxes, season, source, spent } = reading;
  const notes = [
    source === 'unconfirmed' && chart.unconfirmed,
    source === 'lost' && chart.lost,
    // With equal boxes it does not matter which of them limits the turn.
    boxes?.[0] !== boxes?.[1] && season.capNote,
  ];
  return (
    <div>
      {budget && (
        <ul class="reasons">
          <li>
            {t('chart.limits', { cap: season.cap, turn: budget.turn, first: budget.most[0] })}
          </li>
          <li>
            {t('chart.leaves', {
              turn: budget.turn,
              spent: spent[0],
              rest: budget.turn - spent[0],
              box: boxes?.[1],
              second: budget.most[1],
            })}
          </li>
          {budget.forfeit > 0 && <li>{t('chart.forfeit', { count: budget.forfeit })}</li>}
        </ul>
      )}
      {notes.map((note) => note && <NoteLine key={note.id} note={note} t={t} />)}
    </div>
  );
}
