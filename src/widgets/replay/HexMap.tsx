import type { JSX } from 'preact';
import type { Translator } from '../../i18n/translator.ts';
import type { Script } from '../../rules/replay/types.ts';
import { centreOf, lineBetween, outlineOf, viewBoxOf } from './geometry.ts';
import { Piece } from './Piece.tsx';
import type { LineView, MapView } from './view.ts';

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
        <path class="reach" d={outlineOf(reach.map(centreOf))} />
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
