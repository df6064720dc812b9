/** The parts of a budget's form: its inputs, its count, and the reasons for that. */
import type { JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import type { BudgetChart } from '../../core/play/budget.ts';
import { FieldList } from '../../ui/controls/FieldList.tsx';
import { NoteLine } from '../../ui/marks/NoteLine.tsx';
import type { Playing } from '../../ui/play/use-play.ts';
import type { BudgetReading } from './turn.ts';

/** What each part of the form is handed. */
interface PartProps {
  chart: BudgetChart;
  t: Translator;
  game: Playing;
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

export function Countdown({ t, game, reading }: PartProps): JSX.Element {
  const { fields, edit, ready } = game;
  const { budget, status, spent, phase, numbers } = reading;
  return (
    <div class="countdown">
      {numbers.slice(2).map((input, at) => (
        <div class="phase" aria-current={phase === at ? 'step' : undefined}>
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

/** How the limits give the count, with the notes that it rests on. */
export function Reasons({ chart, t, reading }: PartProps): JSX.Element {
  const { budget, boxes, season, source, spent, phase } = reading;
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
          {/* Once the first phase is over, there is no more choice in it. */}
          {budget.forfeit > 0 && (
            <li>{t(phase ? 'budget.forfeited' : 'chart.forfeit', { count: budget.forfeit })}</li>
          )}
          {budget.overspent && (
            <li class="error">
              {t('budget.overspent', { phase: t('chart.phase', { number: budget.overspent }) })}
            </li>
          )}
        </ul>
      )}
      {notes.map((note) => note && <NoteLine key={note.id} note={note} t={t} />)}
    </div>
  );
}

/** The inputs that lead to a turn's two boxes, and the boxes themselves. */
export function Setup({ t, game, reading }: PartProps): JSX.Element {
  const { date, weather, numbers } = reading;
  // The date decides the months.
  const choices = game.screen.inputs.filter(
    ({ id, type }) => type !== 'count' && !(date && id === 'months'),
  );
  const fields = { ...game.fields, weather1: weather[0], weather2: weather[1] };
  return (
    <div class="budget-setup">
      <FieldList
        inputs={[...choices, ...numbers.slice(0, 2)]}
        fields={fields}
        t={t}
        onEdit={game.edit}
      />
    </div>
  );
}
