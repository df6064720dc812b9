import type { JSX } from 'preact';
import { shotsOf } from '../../rules/replay/play.ts';
import { defenceKey, unitOf } from '../../rules/replay/shot.ts';
import type { Frame, Shot } from '../../rules/replay/types.ts';
import { NoteLine } from '../table/NoteLine.tsx';
import type { Scene } from './scene.ts';

function notesOf({ script, changes }: Scene, shot: Shot): (string | undefined)[] {
  const standIn = shot.defenceLost && shot.answer && unitOf(script, shot.at).standIn;
  // A stand-in's note speaks for the figure that it replaces.
  const ofRoll =
    standIn && !changes[defenceKey(shot.at)]
      ? [standIn.note]
      : (shot.answer?.trace.notes.map(({ id }) => id) ?? []);
  return [shot.reachUnknown ? script.reachNote : undefined, ...ofRoll];
}

/** The rulings and gaps that a step rests on. */
export function StepNotes(props: { scene: Scene; step: number; frame: Frame }): JSX.Element {
  const { scene, step, frame } = props;
  const ids = [
    ...(frame.waitsFor === undefined ? (scene.script.steps[step]?.notes ?? []) : []),
    ...shotsOf(frame).flatMap((shot) => notesOf(scene, shot)),
  ];
  return (
    <>
      {scene.notes
        .filter(({ id }) => ids.includes(id))
        .map((note) => (
          <NoteLine key={note.id} note={note} t={scene.t} />
        ))}
    </>
  );
}
