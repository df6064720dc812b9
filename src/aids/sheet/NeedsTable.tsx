import type { JSX } from 'preact';
import { formatNumber, formatPercent } from '../../core/i18n/format.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { codeLabel } from '../../core/tables/sentences/labels.ts';
import type { NeedsGrid, Odds } from './needs-grid.ts';

interface Props {
  grid: NeedsGrid;
  t: Translator;
}

export function NeedsTable({ grid, t }: Props): JSX.Element {
  const { down, across, partial, full, rows } = grid;
  const width = across?.values.length ?? 1;
  const headingOf = (result: string, odds?: Odds): string =>
    `${codeLabel(t, result)}: ${odds?.needs.map(({ take }) => t(`paper.takes.${take}`)).join(' / ')}`;
  const isSure = (odds: Odds, first?: Odds): boolean =>
    odds !== first && odds.count > 0 && odds.count === first?.count;
  return (
    <>
      <table class="grid needs">
        <thead>
          <tr>
            <th scope="col" rowSpan={across && 2}>
              {t(`inputs.${down}.label`)}
            </th>
            {partial && (
              <th scope="col" rowSpan={across && 2}>
                {headingOf(partial, rows[0]?.partial)}
              </th>
            )}
            <th scope="col" colSpan={width}>
              {headingOf(full, rows[0]?.cells[0])}
              {across && ` · ${t('paper.columns', { name: t(`inputs.${across.input}.label`) })}`}
            </th>
          </tr>
          {across && (
            <tr>
              {across.values.map((value) => (
                <th scope="col">{formatNumber(t.lang, value)}</th>
              ))}
            </tr>
          )}
        </thead>
        <tbody>
          {rows.map(({ value, partial: first, cells }) => (
            <tr>
              <th scope="row">{formatNumber(t.lang, value)}</th>
              {first?.count === 0 ? (
                <td colSpan={width + 1}>{t('explain.needs.impossible')}</td>
              ) : (
                [...(first ? [first] : []), ...cells].map((odds) => (
                  <td class={odds === first ? 'first' : isSure(odds, first) ? 'tone-1' : undefined}>
                    {odds.count === 0 ? (
                      '–'
                    ) : (
                      <>
                        <b>{odds.needs.map(({ least }) => `${least}+`).join(' / ')}</b>{' '}
                        <small>{formatPercent(t.lang, odds.count, odds.outOf)}</small>
                      </>
                    )}
                  </td>
                ))
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="reading">
        {t('paper.needsKey')}{' '}
        {partial && t('paper.sure', { partial: codeLabel(t, partial), full: codeLabel(t, full) })}
      </p>
    </>
  );
}
