import type { JSX } from 'preact';
import type { Translator } from '../../i18n/translator.ts';
import type { BudgetChart, BudgetRow } from '../../rules/charts.ts';
import { Blank, Frame, Marked, weatherLabel } from './marks.tsx';

interface Props {
  chart: BudgetChart;
  t: Translator;
  lit?: BudgetRow;
  /** How many columns of empty boxes stand for the weather that is lost. */
  blanks?: number;
}

export function BudgetTables({ chart, t, lit, blanks = 1 }: Props): JSX.Element {
  const { side, seasons, unconfirmed, lost } = chart;
  const spare = Array.from({ length: lost ? blanks : 0 });
  return (
    <div class="chart-pair">
      {seasons.map(({ id, cap, capNote, weather, rows }) => (
        <Frame label={t(`inputs.months.options.${id}`)}>
          <table class="chart">
            <caption>
              {t('chart.name')}: {t(`inputs.months.options.${id}`)}
              <small>
                {t('chart.cap', { box: t(`inputs.box${cap}.label`) })}
                {capNote && <Marked t={t} standing={capNote.standing} />}
              </small>
            </caption>
            <thead>
              <tr>
                <th scope="col">{t('chart.year')}</th>
                <th scope="col">{weatherLabel(t, weather)}</th>
                {spare.map(() => (
                  <th scope="col">{blanks > 1 ? <Blank t={t} /> : t('chart.otherWeather')}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((row, at) => (
                <tr class={row.side === rows[at - 1]?.side ? undefined : 'first'}>
                  <th scope="row">
                    {t(`inputs.${side.id}.options.${row.side}`)} {row.year}
                  </th>
                  <td aria-current={row === lit || undefined}>
                    {row.confirmed ? <b>{row.boxes.join('/')}</b> : row.boxes.join('/')}
                    {!row.confirmed && unconfirmed && (
                      <Marked t={t} standing={unconfirmed.standing} />
                    )}
                  </td>
                  {spare.map(() => (
                    <td>
                      <Blank t={t} />/<Blank t={t} />
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Frame>
      ))}
    </div>
  );
}
