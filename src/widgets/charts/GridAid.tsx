import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { createTranslator, type Words } from '../../i18n/translator.ts';
import { LONGEST_OWN, type GridChart } from '../../rules/charts.ts';
import { saveChart } from '../../store/chart-memory.ts';
import { StorageNotice } from '../storage/StorageNotice.tsx';
import { useSlot } from '../storage/use-slot.ts';
import { GridTable, ownKey } from './GridTable.tsx';

interface Props {
  game: string;
  chart: GridChart;
  words: Words;
}

/** A damaged grid that the player completes from their own chart. What they type stays text. */
export function GridAid({ game, chart, words }: Props): JSX.Element {
  const t = useMemo(() => createTranslator(words), [words]);
  const [charts, , ready] = useSlot(game, 'charts');
  const own = charts[chart.id] ?? {};
  const { columnsNote } = chart;

  const names = chart.columns.map((column, at) => ({
    key: ownKey(at),
    label: t('ownGrid.column', { number: at + 1, label: t(`chart.columns.${column}`) }),
    longest: LONGEST_OWN.name,
  }));
  const cells = chart.rows.flatMap(({ id, cells: figures }) => {
    const row = t(`inputs.${chart.by}.options.${id}`);
    return figures.flatMap((figure, at) =>
      figure === null
        ? {
            key: ownKey(at, id),
            label: t('ownGrid.cell', { row, number: at + 1 }),
            longest: LONGEST_OWN.cell,
          }
        : [],
    );
  });

  return (
    <>
      <GridTable chart={chart} t={t} own={own} />
      <p class="chart-key">
        {columnsNote && `† ${t(`standing.${columnsNote.standing}`)}. `}
        {t('ownGrid.key')}{' '}
        {Object.keys(own).length > 0 && <i class="yours">{t('ownGrid.keyYours')}</i>}
      </p>
      <details class="aid panel own-grid needs-js">
        <summary>{t('ownGrid.complete')}</summary>
        <p class="hint">{t('ownGrid.hint')}</p>
        <fieldset disabled={!ready}>
          {[...names, ...cells].map(({ key, label, longest }) => (
            <label class="field">
              <span class="label">{label}</span>
              <span class="box">
                <input
                  type="text"
                  autocomplete="off"
                  maxLength={longest}
                  value={own[key] ?? ''}
                  onInput={({ currentTarget }) =>
                    saveChart(game, chart.id, { [key]: currentTarget.value })
                  }
                />
              </span>
            </label>
          ))}
        </fieldset>
      </details>
      <StorageNotice t={t} />
    </>
  );
}
