import { defenceKey } from '../../rules/replay/keys.ts';
import { play, sameFrame, shotsOf } from '../../rules/replay/play.ts';
import { unitOf } from '../../rules/replay/shot.ts';
import type { Shot } from '../../rules/replay/types.ts';
import { describeMove, reasonFor, verdictOf } from './describe.ts';
import { unitName, type Scene } from './scene.ts';
import { viewMap } from './view-map.ts';
import type { ShotView, StepView } from './view.ts';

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
