/** A grid whose cells can be corrected in place. It is one stop for Tab, and the arrows move in it. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Translator } from '../../core/i18n/translator.ts';
import { range } from '../../core/maps.ts';
import { Button } from '../../ui/controls/Button.tsx';

export interface Spot {
  row: number;
  column: number;
}

interface Props {
  t: Translator;
  caption: string;
  texts: string[][];
  /** How many lines are headers. With none, nothing is known of the sheet yet. */
  heads: number;
  lit?: Spot;
  onEdit: (spot: Spot, text: string) => void;
  onRemove: (line: keyof Spot, at: number) => void;
}

/** A file may hold far more than a chart, so only this much is shown on each side of a doubt. */
const AROUND = 30;

const ARROWS: Record<string, [down: number, across: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function shownOf({ texts, heads, lit }: Props): [rows: number[], columns: number[]] {
  const near = (all: number[], at = 0): number[] =>
    heads ? all : all.filter((each) => Math.abs(each - at) <= AROUND);
  const rows = near(
    [...texts.keys()].filter((row) => heads || row === lit?.row || texts[row]?.some(Boolean)),
    lit?.row,
  );
  const last = Math.max(
    lit?.column ?? 0,
    ...rows.map((row) => texts[row]?.findLastIndex(Boolean) ?? 0),
  );
  return [rows, near(range(0, heads ? (texts[0]?.length ?? 1) - 1 : last), lit?.column)];
}

export function Cells(props: Props): JSX.Element {
  const { t, caption, texts, heads, lit, onEdit, onRemove } = props;
  const [rows, columns] = shownOf(props);
  const [picked, pick] = useState<Spot & { isOpen?: boolean; takesFocus?: boolean }>();
  const frame = useRef<HTMLDivElement>(null);
  const isShown = (spot?: Spot): boolean =>
    !!spot && rows.includes(spot.row) && columns.includes(spot.column);
  const chosen = [picked, lit].find(isShown);
  const stop = chosen ?? { row: rows[0], column: columns[0] };

  useLayoutEffect(() => {
    const control = frame.current?.querySelector<HTMLElement>('input, [tabindex="0"]');
    if (picked?.takesFocus) control?.focus();
    if (control instanceof HTMLInputElement) control.select();
  }, [picked]);
  useLayoutEffect(() => {
    const cell = frame.current?.querySelector<HTMLElement>('.doubted');
    if (!cell) return;
    if (!picked?.takesFocus) pick(undefined);
    // Not scrollIntoView, which would take the question off the screen.
    frame.current?.scrollTo(
      cell.offsetLeft - frame.current.clientWidth / 2,
      cell.offsetTop - frame.current.clientHeight / 2,
    );
  }, [lit?.row, lit?.column]);

  function move(event: KeyboardEvent, { row, column }: Spot): void {
    const [down, across] = ARROWS[event.key] ?? [];
    if (down === undefined || across === undefined) return;
    event.preventDefault();
    pick({
      row: rows[rows.indexOf(row) + down] ?? row,
      column: columns[columns.indexOf(column) + across] ?? column,
      takesFocus: true,
    });
  }

  function cellAt(spot: Spot): JSX.Element {
    const { row, column } = spot;
    const text = (texts[row]?.[column] ?? '').replaceAll('\n', ' / ');
    const is = (other?: Partial<Spot>): boolean => other?.row === row && other.column === column;
    const label = t('workshop.grid.cell', { row: row + 1, column: column + 1 });
    function close(box: HTMLInputElement, keeps: boolean, takesFocus: boolean): void {
      // Taking the box away makes it lose the focus too.
      if (box.readOnly) return;
      box.readOnly = true;
      pick({ ...spot, takesFocus });
      if (keeps && box.value !== text) onEdit(spot, box.value);
    }
    const control =
      is(picked) && picked?.isOpen ? (
        <input
          name="cell"
          aria-label={label}
          defaultValue={text}
          size={Math.min(24, Math.max(4, text.length))}
          {...({ autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const)}
          onBlur={({ currentTarget }) => close(currentTarget, true, false)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' && event.key !== 'Escape') return;
            event.preventDefault();
            close(event.currentTarget, event.key === 'Enter', true);
          }}
        />
      ) : (
        <button
          type="button"
          tabIndex={is(stop) ? 0 : -1}
          data-cell={`${row},${column}`}
          onClick={() => pick({ ...spot, isOpen: true, takesFocus: true })}
          onKeyDown={(event) => move(event, spot)}
        >
          {text}
          {(!text || is(lit)) && (
            <span class="visually-hidden"> {is(lit) ? t('standing.doubtful') : label}</span>
          )}
        </button>
      );
    const kind = [is(lit) && 'doubted', is(chosen) && 'picked', text.length > 14 && 'long'];
    const Cell = heads && (row < heads || column === 0) ? 'th' : 'td';
    return (
      <Cell
        key={column}
        scope={Cell === 'td' ? undefined : row < heads ? 'col' : 'row'}
        class={kind.filter(Boolean).join(' ') || undefined}
      >
        {control}
      </Cell>
    );
  }

  const canRemove = (line: keyof Spot, at: number): boolean =>
    !heads ||
    (line === 'row' ? at >= heads && rows.length > heads + 1 : at > 0 && columns.length > 2);
  return (
    <div class="cells" data-cells={heads ? 'chart' : 'file'}>
      <p class="hint">{caption}</p>
      <div class="scroller" ref={frame}>
        <table aria-label={t('grid.table')}>
          <tbody>
            {rows.map((row) => (
              <tr key={row}>{columns.map((column) => cellAt({ row, column }))}</tr>
            ))}
          </tbody>
        </table>
      </div>
      {chosen && (
        <div class="actions">
          {(['row', 'column'] as const).map((line) => (
            <Button
              data-remove={line}
              can={canRemove(line, chosen[line])}
              onClick={() => (pick(undefined), onRemove(line, chosen[line]))}
            >
              {t(`workshop.grid.remove.${line}`)}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}

export const without = <Field,>(sheet: Field[][], line: keyof Spot, at: number): Field[][] =>
  line === 'row'
    ? sheet.filter((_, row) => row !== at)
    : sheet.map((fields) => fields.filter((_, column) => column !== at));
