import type { JSX } from 'preact';
import type { Translator } from '../../../i18n/translator.ts';
import { choicesOf, type BudgetReading } from '../../../rules/budget-chart.ts';
import type { BudgetChart } from '../../../rules/charts.ts';
import type { ChoiceInput } from '../../../rules/types.ts';
import { FieldList } from '../../controls/FieldList.tsx';
import type { BudgetState } from './use-budget.ts';
import { useOwnId } from '../../island.ts';

interface Props {
  chart: BudgetChart;
  t: Translator;
  state: BudgetState;
  reading: BudgetReading;
}

function Select({
  input,
  at,
  t,
  state,
  reading,
}: Props & { input: ChoiceInput; at: number }): JSX.Element {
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
export function Setup(props: Props): JSX.Element {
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
