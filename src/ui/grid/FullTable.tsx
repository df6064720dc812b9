import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Translator } from '../../core/i18n/translator.ts';
import { gridsIn, type Lit } from '../../core/tables/steps/grids.ts';
import type { Table } from '../../core/tables/types.ts';
import { NoteLine } from '../marks/NoteLine.tsx';
import { cellNotes, Grid, type GridProps } from './Grid.tsx';

/** One grid in its own scrolling frame, kept on the lit cell, with its footnotes. */
function Framed(props: GridProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const { table, shown, t, lit = [] } = props;
  const places = JSON.stringify(lit);
  const grid = useMemo(() => <Grid {...props} />, [shown.grid, places]);

  // Not scrollIntoView, which would move the page from under the player's thumb.
  useEffect(() => {
    const cell = frame.current?.querySelector<HTMLElement>(
      lit[0]?.row === undefined ? 'thead .lit' : '[aria-current]',
    );
    if (!frame.current || !cell) return;
    frame.current.scrollTo({
      left: cell.offsetLeft - frame.current.clientWidth * 0.55,
      top: cell.offsetTop - frame.current.clientHeight / 2,
    });
  }, [places]);

  return (
    <div class="full-table">
      <div
        ref={frame}
        class="scroller"
        tabIndex={0}
        role="group"
        aria-label={t(`${shown.title}.name`)}
      >
        {grid}
      </div>
      {cellNotes(table)
        .filter(({ key }) => key === shown.key)
        .map((note) => (
          <NoteLine note={note} t={t} mark={note.mark} />
        ))}
    </div>
  );
}

interface Props {
  table: Table;
  t: Translator;
  lit?: Lit[];
  /** The key of the one grid to show. */
  only?: string;
}

/** Every grid that a table can lead to. */
export const FullTable = ({ table, t, lit = [], only }: Props): JSX.Element => (
  <>
    {gridsIn(table)
      .filter(({ key }) => key === (only ?? key))
      .map((shown) => (
        <Framed
          key={shown.key}
          {...{ table, shown, t }}
          lit={lit.filter(({ key }) => key === shown.key)}
        />
      ))}
  </>
);
