/** The grid of a chart as it was understood. A correction that leaves it unsound waits here until the next one mends it. */
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Translator } from '../../core/i18n/translator.ts';
import {
  ChartError,
  UNNAMED,
  type Ask,
  type ChartAxis,
  type ImportOptions,
} from '../../core/importer/types.ts';
import { headerLabel } from '../../core/tables/sentences/labels.ts';
import type { Source } from '../../core/tables/types.ts';
import { linesOf, withLines } from '../../core/workshop/edit.ts';
import type { GridChart } from '../../core/workshop/format.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { Cells, without, type Spot } from './Cells.tsx';
import { Asked } from './Question.tsx';
import type { Change } from './use-edits.ts';
import { withText } from './use-reading.ts';

interface Props {
  t: Translator;
  chart: GridChart;
  change: Change<GridChart>;
  lit?: Spot;
}

/** A header as the resolver's table has it. */
export function labelOfHeader(t: Translator, { kind, measure }: ChartAxis, header: string): string {
  if (kind === 'names' || !header) return header === UNNAMED[0] ? t('grid.result') : header;
  const source = { kind: { odds: 'ratio', months: 'month' }[kind as string] ?? measure ?? 'input' };
  return headerLabel(t, { source: source as Source, headers: [header], add: [], shift: [] }, 0);
}

export function Understood({ t, chart, change, lit }: Props): JSX.Element {
  const { grid } = chart;
  const [waiting, wait] = useState<{ lines: string[][]; options: ImportOptions; ask: Ask }>();
  const saved = linesOf(grid);
  useLayoutEffect(() => wait(undefined), [JSON.stringify(saved)]);
  const { lines = saved, options: settled = {} } = waiting ?? {};
  const heads = grid.lines?.length ?? 1;

  function commit(next: string[][], options = settled): void {
    try {
      const mended = withLines(chart, next, options);
      const refused = change('cell', (old) => ({ ...old, grid: mended.grid }));
      wait(
        refused && {
          lines: next,
          options,
          ask: { about: refused === 'large' ? refused : 'misfit' },
        },
      );
    } catch (error) {
      if (!(error instanceof ChartError)) throw error;
      wait({ lines: next, options, ask: error.ask });
    }
  }

  const shown = lines.map((texts, row) =>
    texts.map((text, column) => {
      const axis = row < heads ? grid.columns : grid.rows;
      const isStored = [...axis.headers, ...(grid.lines?.[row]?.[1] ?? [])].includes(text);
      return row < heads === column > 0 && isStored ? labelOfHeader(t, axis, text) : text;
    }),
  );
  return (
    <>
      {waiting && (
        <Asked
          t={t}
          ask={{
            ...waiting.ask,
            cell: waiting.ask.cell && {
              ...waiting.ask.cell,
              text: shown[waiting.ask.cell.row]?.[waiting.ask.cell.column] ?? '',
            },
          }}
          stops
          onChoose={({ text, options }, cell) =>
            commit(cell && text !== undefined ? withText(lines, cell, text) : lines, {
              ...settled,
              ...options,
            })
          }
        >
          <Button onClick={() => wait(undefined)}>{t('workshop.grid.giveUp')}</Button>
        </Asked>
      )}
      <Cells
        {...{ t, heads }}
        caption={t(waiting ? 'workshop.grid.waiting' : 'workshop.grid.understood')}
        texts={shown}
        lit={waiting ? waiting.ask.cell : lit}
        onEdit={(spot, text) => commit(withText(lines, spot, text))}
        onRemove={(line, at) => commit(without(lines, line, at))}
      />
    </>
  );
}
