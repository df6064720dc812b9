import { hexDistance } from '../../rules/hex.ts';
import { shotsOf } from '../../rules/replay/play.ts';
import { unitOf } from '../../rules/replay/shot.ts';
import type { Counter, Frame, Shot } from '../../rules/replay/types.ts';
import { defenceShown, describeCounters, describeLosses } from './describe.ts';
import { hexesOf } from './geometry.ts';
import { unitName, type Scene } from './scene.ts';
import type { MapView, PieceView } from './view.ts';

function viewPiece(scene: Scene, counter: Counter): PieceView {
  const { id, t, script } = scene;
  const { side, symbol } = unitOf(script, counter.id);
  return {
    ...counter,
    symbol,
    name: unitName(scene, counter.id),
    tag: t(`examples.${id}.sides.${side}.tag`),
    team: [...new Set(script.units.map((unit) => unit.side))].indexOf(side) % 2,
    defence: defenceShown(scene, counter),
  };
}

/** The hexes that a lone firer is known to reach. */
function reachOf({ script }: Scene, [first, ...others]: Shot[]): string[] {
  if (!first || others.some(({ unit }) => unit !== first.unit)) return [];
  const { min, max } = unitOf(script, first.unit).reach;
  if (min === undefined || min !== max) return [];
  return hexesOf(script.map).filter((hex) => hexDistance(first.from, hex) <= min);
}

export function viewMap(scene: Scene, frame: Frame): MapView {
  const shots = shotsOf(frame).filter(({ obstacle }) => !obstacle || obstacle === 'out-of-range');
  const isTarget = ({ id }: Counter): number => Number(shots.some(({ at }) => at === id));
  return {
    // A target lies on top of its stack, and stays for the step that eliminates it.
    pieces: frame.counters
      .filter((counter) => !counter.eliminated || isTarget(counter))
      .sort((one, other) => isTarget(one) - isTarget(other))
      .map((counter) => viewPiece(scene, counter)),
    lines: shots.map(({ from, to, range, obstacle, answer }) => ({
      ...{ from, to, range },
      state: obstacle ? 'barred' : answer ? 'rolled' : 'aimed',
    })),
    tracks: frame.happenings
      .filter((happening) => happening.kind === 'move')
      .map(({ from, to }) => ({ from, to })),
    reach: reachOf(scene, shots),
    words: describeCounters(scene, frame),
    losses: describeLosses(scene, frame),
  };
}
