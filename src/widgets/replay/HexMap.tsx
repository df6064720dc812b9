import type { JSX } from 'preact';
import { hexDistance } from '../../rules/hex.ts';
import { shotsOf } from '../../rules/replay/play.ts';
import { unitOf } from '../../rules/replay/shot.ts';
import type { Frame, Shot } from '../../rules/replay/types.ts';
import { describeCounters, describeLosses } from './describe.ts';
import { centreOf, hexesOf, lineBetween, outlineOf, viewBoxOf } from './geometry.ts';
import { Piece } from './Piece.tsx';
import type { Scene } from './scene.ts';

/** Keeps a line clear of the counter at each end. */
const CLEAR = 34;

function LineOfFire({ shot }: { shot: Shot }): JSX.Element {
  const { transform, length, middle } = lineBetween(shot.from, shot.to);
  const end = length - CLEAR;
  return (
    <g class={`fire ${shot.obstacle ? 'barred' : shot.answer ? 'rolled' : 'aimed'}`}>
      <path class="line" transform={transform} d={`M${CLEAR - 12} 0H${end - 9}`} />
      <path transform={transform} d={`M${end} 0l-12-6v12z`} />
      <circle cx={middle[0]} cy={middle[1]} r="10" />
      <text x={middle[0]} y={middle[1] + 4.5}>
        {shot.range}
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

/** The hexes that a lone firer is known to reach. */
function reachOf({ script }: Scene, [first, ...others]: Shot[]): string[] {
  if (!first || others.some(({ unit }) => unit !== first.unit)) return [];
  const { min, max } = unitOf(script, first.unit).reach;
  if (min === undefined || min !== max) return [];
  return hexesOf(script.map).filter((hex) => hexDistance(first.from, hex) <= min);
}

export function HexMap({ scene, frame }: { scene: Scene; frame: Frame }): JSX.Element {
  const { id, t, script } = scene;
  const shots = shotsOf(frame).filter(({ obstacle }) => !obstacle || obstacle === 'out-of-range');
  const isTarget = (unit: string): number => Number(shots.some(({ at }) => at === unit));
  // A target lies on top of its stack, and stays for the step that eliminates it.
  const counters = frame.counters
    .filter((counter) => !counter.eliminated || isTarget(counter.id))
    .sort((one, other) => isTarget(one.id) - isTarget(other.id));
  return (
    <figure class="hex-map" data-widget>
      <svg
        viewBox={viewBoxOf(script.map)}
        role="img"
        aria-label={describeCounters(scene, frame).join(' ')}
      >
        <use href={`#${id}-board`} />
        <path class="reach" d={outlineOf(reachOf(scene, shots).map(centreOf))} />
        <g>{frame.happenings.map((each) => each.kind === 'move' && <Track {...each} />)}</g>
        <g>
          {shots.map((shot) => (
            <LineOfFire shot={shot} />
          ))}
        </g>
        {counters.map((counter) => {
          const stack = counters.filter(({ hex }) => hex === counter.hex);
          const lift = stack.indexOf(counter) - (stack.length - 1) / 2;
          return <Piece key={counter.id} scene={scene} counter={counter} lift={lift} />;
        })}
      </svg>
      <figcaption>
        <span>{script.map.note && t('replay.reconstructed')}</span>
        <span data-losses>{describeLosses(scene, frame)}</span>
      </figcaption>
    </figure>
  );
}
