import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { createTranslator, type Translator, type Words } from '../../core/i18n/translator.ts';
import type { PlayRules } from '../../core/play/types.ts';
import { readInputs } from '../../core/tables/inputs.ts';
import { Frame, Marked } from '../../ui/chart/figures.tsx';
import { Button } from '../../ui/controls/Button.tsx';
import { FieldList } from '../../ui/controls/FieldList.tsx';
import { NoteLine } from '../../ui/marks/NoteLine.tsx';
import { StateLine, TrialLine } from '../../ui/play/StateLine.tsx';
import { Said, UndoButtons } from '../../ui/play/Undo.tsx';
import { usePlay } from '../../ui/play/use-play.ts';
import { StorageNotice } from '../../ui/store/StorageNotice.tsx';
import { allowance, type Allowance, type AllowanceChart } from './chart.ts';

interface TableProps {
  chart: AllowanceChart;
  t: Translator;
  /** The id of the row to light. */
  lit?: string;
}

export function allowanceLabel(t: Translator, { divide, round = 'down', most }: Allowance): string {
  const parts = [
    divide && t(`chart.round.${round}`, { share: divide === 2 ? '½' : `1/${divide}` }),
    most !== undefined && t('chart.most', { most }),
  ];
  return parts.filter(Boolean).join('; ') || t('chart.full');
}

function AllowanceTable({ chart: { choice, rows }, t, lit }: TableProps): JSX.Element {
  return (
    <Frame label={t('chart.name')}>
      <table class="chart">
        <caption>{t('chart.name')}</caption>
        <thead>
          <tr>
            <th scope="col">{t(`inputs.${choice.id}.label`)}</th>
            <th scope="col">{t('chart.result')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr>
              <th scope="row">{t(`inputs.${choice.id}.options.${row.id}`)}</th>
              <td aria-current={row.id === lit || undefined}>
                {allowanceLabel(t, row)}
                {row.noteBelow && <Marked t={t} note={row.noteBelow} />}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Frame>
  );
}

interface Props {
  rules: PlayRules;
  chart: AllowanceChart;
  words: Words;
}

export function AllowanceAid({ rules, chart, words }: Props): JSX.Element {
  const t = createTranslator(words);
  const inputs = [chart.number, chart.choice];
  const follows = chart.follows ? { [chart.choice.id]: chart.follows } : undefined;
  const game = usePlay(
    useMemo(() => ({ ...rules, place: `charts/${chart.id}`, inputs, follows }), []),
  );
  const { fields, ready, edit } = game;
  const { values, problems } = readInputs(inputs, fields);
  const row = chart.rows.find(({ id }) => id === values[chart.choice.id]);
  const printed = values[chart.number.id];
  const result = row && typeof printed === 'number' ? allowance(row, printed) : undefined;
  const note = result !== undefined && result < (row?.most ?? 0) && row?.noteBelow;
  const mistaken = problems.some(({ kind }) => kind !== 'required');
  const notes = chart.rows.flatMap(({ noteBelow }) => noteBelow ?? []);
  const standings = new Map(notes.map(({ id, standing }) => [id, standing]));

  return (
    <>
      <form class="aid panel needs-js" onSubmit={(event) => event.preventDefault()}>
        <fieldset disabled={!ready}>
          {game.trying ? (
            <TrialLine game={game} t={t} />
          ) : (
            <StateLine game={game} t={t} without={[chart.follows ?? chart.choice.id]} />
          )}
          <div class="fields">
            <FieldList inputs={inputs} fields={fields} t={t} onEdit={edit} />
          </div>
          <div class="answer" role="status">
            <p>
              <span class="kicker">{t('chart.result')}</span>{' '}
              {row && result !== undefined
                ? `${t(`inputs.${chart.choice.id}.options.${row.id}`)} · ${allowanceLabel(t, row)}`
                : t(mistaken ? 'allowance.mend' : 'allowance.start')}
            </p>
            <b class="figure" data-result={ready ? (result ?? 'invalid') : undefined}>
              {result ?? '–'}
            </b>
          </div>
          {note && <NoteLine note={note} t={t} />}
          <div class="actions">
            <UndoButtons game={game} t={t} />
            <Button data-copy-link="">{t('play.copyLink')}</Button>
          </div>
          <Said game={game} t={t} />
          <StorageNotice t={t} />
        </fieldset>
      </form>
      <AllowanceTable chart={chart} t={t} lit={result === undefined ? undefined : row?.id} />
      {[...standings].map(([id, standing]) => (
        <p class="chart-key">
          † {t(`standing.${standing}`)}: {t(`notes.${id}.title`)}
        </p>
      ))}
    </>
  );
}
