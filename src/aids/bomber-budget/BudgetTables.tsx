import type { JSX } from 'preact';
import { formatNumber } from '../../core/i18n/format.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import type { BudgetChart, BudgetRow } from '../../core/play/budget.ts';
import { Blank, Damaged, Frame, Marked } from '../../ui/chart/figures.tsx';
import { weatherLabel, type ScrapsChart } from './chart.ts';

interface Props {
  chart: BudgetChart;
  t: Translator;
  lit?: BudgetRow;
  /** How many columns of empty boxes stand for the weather that is lost. */
  blanks?: number;
  marks?: Record<string, string>;
}

export function BudgetTables({ chart, t, lit, blanks = 1, marks }: Props): JSX.Element {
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
                {capNote && <Marked t={t} note={capNote} marks={marks} />}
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
                      <Marked t={t} note={unconfirmed} marks={marks} />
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

/** The headings stand apart from the figures, since reading down from one would mislead. */
export function ScrapsTables({ chart, t }: { chart: ScrapsChart; t: Translator }): JSX.Element {
  return (
    <div class="chart-pair">
      {chart.seasons.map(({ id, headings, rows }) => (
        <div class="chart-frame">
          <table class="chart scraps">
            <caption>
              {t('chart.name')}: {t(`inputs.months.options.${id}`)} <Damaged t={t} />
            </caption>
            <tbody>
              {rows.map(({ side, year, figures }) => (
                <tr>
                  <th scope="row">
                    {t(`inputs.${chart.side}.options.${side}`)} {year}
                  </th>
                  <td>{figures.map((figure) => formatNumber(t.lang, figure)).join(' · ')}</td>
                </tr>
              ))}
            </tbody>
          </table>
          {headings.length > 0 && (
            <p class="chart-key">
              {t('chart.headings', {
                headings: headings.map((each) => weatherLabel(t, each)).join('; '),
              })}
            </p>
          )}
        </div>
      ))}
    </div>
  );
}
