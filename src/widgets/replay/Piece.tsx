import type { JSX } from 'preact';
import { unitOf } from '../../rules/replay/shot.ts';
import type { Counter } from '../../rules/replay/types.ts';
import { defenceShown } from './describe.ts';
import { centreOf } from './geometry.ts';
import { unitName, type Scene } from './scene.ts';

interface Props {
  scene: Scene;
  counter: Counter;
  /** How far up its stack it lies, counted from the middle. */
  lift: number;
}

/** A cardboard counter. The second side's silhouettes face the first's. */
export function Piece({ scene, counter, lift }: Props): JSX.Element {
  const { id, t, script } = scene;
  const { side, symbol } = unitOf(script, counter.id);
  const team = [...new Set(script.units.map((unit) => unit.side))].indexOf(side) % 2;
  const [x, y] = centreOf(counter.hex);
  return (
    <g
      class={`piece team-${team}`}
      transform={`translate(${x + lift * 10} ${y + lift * 13})`}
      data-unit={counter.id}
      data-hex={counter.hex}
    >
      <g class={counter.eliminated ? 'gone' : undefined}>
        <rect class="edge" x="-22" y="-22" width="46" height="46" rx="4" />
        <rect class="face" x="-23" y="-23" width="46" height="46" rx="4" />
        {counter.spent && <path class="spent" d="M-22.5-10h45V8h-45z" />}
        <text y="-13">{unitName(scene, counter.id)}</text>
        <use href={`#${id}-${symbol}`} transform={`matrix(${team ? -1 : 1} 0 0 1 0 -.5)`} />
        <text class="tag" x="-20" y="18.5">
          {t(`examples.${id}.sides.${side}.tag`)}
        </text>
        <rect class="plate" x="7" y="8.5" width="14" height="13" rx="3" />
        <text class="defence" x="14" y="19.5">
          {defenceShown(scene, counter) ?? '?'}
        </text>
      </g>
      {counter.eliminated && <path class="cross" d="M-17-17l34 34m0-34-34 34" />}
      {counter.pinned && (
        <g class="pin" transform="translate(28 -25) rotate(30)">
          <circle r="9" />
          <path d="M-3-6h6v1.5H2V-1l2 2v1H.7L0 7-.7 2H-4V1l2-2v-3.5h-1z" />
        </g>
      )}
    </g>
  );
}
