import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { cellNotes, Grid, type GridProps } from './Grid.tsx';
import { NoteLine } from './NoteLine.tsx';

/** The grid in its own scrolling frame, kept on the lit cell, with its footnotes. */
export function FullTable(props: GridProps): JSX.Element {
  const { table, t, row, column } = props;
  const frame = useRef<HTMLDivElement>(null);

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
        <Grid {...props} />
      </div>
      {cellNotes(table).map((note) => (
        <NoteLine note={note} t={t} mark={note.mark} />
      ))}
    </div>
  );
}
