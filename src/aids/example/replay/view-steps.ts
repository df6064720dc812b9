import {
  defenceShown,
  describeCounters,
  describeLosses,
  describeMove,
  reasonFor,
  verdictOf,
} from './describe.ts';
import { hexDistance, hexesOf } from './hex.ts';
import { play, sameFrame, shotsOf } from './play.ts';
import { unitOf } from './shot.ts';
import { defenceKey, type Counter, type Frame, type Shot } from './types.ts';
import {
  unitName,
  type MapView,
  type PieceView,
  type Scene,
  type ShotView,
  type StepView,
} from './view.ts';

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

function viewMap(scene: Scene, frame: Frame): MapView {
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

/** The note of the stand-in that a shot uses, if it uses one. */
const standInFor = ({ script, changes }: Scene, { defenceLost, at }: Shot): string | undefined =>
  defenceLost && !changes[defenceKey(at)]?.trim() ? unitOf(script, at).standIn?.note : undefined;

function viewShot(scene: Scene, shot: Shot): ShotView {
  const { t } = scene;
  const { id, unit, at, range, defence = '?', obstacle, asks, dice, badDice } = shot;
  const against = t(standInFor(scene, shot) ? 'replay.standIn' : 'replay.defence', { defence });
  return {
    id,
    changeable: id !== undefined && (dice ?? shot.reachUnknown) !== undefined,
    title: `${unitName(scene, unit)} → ${unitName(scene, at)}`,
    verdict: verdictOf(scene, shot),
    result: shot.heldAs ?? shot.answer?.result,
    facts: t('replay.range', { range }) + (obstacle ? '' : ` · ${against}`),
    reason: reasonFor(scene, shot),
    faces: dice?.filter((face) => face !== undefined) ?? [],
    state: obstacle ? 'barred' : asks && 'asking',
    badDice,
  };
}

function notesOf(scene: Scene, shot: Shot): (string | undefined)[] {
  const standIn = shot.answer && standInFor(scene, shot);
  // A stand-in's note speaks for the figure that it replaces.
  const ofRoll = standIn ? [standIn] : (shot.answer?.trace.notes.map(({ id }) => id) ?? []);
  return [shot.reachUnknown ? scene.script.reachNote : undefined, ...ofRoll];
}

export function viewSteps(scene: Scene): StepView[] {
  const printed = play({ ...scene, changes: {} });
  return play(scene).map((frame, step) => {
    const { happenings, waitsFor } = frame;
    const notes = [
      ...(waitsFor === undefined ? (scene.script.steps[step]?.notes ?? []) : []),
      ...shotsOf(frame).flatMap((shot) => notesOf(scene, shot)),
    ];
    return {
      map: viewMap(scene, frame),
      entries: happenings.map((each) =>
        each.kind === 'shot' ? viewShot(scene, each) : describeMove(scene, each),
      ),
      notes: scene.notes.filter(({ id }) => notes.includes(id)),
      differs: !sameFrame(frame, printed[step]),
      waitsFor,
    };
  });
}
