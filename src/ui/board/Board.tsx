import type { ComponentChildren, JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import { Piece } from './Piece.tsx';
import type { BoardView, Ground, LineView, Point } from './view.ts';

/** Keeps a line clear of the counter at each end. */
const CLEAR = 34;
/** Between counters that are nearer than this there is no room, so the arrow lies over them. */
const NEAR = 90;

const lengthOf = ({ from, to }: Pick<LineView, 'from' | 'to'>): number =>
  Math.round(Math.hypot(to[0] - from[0], to[1] - from[1]));

/** Lays the x axis along the line between two points. */
const along = ([x, y]: Point, [farX, farY]: Point): string =>
  `translate(${x} ${y}) rotate(${Math.round((Math.atan2(farY - y, farX - x) * 180) / Math.PI)})`;

function Line(line: LineView): JSX.Element {
  const { from, to, range, state } = line;
  const [transform, length] = [along(from, to), lengthOf(line)];
  const end = length - CLEAR;
  const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  if (length < NEAR)
    return (
      <g class={`fire ${state}`}>
        <path
          class="thrust"
          paint-order="stroke"
          transform={transform}
          d={`M${length / 2 - 7}-2.5h6v-4l9 6.5-9 6.5v-4h-6z`}
        />
      </g>
    );
  return (
    <g class={`fire ${state}`}>
      <path class="line" transform={transform} d={`M${CLEAR - 12} 0H${end - 9}`} />
      <path transform={transform} d={`M${end} 0l-12-6v12z`} />
      {range !== undefined && (
        <>
          <circle cx={x} cy={y} r="10" />
          <text x={x} y={y + 4.5}>
            {range}
          </text>
        </>
      )}
    </g>
  );
}

/** Where a counter stood, and the way that it went. */
function Track({
  points: [start = [0, 0], next = start, ...rest],
}: {
  points: Point[];
}): JSX.Element {
  const [x, y] = start;
  const share = 20 / (lengthOf({ from: start, to: next }) || 1);
  const edge = [x + (next[0] - x) * share, y + (next[1] - y) * share].map(Math.round);
  const [last = start, end = next] = [start, next, ...rest].slice(-2);
  const tip = lengthOf({ from: last, to: end }) - 24;
  return (
    <g class="track">
      <rect x={x - 17} y={y - 17} width="34" height="34" rx="4" />
      <path transform={along(start, next)} d="M-7-6l6 6-6 6m8-12 6 6-6 6" />
      <path class="tip" transform={along(last, end)} d={`M${tip} 0l-8-5v10z`} />
      <path class="way" d={`M${[edge, next, ...rest].join(' ')}`} />
    </g>
  );
}

const labels = (kind: string, all: Ground['names']): JSX.Element => (
  <g class={kind} paint-order="stroke">
    {all.map(([x, y, text]) => (
      <text x={x} y={y}>
        {text}
      </text>
    ))}
  </g>
);

interface Props {
  ground: Ground;
  view: BoardView;
  /** Takes the caption's place. */
  alert?: string;
  children?: ComponentChildren;
}

/** It names no ids, so a copy of it stands alone in a pop-up or on a sheet. Needs board.css. */
export function Board({ ground, view, alert, children }: Props): JSX.Element {
  const { box, picture, layers, art, caption } = ground;
  const { pieces, lines, tracks, reach, pointed, losses } = view;
  const linesThat = (areNear: boolean): JSX.Element => (
    <g>{lines.map((line) => lengthOf(line) < NEAR === areNear && <Line {...line} />)}</g>
  );
  return (
    <figure class="game-board">
      <svg
        viewBox={(view.box ?? box).join(' ')}
        role="img"
        aria-label={[...view.words, ...ground.words].join(' ')}
      >
        {picture && <image href={picture} width={box[2]} height={box[3]} />}
        <g class="ground">
          {layers.map(([kind, path]) => (
            <path class={kind} d={path} />
          ))}
        </g>
        {labels('numbers', ground.numbers)}
        <path class="reach" d={reach} />
        <path class="pointed" d={pointed} />
        <g>
          {tracks.map((points) => (
            <Track points={points} />
          ))}
        </g>
        {labels('names', ground.names)}
        {linesThat(false)}
        <g>
          {pieces.map((piece) => (
            <Piece key={piece.id} {...{ piece, art }} />
          ))}
        </g>
        {linesThat(true)}
      </svg>
      {children}
      <figcaption>
        {alert ? <b>{alert}</b> : <span>{caption}</span>}
        {losses && <span data-losses>{losses}</span>}
      </figcaption>
    </figure>
  );
}

export function BoardInWords({ t, lines }: { t: Translator; lines: string[] }): JSX.Element {
  return (
    <details class="note-line in-words">
      <summary>{t('replay.inWords')}</summary>
      <ul>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </details>
  );
}
