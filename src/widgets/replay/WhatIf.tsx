import type { JSX } from 'preact';
import { defenceInput, defenceKey, reachKey, unitOf } from '../../rules/replay/shot.ts';
import type { Shot } from '../../rules/replay/types.ts';
import { Faces } from '../controls/Faces.tsx';
import { Field } from '../controls/Field.tsx';
import { unitName, type Scene } from './scene.ts';

interface Props {
  scene: Scene;
  shot: Shot;
  /** An empty text takes the change back. */
  onChange: (key: string, text: string) => void;
}

function ReachQuestion({ scene, shot, onChange }: Props): JSX.Element {
  const { t, changes } = scene;
  return (
    <fieldset>
      <legend class="label">
        {t('replay.reaches', { unit: unitName(scene, shot.unit), count: shot.range })}
      </legend>
      <div class="segments">
        {['true', 'false'].map((answer) => (
          <label>
            <input
              type="radio"
              name="reach"
              checked={changes[reachKey(shot)] === answer}
              onChange={() => onChange(reachKey(shot), answer)}
            />
            {t(`replay.answers.${answer}`)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** What the reader may change in a shot: its dice, and any lost figure that it rests on. */
export function WhatIf(props: Props): JSX.Element {
  const { scene, shot, onChange } = props;
  const { t, table, script, changes } = scene;
  const { id = '', dice: faces, at } = shot;
  const { dice } = table;
  const pick = (die: number, face: number): void =>
    onChange(id, faces?.with(die, face).join(',') ?? '');
  return (
    <form class="what-if" onSubmit={(event) => event.preventDefault()}>
      {shot.reachUnknown && <ReachQuestion {...props} />}
      {dice &&
        faces?.map((face, die) => (
          <Faces
            dice={dice}
            label={t('replay.die', { number: die + 1 })}
            face={face}
            onPick={(picked) => pick(die, picked)}
          />
        ))}
      {faces && shot.defenceLost && (
        <Field
          input={{ ...defenceInput(scene), default: unitOf(script, at).standIn?.defence }}
          t={t}
          text={changes[defenceKey(at)] ?? ''}
          onChange={(text) => onChange(defenceKey(at), text)}
        />
      )}
    </form>
  );
}
