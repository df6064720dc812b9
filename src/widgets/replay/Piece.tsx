import type { JSX } from 'preact';
import { centreOf } from './geometry.ts';
import type { PieceView } from './view.ts';

interface Props {
  /** The example's id, which names its symbols. */
  id: string;
  piece: PieceView;
  /** How far up its stack it lies, counted from the middle. */
  lift: number;
}

/** A cardboard counter. The second side's silhouettes face the first's. */
export function Piece({ id, piece, lift }: Props): JSX.Element {
  const { name, tag, symbol, team, defence = '?' } = piece;
  const [x, y] = centreOf(piece.hex);
  return (
    <g
      class={`piece team-${team}`}
      transform={`translate(${x + lift * 10} ${y + lift * 13})`}
      data-unit={piece.id}
      data-hex={piece.hex}
    >
      <g class={piece.eliminated ? 'gone' : undefined}>
        <rect class="edge" x="-22" y="-22" width="46" height="46" rx="4" />
        <rect class="face" x="-23" y="-23" width="46" height="46" rx="4" />
        {piece.spent && <path class="spent" d="M-22.5-10h45V8h-45z" />}
        <text y="-13">{name}</text>
        <use href={`#${id}-${symbol}`} transform={`matrix(${team ? -1 : 1} 0 0 1 0 -.5)`} />
        <text class="tag" x="-20" y="18.5">
          {tag}
        </text>
        <rect class="plate" x="7" y="8.5" width="14" height="13" rx="3" />
        <text class="defence" x="14" y="19.5">
          {defence}
        </text>
      </g>
      {piece.eliminated && <path class="cross" d="M-17-17l34 34m0-34-34 34" />}
      {piece.pinned && (
        <g class="pin" transform="translate(28 -25) rotate(30)">
          <circle r="9" />
          <path d="M-3-6h6v1.5H2V-1l2 2v1H.7L0 7-.7 2H-4V1l2-2v-3.5h-1z" />
        </g>
      )}
    </g>
  );
}
