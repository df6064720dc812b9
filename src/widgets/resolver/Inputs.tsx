import type { JSX } from 'preact';
import type { Translator } from '../../i18n/translator.ts';
import type { Input } from '../../rules/types.ts';
import { Field } from '../controls/Field.tsx';
import type { Fields } from '../query.ts';

interface Props {
  inputs: Input[];
  fields: Fields;
  t: Translator;
  onEdit: (id: string, text: string) => void;
}

export function FieldRow({ inputs, fields, t, onEdit }: Props): JSX.Element {
  return (
    <div class="fields">
      {inputs.map((input) => (
        <Field
          key={input.id}
          input={input}
          t={t}
          text={fields[input.id] ?? ''}
          onChange={(text) => onEdit(input.id, text)}
        />
      ))}
    </div>
  );
}

/** What is set once for the game, then this combat's inputs, group by group. */
export function Inputs({ inputs, ...rest }: Props): JSX.Element {
  const kept = inputs.filter(({ keep, group }) => keep && !group);
  const loose = inputs.filter(({ keep, group }) => !keep && !group);
  const groups = [...new Set(inputs.flatMap(({ group }) => group ?? []))];
  return (
    <>
      {kept.length > 0 && (
        <div class="settings">
          <FieldRow inputs={kept} {...rest} />
        </div>
      )}
      <FieldRow inputs={loose} {...rest} />
      {groups.map((name) => (
        <fieldset key={name} class="group">
          <legend class="kicker">{rest.t(`groups.${name}`)}</legend>
          <FieldRow inputs={inputs.filter(({ group }) => group === name)} {...rest} />
        </fieldset>
      ))}
    </>
  );
}
