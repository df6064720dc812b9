import type { JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import { halvesOf, partiesOf, splitCell } from '../../core/tables/legend.ts';
import { codeLabel, halfLabel, headerLabel } from '../../core/tables/sentences/labels.ts';
import { gridsIn, type Lit, type Shown } from '../../core/tables/steps/grids.ts';
import type { Table, TiedNote } from '../../core/tables/types.ts';

export interface GridProps {
  table: Table;
  shown: Shown;
  t: Translator;
  /** Where it was read. Each side may have read it. */
  lit?: Lit[];
  /** On a sheet: the mark of each note, by its id. There two sides share a cell, as in `1/2R`. */
  paper?: Record<string, string>;
}

const MARKS = ['†', '‡', '§', '¶'];

/** The notes that are tied to cells, each with its grid's key and its footnote mark. */
export const cellNotes = (table: Table): (TiedNote & { key: string; mark: string })[] =>
  gridsIn(table)
    .flatMap(({ key, owner, grid }) =>
      owner.notes.flatMap((note) =>
        note.cells && note.grid === grid.name ? { ...note, key } : [],
      ),
    )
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

export function Grid({
  table,
  shown: { key, title, owner, grid },
  t,
  lit = [],
  paper,
}: GridProps): JSX.Element {
  const { rows, columns } = grid;
  const isRow = columns.source.kind === 'all';
  const parts = isRow ? undefined : grid.sides;
  const sides = paper ? undefined : parts;
  const isCoded = grid.kind === 'read' && !isRow;
  const notes = cellNotes(table).filter((note) => note.key === key);
  const parties = partiesOf(owner);
  const corner = t(
    t.has(`${title}.rows`)
      ? `${title}.rows`
      : rows.source.kind === 'roll'
        ? 'grid.roll'
        : 'grid.row',
  );
  const isAt = (down: number, across: number): boolean =>
    lit.some(({ row, column }) => row === down && (isRow || column === across));
  const [litRows, litColumns] = [lit.map(({ row }) => row), lit.map(({ column }) => column)];
  const notesAt = (down: number, across: number, side?: string): typeof notes =>
    notes.filter(
      (note) =>
        (note.side ?? side) === side && note.cells?.some(([r, c]) => r === down && c === across),
    );
  return (
    <table class={classes('grid', sides && 'sided', owner.text && 'words')}>
      <caption>
        <span>{t(`${title}.name`)}</span>
      </caption>
      <thead>
        {(columns.lines?.headers ?? [[undefined, columns.headers] as const]).map(
          ([option, headers]) => {
            const input = columns.lines?.input ?? '';
            const isLit = (across: number): boolean =>
              lit.some(({ line, column }) => line === option && column === across);
            const name = option === undefined ? corner : t(`inputs.${input}.options.${option}`);
            return (
              <tr>
                <th scope="col" colSpan={sides && 2} class={classes('corner', isLong(name))}>
                  {name}
                </th>
                {columns.headers.map((_, across) =>
                  across < headers.length && columns.source.kind !== 'single' ? (
                    <th scope="col" class={classes(isLit(across) && 'lit')}>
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
        {grid.cells.flatMap((cells, down) =>
          (sides ?? [undefined]).map((side, half) => (
            <tr class={classes(half > 0 && 'lower')}>
              {half === 0 && (
                <th
                  scope="row"
                  rowSpan={sides?.length}
                  class={classes(
                    litRows.includes(down) && 'lit',
                    isLong(headerLabel(t, rows, down)),
                  )}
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
                const halves = halvesOf(cell, { sides: parts });
                const shown = (paper && parts ? parts : [side]).map((whose, at) => {
                  const own = halves[half + at] ?? cell;
                  const text = isCoded ? halfLabel(t, owner, own) : codeLabel(t, own);
                  return { text, notes: notesAt(down, across, whose) };
                });
                return (
                  <td
                    class={classes(
                      isCoded && !parts && toneOf(owner, parties, cell),
                      (litRows.includes(down) || litColumns.includes(across)) && 'lit',
                      shown.map(({ text }) => isLong(text)).find(Boolean),
                    )}
                    aria-current={isAt(down, across) || undefined}
                  >
                    {shown.map(({ text, notes: own }, at) => (
                      <>
                        {at > 0 && ['/', <wbr />]}
                        {text}
                        {own[0] && (
                          <sup data-notes={paper && own.map(({ id }) => id).join(' ')}>
                            {own.map(({ id, mark }) => paper?.[id] ?? mark).join('')}
                          </sup>
                        )}
                      </>
                    ))}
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
