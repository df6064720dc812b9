import type { JSX } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { NoteLine } from '../marks/NoteLine.tsx';
import { cellNotes, Grid, type GridProps } from './Grid.tsx';

/** The grid in its own scrolling frame, kept on the lit cell, with its footnotes. */
export function FullTable(props: GridProps): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);

  const { table, t, row, column, values } = props;
  const line = values?.[table.columns.lines?.input ?? ''];
  const grid = useMemo(() => <Grid {...props} />, [table, row, column, line]);

  // Not scrollIntoView, which would move the page from under the player's thumb.
  useEffect(() => {
    const lit = frame.current?.querySelector<HTMLElement>(
      row === undefined ? 'thead .lit' : '[aria-current]',
    );
    if (!frame.current || !lit) return;
    frame.current.scrollTo({
      left: lit.offsetLeft - frame.current.clientWidth * 0.55,
      top: lit.offsetTop - frame.current.clientHeight / 2,
    });
  }, [row, column]);

  return (
    <div class="full-table">
      <div ref={frame} class="scroller" tabIndex={0} role="group" aria-label={t('table.name')}>
        {grid}
      </div>
      {cellNotes(table).map((note) => (
        <NoteLine note={note} t={t} mark={note.mark} />
      ))}
    </div>
  );
}
