import type { JSX } from 'preact';
import { formatFaces } from '../../../core/tables/dice.ts';
import { withFace } from '../../../core/tables/throws.ts';
import { Field } from '../../../ui/controls/Field.tsx';
import { queryOf } from '../../../ui/grid/link.ts';
import { tableNamed } from './combat.ts';
import { DicePicker } from './DicePicker.tsx';
import { unitName, type Scene } from './names.ts';
import { play, rollsOf } from './play.ts';
import { defenceInput, inputsOf, shotTable } from './shot.ts';
import { defenceKey, reachKey, unitOf, type Combat, type Shot } from './types.ts';
import { throwsOf } from './view-rolls.ts';

interface Props {
  scene: Scene;
  /** The roll's id. */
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

/** What the reader may change in a roll: its dice, and any lost figure that it rests on. */
export function WhatIf(props: Props): JSX.Element {
  const { scene, id = '', home, onChange } = props;
  const { script, changes } = scene;
  const roll = play(scene)
    .flatMap(rollsOf)
    .find((each) => each.id === id) as Shot | Combat;
  const { dice: slots = [], answer } = roll;
  const shot = roll.kind === 'shot' ? roll : undefined;
  const [table, inputs] =
    roll.kind === 'shot'
      ? [shotTable(scene), inputsOf(script, roll)]
      : [tableNamed(scene, roll.action.table), roll.inputs];
  const t = scene.ofTable(table.id);
  const pick = (die: number, face: number): void =>
    onChange(
      id,
      roll.kind === 'shot'
        ? slots.map((old, at) => (at === die ? face : old)).join(',')
        : formatFaces(withFace(table, inputs, [roll.action.dice, slots], [die, face])),
    );
  return (
    <>
      <form class="what-if" onSubmit={(event) => event.preventDefault()}>
        {shot?.reachUnknown && <ReachQuestion {...props} shot={shot} />}
        <DicePicker {...{ t, table, slots }} throws={throwsOf(scene, roll)} onPick={pick} />
        {shot?.dice && shot.defenceLost && (
          <Field
            input={{ ...defenceInput(scene), default: unitOf(script, shot.at).standIn?.defence }}
            t={t}
            text={changes[defenceKey(shot.at)] ?? ''}
            onChange={(text) => onChange(defenceKey(shot.at), text)}
          />
        )}
      </form>
      {answer && (!shot || shot.defence !== undefined) && (
        <a class="onward" href={`${home}${table.id}/${queryOf(table, inputs, answer.trace.dice)}`}>
          {t(shot ? 'replay.resolver' : 'guided.resolver')}
        </a>
      )}
    </>
  );
}
