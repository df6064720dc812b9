import type { JSX } from 'preact';
import { formatNumber } from '../../core/i18n/format.ts';
import { createTranslator, type Translator, type Words } from '../../core/i18n/translator.ts';
import { given } from '../../core/query.ts';
import type { Fields } from '../../core/tables/types.ts';
import { Blank, Damaged, Frame, Marked, Yours } from '../../ui/chart/figures.tsx';
import { StorageNotice } from '../../ui/store/StorageNotice.tsx';
import { useSlot } from '../../ui/store/use-slot.ts';
import { LONGEST_OWN, type GridChart } from './chart.ts';

interface TableProps {
  chart: GridChart;
  t: Translator;
  /** What the player has filled in, by `ownKey`. */
  own?: Fields;
  marks?: Record<string, string>;
}

/** A column's name, or with a row, one of its cells. */
const ownKey = (column: number, row = ''): string => `${row}:${column + 1}`;

export function GridTable({ chart, t, own = {}, marks }: TableProps): JSX.Element {
  const { by, columns, rows, columnsNote } = chart;
  const filled = (key: string): JSX.Element =>
    own[key]?.trim() ? <Yours t={t} text={own[key]} /> : <Blank t={t} />;
  return (
    <Frame label={t('chart.name')}>
      <table class="chart damaged-grid">
        <caption>
          {t('chart.name')} <Damaged t={t} />
        </caption>
        <thead>
          <tr>
            <th scope="col">{t(`inputs.${by}.label`)}</th>
            {columns.map((column, at) => (
              <th scope="col">
                <span class="upright">
                  <span>
                    {at + 1} {t(`chart.columns.${column}`)}
                    {columnsNote && <Marked t={t} note={columnsNote} marks={marks} />}
                  </span>{' '}
                  {filled(ownKey(at))}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, cells }) => (
            <tr>
              <th scope="row">{t(`inputs.${by}.options.${id}`)}</th>
              {cells.map((cell, at) => (
                <td>{cell === null ? filled(ownKey(at, id)) : formatNumber(t.lang, cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Frame>
  );
}

interface Props {
  game: string;
  chart: GridChart;
  words: Words;
}

/** A damaged grid that the player completes from their own chart. What they type stays text. */
export function GridAid({ game, chart, words }: Props): JSX.Element {
  const t = createTranslator(words);
  const [charts, update, ready] = useSlot(game, 'charts');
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
                    update((all) => ({
                      ...all,
                      [chart.id]: given({ ...all[chart.id], [key]: currentTarget.value }),
                    }))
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
