import type { JSX } from 'preact';
import type { Translator } from '../../i18n/translator.ts';
import type { AllowanceRule } from '../../rules/allowance.ts';
import type { AllowanceChart } from '../../rules/charts.ts';
import { Frame, Marked } from './marks.tsx';

interface Props {
  chart: AllowanceChart;
  t: Translator;
  /** The id of the row to light. */
  lit?: string;
}

export function ruleLabel(t: Translator, { divide, round = 'down', most }: AllowanceRule): string {
  const parts = [
    divide && t(`chart.round.${round}`, { share: divide === 2 ? '½' : `1/${divide}` }),
    most !== undefined && t('chart.most', { most }),
  ];
  return parts.filter(Boolean).join('; ') || t('chart.full');
}

export function AllowanceTable({ chart: { choice, rows }, t, lit }: Props): JSX.Element {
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
                {ruleLabel(t, row)}
                {row.noteBelow && <Marked t={t} standing={row.noteBelow.standing} />}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Frame>
  );
}
