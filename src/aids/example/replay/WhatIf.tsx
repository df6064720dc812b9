import type { JSX } from 'preact';
import { gridOf } from '../../../core/tables/steps/list.ts';
import { Faces } from '../../../ui/controls/Faces.tsx';
import { Field } from '../../../ui/controls/Field.tsx';
import { queryOf } from '../../../ui/grid/link.ts';
import { play, shotsOf } from './play.ts';
import { defenceInput, inputsOf, unitOf } from './shot.ts';
import { defenceKey, reachKey, type Shot } from './types.ts';
import { unitName, type Scene } from './view.ts';

interface Props {
  scene: Scene;
  /** The shot's id. */
  id?: string;
  /** The address of the game's home page. */
  home: string;
  /** An empty text takes the change back. */
  onChange: (key: string, text: string) => void;
}

function ReachQuestion({ scene, shot, onChange }: Props & { shot: Shot }): JSX.Element {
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
  const { scene, id = '', home, onChange } = props;
  const shot = play(scene)
    .flatMap(shotsOf)
    .find((each) => each.id === id) as Shot;
  const { t, table, script, changes } = scene;
  const { dice: faces, at, answer, defence } = shot;
  const dice = gridOf(table)?.dice;
  const pick = (die: number, face: number): void =>
    onChange(id, faces?.map((old, at) => (at === die ? face : old)).join(',') ?? '');
  return (
    <>
      <form class="what-if" onSubmit={(event) => event.preventDefault()}>
        {shot.reachUnknown && <ReachQuestion {...props} shot={shot} />}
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
      {answer && defence !== undefined && (
        <a
          class="onward"
          href={`${home}${table.id}/${queryOf(table, inputsOf(script, shot), answer.trace.dice)}`}
        >
          {t('replay.resolver')}
        </a>
      )}
    </>
  );
}
