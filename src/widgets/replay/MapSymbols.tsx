import type { JSX } from 'preact';
import type { Script, Unit } from '../../rules/replay/types.ts';
import { centreOf, hexesOf, outlineOf } from './geometry.ts';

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
          <path d={outlineOf(hexes.map(centreOf))} />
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
