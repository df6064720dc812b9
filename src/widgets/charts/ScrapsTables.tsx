import type { JSX } from 'preact';
import { formatNumber } from '../../i18n/numbers.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { ScrapsChart } from '../../rules/charts.ts';
import { Damaged, weatherLabel } from './marks.tsx';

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
