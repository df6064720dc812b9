import type { JSX } from 'preact';
import { resultLabel } from '../../i18n/labels.ts';
import { formatPercent } from '../../i18n/numbers.ts';
import type { Translator } from '../../i18n/translator.ts';
import type { Chance } from '../../rules/trace.ts';
import type { Table } from '../../rules/types.ts';

interface Props {
  table: Table;
  chances: Chance[];
  t: Translator;
  caption: string;
  /** The result that came up. */
  result?: string;
}

export function Bars({ table, chances, t, caption, result }: Props): JSX.Element {
  return (
    <table class="bars">
      <caption class="kicker">{caption}</caption>
      <tbody>
        {chances.map(({ result: code, count, outOf }) => (
          <tr key={code} class={code === result ? 'came-up' : undefined}>
            <th scope="row">
              <div>{resultLabel(t, table, code)}</div>
            </th>
            <td class="bar">
              <svg aria-hidden="true">
                <rect width={`${(100 * count) / outOf}%`} height="100%" />
              </svg>
            </td>
            <td>{formatPercent(t.lang, count, outOf)}</td>
            <td class="exact">{`${count}/${outOf}`}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
