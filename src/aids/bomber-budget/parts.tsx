/** The parts of a budget's form: its inputs, its count, and the reasons for that. */
import type { JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import type { ChoiceInput } from '../../core/tables/types.ts';
import { FieldList } from '../../ui/controls/FieldList.tsx';
import { useOwnId } from '../../ui/island.ts';
import { NoteLine } from '../../ui/marks/NoteLine.tsx';
import type { BudgetChart } from './chart.ts';
import { choicesOf, type BudgetReading } from './turn.ts';
import type { BudgetState } from './use-budget.ts';

/** What each part of the form is handed. */
interface PartProps {
  chart: BudgetChart;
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

export function Countdown({ t, state, reading }: PartProps): JSX.Element {
  const { fields, edit, ready } = state;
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

/** How the limits give the count, with the notes that it rests on. */
export function Reasons({ chart, t, reading }: PartProps): JSX.Element {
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

function Select(props: PartProps & { input: ChoiceInput; at: number }): JSX.Element {
  const { input, at, t, state, reading } = props;
  const id = useOwnId();
  const isMonths = at === 0;
  const text = state.fields[input.id]?.trim();
  const unknown = Boolean(text && !input.options.includes(text));
  const error = unknown
    ? t('problems.not-an-option')
    : isMonths && reading.conflict && t('budget.otherMonths');
  return (
    <div class="field">
      <label class="label" for={id}>
        {t(`inputs.${input.id}.label`)}
      </label>
      <select
        id={id}
        name={input.id}
        value={unknown ? '' : [reading.season.id, ...reading.weather][at]}
        // The date decides the months.
        disabled={isMonths && reading.date !== '' && !error}
        aria-invalid={error ? true : undefined}
        aria-describedby={error ? `${id}-error` : undefined}
        onChange={({ currentTarget }) => state.move(input.id, currentTarget.value)}
      >
        {unknown && <option value="">{t('field.choose')}</option>}
        {input.options.map((option) => (
          <option key={option} value={option}>
            {t(`inputs.${isMonths ? 'months' : 'weather'}.options.${option}`)}
          </option>
        ))}
      </select>
      {error && (
        <p class="error" id={`${id}-error`} role="alert">
          {error}
        </p>
      )}
    </div>
  );
}

/** The inputs that lead to a turn's two boxes, and the boxes themselves. */
export function Setup(props: PartProps): JSX.Element {
  const { chart, t, state, reading } = props;
  const { fields, move, edit } = state;
  return (
    <div class="budget-setup">
      <FieldList
        inputs={[chart.side, chart.phase, chart.date]}
        fields={fields}
        t={t}
        onEdit={move}
      />
      {choicesOf(chart).map((input, at) => (
        <Select {...props} input={input} at={at} />
      ))}
      <FieldList inputs={reading.numbers.slice(0, 2)} fields={fields} t={t} onEdit={edit} />
    </div>
  );
}
