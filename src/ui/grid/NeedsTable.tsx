import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { formatPercent } from '../../core/i18n/format.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { chances } from '../../core/tables/chances.ts';
import { readInputs } from '../../core/tables/inputs.ts';
import { rollsNeeded, viewedGrid, type Need } from '../../core/tables/needs.ts';
import { resultLabel } from '../../core/tables/sentences/labels.ts';
import type { RawInputs, Table } from '../../core/tables/types.ts';

interface Props {
  table: Table;
  needs: NonNullable<Table['needs']>;
  inputs: RawInputs;
  t: Translator;
  result?: string;
}

/** The rolls needed and the chances at each value of one input, such as range. */
export function NeedsTable({ table, needs, inputs, t, result }: Props): JSX.Element {
  const results = [...new Set(viewedGrid(table).cells.flat())];
  const current = readInputs(table.inputs, inputs).values[needs.input];
  const others = JSON.stringify(readInputs(table.inputs, { ...inputs, [needs.input]: '' }).values);
  const rows = useMemo(
    () =>
      needs.values.map((value) => {
        const raw = { ...inputs, [needs.input]: value };
        return {
          value,
          rolls: rollsNeeded(table, readInputs(table.inputs, raw).values),
          odds: chances(table, raw),
        };
      }),
    [table, others],
  );
  const needText = ({ least, possible, unknown }: Need): string =>
    !possible
      ? '–'
      : unknown.length > 0
        ? [least, ...unknown.map((id) => t(`inputs.${id}.label`))].join(' + ')
        : `${least}+`;
  const known = rows.some(({ odds }) => odds.length > 0);
  return (
    <div class="full-table">
      <div class="scroller" tabIndex={0} role="group" aria-label={t('table.name')}>
        <table class="grid needs">
          <caption>
            <span>{t('grid.needsCaption')}</span>
          </caption>
          <thead>
            <tr>
              <th scope="col" class="corner">
                {t(
                  t.has(`modifiers.${needs.input}.label`)
                    ? `modifiers.${needs.input}.label`
                    : `inputs.${needs.input}.label`,
                )}
              </th>
              {rows[0]?.rolls.map(({ take }) => (
                <th scope="col">{t(`grid.needs.${take}`)}</th>
              ))}
              {known && results.map((code) => <th scope="col">{resultLabel(t, table, code)}</th>)}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ value, rolls, odds }) => {
              const lit = value === current ? 'lit' : undefined;
              return (
                <tr>
                  <th scope="row" class={lit}>
                    {value}
                  </th>
                  {rolls.map((need) => (
                    <td class={lit}>{rolls[0]?.possible ? needText(need) : '–'}</td>
                  ))}
                  {known &&
                    results.map((code) => {
                      const { count = 0, outOf = 1 } =
                        odds.find((chance) => chance.result === code) ?? {};
                      return (
                        <td class={lit} aria-current={(lit && code === result) || undefined}>
                          {formatPercent(t.lang, count, outOf)}
                        </td>
                      );
                    })}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </div>
  );
}
