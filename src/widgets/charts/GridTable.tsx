import type { JSX } from 'preact';
import { formatNumber } from '../../i18n/numbers.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { GridChart } from '../../rules/charts.ts';
import type { Fields } from '../query.ts';
import { Blank, Damaged, Frame, Marked, Yours } from './marks.tsx';

interface Props {
  chart: GridChart;
  t: Translator;
  /** What the player has filled in, by `ownKey`. */
  own?: Fields;
}

/** A column's name, or with a row, one of its cells. */
export const ownKey = (column: number, row = ''): string => `${row}:${column + 1}`;

export function GridTable({
  chart: { by, columns, rows, columnsNote },
  t,
  own = {},
}: Props): JSX.Element {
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
                    {columnsNote && <Marked t={t} standing={columnsNote.standing} />}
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
