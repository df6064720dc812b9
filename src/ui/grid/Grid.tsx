import type { JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import { halvesOf, partiesOf, splitCell } from '../../core/tables/legend.ts';
import { codeLabel, headerLabel } from '../../core/tables/sentences/labels.ts';
import type { Table, TiedNote, Values } from '../../core/tables/types.ts';

export interface GridProps {
  table: Table;
  t: Translator;
  /** The row and column to light. */
  row?: number;
  column?: number;
  /** They pick the line of headers, when the columns have several. */
  values?: Values;
}

const MARKS = ['†', '‡', '§', '¶'];

/** The notes that are tied to cells, each with its footnote mark. */
export const cellNotes = ({ notes }: Table): (TiedNote & { mark: string })[] =>
  notes
    .filter(({ cells }) => cells)
    .map((note, at) => ({
      ...note,
      mark: (MARKS[at % MARKS.length] ?? '').repeat(1 + at / MARKS.length),
    }));

/** Tints a cell that falls on one side only, so that the table's drift shows at a glance. */
function toneOf(table: Table, parties: string[], cell: string): string | undefined {
  const sides = new Set(splitCell(cell, table)?.[0]?.entry.orders.map(({ to }) => to));
  const [side] = sides;
  return side && sides.size === 1 ? `tone-${parties.indexOf(side)}` : undefined;
}

const classes = (...names: (string | false | undefined)[]): string | undefined =>
  names.filter(Boolean).join(' ') || undefined;

/** A code stays on one line. A phrase wraps, or it would push the other cells off a phone. */
const isLong = (text: string): false | 'long' => text.length > 14 && 'long';

export function Grid({ table, t, row, column, values }: GridProps): JSX.Element {
  const { rows, columns, sides } = table;
  const notes = cellNotes(table);
  const parties = partiesOf(table);
  const corner = t(
    t.has('table.rows') ? 'table.rows' : rows.source.kind === 'roll' ? 'grid.roll' : 'grid.row',
  );
  const marksAt = (down: number, across: number, side?: string): string =>
    notes
      .filter(
        (note) =>
          (note.side ?? side) === side && note.cells?.some(([r, c]) => r === down && c === across),
      )
      .map(({ mark }) => mark)
      .join('');
  return (
    <table class={classes('grid', sides && 'sided')}>
      <caption>
        <span>{t('table.name')}</span>
      </caption>
      <thead>
        {(columns.lines?.headers ?? [[undefined, columns.headers] as const]).map(
          ([option, headers]) => {
            const input = columns.lines?.input ?? '';
            const inPlay = option === undefined || option === values?.[input];
            const name = option === undefined ? corner : t(`inputs.${input}.options.${option}`);
            return (
              <tr>
                <th scope="col" colSpan={sides && 2} class={classes('corner', isLong(name))}>
                  {name}
                </th>
                {columns.headers.map((_, across) =>
                  across < headers.length && columns.source.kind !== 'single' ? (
                    <th scope="col" class={classes(inPlay && across === column && 'lit')}>
                      {headerLabel(t, { ...columns, headers }, across)}
                    </th>
                  ) : columns.lines ? (
                    <td />
                  ) : (
                    <th scope="col">{t('grid.result')}</th>
                  ),
                )}
              </tr>
            );
          },
        )}
      </thead>
      <tbody>
        {table.cells.flatMap((cells, down) =>
          (sides ?? [undefined]).map((side, half) => (
            <tr class={classes(half > 0 && 'lower')}>
              {half === 0 && (
                <th
                  scope="row"
                  rowSpan={sides?.length}
                  class={classes(down === row && 'lit', isLong(headerLabel(t, rows, down)))}
                >
                  {headerLabel(t, rows, down)}
                </th>
              )}
              {side && (
                <th scope="row" class="side">
                  {t(`sides.${side}`)}
                </th>
              )}
              {cells.map((cell, across) => {
                const here = down === row && across === column;
                const text = codeLabel(t, halvesOf(cell, table)[half] ?? cell);
                const marks = marksAt(down, across, side);
                return (
                  <td
                    class={classes(
                      !sides && toneOf(table, parties, cell),
                      (down === row || across === column) && 'lit',
                      isLong(text),
                    )}
                    aria-current={here || undefined}
                  >
                    {text}
                    {marks && <sup>{marks}</sup>}
                  </td>
                );
              })}
            </tr>
          )),
        )}
      </tbody>
    </table>
  );
}
