import type { JSX } from 'preact';
import type { Ground, PieceView } from './view.ts';

/** About how wide a bold letter is, as a share of its height. */
const LETTER = 0.62;
const ROOM = 42;

/** Text that would run off a counter is narrowed. */
const fitted = (text: string, size: number): object =>
  text.length * size * LETTER > ROOM ? { textLength: ROOM, lengthAdjust: 'spacingAndGlyphs' } : {};

const widthOf = (marker: string): number =>
  Math.round(Math.min(marker.length * 8 * LETTER, ROOM)) + 7;

/** Short ones lie side by side along an edge. Longer ones go on down the counter. */
function Markers({ markers, isUnder }: PieceView): JSX.Element {
  const upTo = (end?: number): number =>
    markers.slice(0, end).reduce((sum, each) => sum + widthOf(each), 0);
  const isRow = upTo() <= 56;
  return (
    <>
      {markers.map((name, at) => {
        const [width, line] = [widthOf(name), isRow ? 0 : at];
        const x = isRow ? upTo(at) + (width - upTo()) / 2 : 0;
        const y = isUnder ? 28 + line * 11 : line ? line * 11 - 16 : -28;
        return (
          <g class="marker" transform={`translate(${x.toFixed()} ${y})`}>
            <rect x={-width / 2} y="-5.5" width={width} height="11" rx="5.5" />
            <text y="2.8" {...fitted(name, 8)}>
              {name}
            </text>
          </g>
        );
      })}
    </>
  );
}

/** A cardboard counter. So that sides differ in more than colour, each after the first has a corner cut. */
export function Piece({ piece, art }: { piece: PieceView; art: Ground['art'] }): JSX.Element {
  const { name, tag, team = 0, figures, plate, colour, ink } = piece;
  const { markup, picture } = art[piece.art] ?? {};
  const isFull = !figures && !plate;
  return (
    <g
      class="piece"
      transform={`translate(${piece.at.join(' ')}) scale(${piece.scale ?? 1})`}
      data-unit={piece.id}
      data-hex={piece.place}
    >
      {piece.isPointed && <rect class="ring" x="-27" y="-27" width="54" height="54" rx="7" />}
      <g class={piece.isGone ? 'gone' : undefined} {...{ fill: ink, color: ink }}>
        <rect class="edge" x="-22" y="-22" width="46" height="46" rx="4" />
        <rect class="face" x="-23" y="-23" width="46" height="46" rx="4" fill={colour} />
        {!tag && team > 0 && (
          <path d="M-22.5 13.5l9 9h-9z" transform={`rotate(${-90 * (team - 1)})`} />
        )}
        <g class={piece.isReduced ? 'reduced' : undefined}>
          {piece.isReduced && <path class="band" d="M-22.5-12h45V9.5h-45z" />}
          {picture && <image href={picture} x="-21" y="-12" width="42" height={isFull ? 33 : 21} />}
          {markup && (
            <g
              transform={`translate(0 ${isFull ? 4 : 0})`}
              dangerouslySetInnerHTML={{ __html: markup }}
            />
          )}
        </g>
        <text y={markup || picture ? -14.3 : -7} {...fitted(name, 9)}>
          {name}
        </text>
        {figures && (
          <text class="figures" y={markup || picture ? 20.5 : 13} {...fitted(figures, 11.5)}>
            {figures}
          </text>
        )}
        {plate && (
          <>
            <text class="tag" x="-20" y="19">
              {tag}
            </text>
            <rect class="band" x="7" y="9" width="14" height="13" rx="3" />
            <text class="defence" x="14" y="20">
              {plate}
            </text>
          </>
        )}
      </g>
      {piece.isGone && <path class="cross" d="M-17-17l34 34m0-34-34 34" />}
      <Markers {...piece} />
      {piece.isPinned && (
        <g class="pin" transform="translate(28 -25) rotate(30)">
          <circle r="9" />
          <path d="M-3-6h6v1.5H2V-1l2 2v1H.7L0 7-.7 2H-4V1l2-2v-3.5h-1z" />
        </g>
      )}
    </g>
  );
}
