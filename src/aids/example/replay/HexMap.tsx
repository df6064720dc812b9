import type { JSX } from 'preact';
import type { Translator } from '../../../core/i18n/translator.ts';
import { centreOf, cornersOf, hexesOf, lineBetween, viewBoxOf } from './hex.ts';
import type { Script, Unit } from './types.ts';
import type { LineView, MapView, PieceView } from './view.ts';

const wheels = (count: number, from: number, gap: number): string =>
  Array.from(
    { length: count },
    (_, at) => `M${from + at * gap} 4.6a1.7 1.7 0 1 0 3.4 0a1.7 1.7 0 1 0-3.4 0`,
  ).join('');

/** Side views that face right, about 38 by 16 round the origin. */
const SILHOUETTES: Record<Unit['symbol'], string> = {
  'heavy-tank': `M-18-2h6v-5h2v-1.6h4V-7h8l1 1.2h3v.5h11V-6h3v2.6h-3V-4H6v.6H3V-2h7v1.4h3l1 3L10 7.5h-24l-4-5z${wheels(6, -14.5, 4.2)}`,
  tank: `M-18 2l5-4h7l2-5h2v-1h3v1h4l3 2h13v1.4H6L5-2h2l7 4-4 5.5h-24z${wheels(5, -14, 4.9)}`,
  'assault-tank': `M-17 0l2-1h7v-8l2-1.5H4L6-9v1.5h3v.8h6v2.4H9v.8H6V-1h5l4 2v2l-4 4.5h-24l-4-4z${wheels(6, -13.5, 4.2)}`,
  gun: 'M-18 7.5v-2.5l2 .8L-4 0v-1.5h-3v-3h5L-4-8h2l3 3.5h14v-.7h3v2.8h-3V-3H2l1.5 3A4.4 4.4 0 1 1-3.8 2.2zM-1.4 3.2a1.7 1.7 0 1 0 3.4 0a1.7 1.7 0 1 0-3.4 0',
  infantry:
    'M-12-8h24V8h-24zM-9-6.6 0-.8l9-5.8zM-9 6.6 0 .8l9 5.8zM-10.6-6v12l9.3-6zM10.6-6v12L1.3 0z',
};

/** Drawn once on a page, for the live map and every still to use. */
export function MapSymbols({ id, script }: { id: string; script: Script }): JSX.Element {
  const hexes = hexesOf(script.map);
  return (
    <svg class="visually-hidden" aria-hidden="true" data-widget>
      <defs>
        <g id={`${id}-board`} class="board">
          <path d={cornersOf(hexes.map(centreOf))} />
          {hexes.map((hex) => (
            <text x={centreOf(hex)[0]} y={centreOf(hex)[1] - 24.5}>
              {hex}
            </text>
          ))}
        </g>
        {[...new Set(script.units.map(({ symbol }) => symbol))].map((symbol) => (
          <path id={`${id}-${symbol}`} fill-rule="evenodd" d={SILHOUETTES[symbol]} />
        ))}
      </defs>
    </svg>
  );
}

interface PieceProps {
  /** The example's id, which names its symbols. */
  id: string;
  piece: PieceView;
  /** How far up its stack it lies, counted from the middle. */
  lift: number;
}

/** A cardboard counter. The second side's silhouettes face the first's. */
function Piece({ id, piece, lift }: PieceProps): JSX.Element {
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

interface Props {
  /** The example's id, which names its symbols. */
  id: string;
  t: Translator;
  board: Script['map'];
  map: MapView;
}

/** Keeps a line clear of the counter at each end. */
const CLEAR = 34;

function LineOfFire({ from, to, range, state }: LineView): JSX.Element {
  const { transform, length, middle } = lineBetween(from, to);
  const end = length - CLEAR;
  return (
    <g class={`fire ${state}`}>
      <path class="line" transform={transform} d={`M${CLEAR - 12} 0H${end - 9}`} />
      <path transform={transform} d={`M${end} 0l-12-6v12z`} />
      <circle cx={middle[0]} cy={middle[1]} r="10" />
      <text x={middle[0]} y={middle[1] + 4.5}>
        {range}
      </text>
    </g>
  );
}

function Track({ from, to }: { from: string; to: string }): JSX.Element {
  const [x, y] = centreOf(from);
  return (
    <g class="track">
      <rect x={x - 17} y={y - 17} width="34" height="34" rx="4" />
      <path transform={lineBetween(from, to).transform} d="M-7-6l6 6-6 6m8-12 6 6-6 6" />
    </g>
  );
}

export function HexMap({ id, t, board, map }: Props): JSX.Element {
  const { pieces, lines, tracks, reach, words, losses } = map;
  return (
    <figure class="hex-map" data-widget>
      <svg viewBox={viewBoxOf(board)} role="img" aria-label={words.join(' ')}>
        <use href={`#${id}-board`} />
        <path class="reach" d={cornersOf(reach.map(centreOf))} />
        <g>
          {tracks.map((track) => (
            <Track {...track} />
          ))}
        </g>
        <g>
          {lines.map((line) => (
            <LineOfFire {...line} />
          ))}
        </g>
        {pieces.map((piece) => {
          const stack = pieces.filter(({ hex }) => hex === piece.hex);
          const lift = stack.indexOf(piece) - (stack.length - 1) / 2;
          return <Piece key={piece.id} id={id} piece={piece} lift={lift} />;
        })}
      </svg>
      <figcaption>
        <span>{board.note && t('replay.reconstructed')}</span>
        <span data-losses>{losses}</span>
      </figcaption>
    </figure>
  );
}

export function MapInWords({ t, map }: Pick<Props, 't' | 'map'>): JSX.Element {
  return (
    <details class="note-line in-words">
      <summary>{t('replay.inWords')}</summary>
      <ul>
        {map.words.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </details>
  );
}
