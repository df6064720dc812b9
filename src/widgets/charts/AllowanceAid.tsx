import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { createTranslator, type Words } from '../../i18n/translator.ts';
import { allowance } from '../../rules/allowance.ts';
import { notesOf, type AllowanceChart } from '../../rules/charts.ts';
import { readInputs } from '../../rules/inputs.ts';
import { FieldRow } from '../controls/FieldList.tsx';
import { NoteLine } from '../table/NoteLine.tsx';
import { useFields } from '../use-fields.ts';
import { AllowanceTable, ruleLabel } from './AllowanceTable.tsx';

interface Props {
  game: string;
  chart: AllowanceChart;
  words: Words;
}

export function AllowanceAid({ game, chart, words }: Props): JSX.Element {
  const t = useMemo(() => createTranslator(words), [words]);
  const inputs = [chart.number, chart.choice];
  const { fields, ready, edit, undo, canUndo } = useFields({ game, inputs });
  const { values, problems } = readInputs(inputs, fields);
  const row = chart.rows.find(({ id }) => id === values[chart.choice.id]);
  const printed = values[chart.number.id];
  const result = row && typeof printed === 'number' ? allowance(row, printed) : undefined;
  const note = result !== undefined && result < (row?.most ?? 0) && row?.noteBelow;
  const mistaken = problems.some(({ kind }) => kind !== 'required');

  return (
    <>
      <form class="aid panel needs-js" onSubmit={(event) => event.preventDefault()}>
        <fieldset disabled={!ready}>
          <FieldRow inputs={inputs} fields={fields} t={t} onEdit={edit} />
          <div class="answer" role="status">
            <p>
              <span class="kicker">{t('chart.result')}</span>{' '}
              {row && result !== undefined
                ? `${t(`inputs.${chart.choice.id}.options.${row.id}`)} · ${ruleLabel(t, row)}`
                : t(mistaken ? 'aid.mend' : 'allowance.start')}
            </p>
            <b class="figure" data-result={ready ? (result ?? 'invalid') : undefined}>
              {result ?? '–'}
            </b>
          </div>
          {note && <NoteLine note={note} t={t} />}
          <div class="actions">
            <button type="button" class="button" aria-disabled={!canUndo} onClick={undo}>
              {t('aid.undo')}
            </button>
            <button type="button" class="button" data-copy-link>
              {t('aid.copyLink')}
            </button>
          </div>
        </fieldset>
      </form>
      <AllowanceTable chart={chart} t={t} lit={result === undefined ? undefined : row?.id} />
      {notesOf(chart).map(({ id, standing }) => (
        <p class="chart-key">
          † {t(`standing.${standing}`)}: {t(`notes.${id}.title`)}
        </p>
      ))}
    </>
  );
}
