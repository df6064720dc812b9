import type { JSX } from 'preact';
import type { Translator } from '../../i18n/translator.ts';
import type { Input } from '../../rules/types.ts';
import type { Fields } from '../query.ts';
import { Field } from './Field.tsx';

export interface FieldListProps {
  inputs: Input[];
  fields: Fields;
  t: Translator;
  onEdit: (id: string, text: string) => void;
}

export function FieldList({ inputs, fields, t, onEdit }: FieldListProps): JSX.Element {
  return (
    <>
      {inputs.map((input) => (
        <Field
          key={input.id}
          input={input}
          t={t}
          text={fields[input.id] ?? ''}
          onChange={(text) => onEdit(input.id, text)}
        />
      ))}
    </>
  );
}

export const FieldRow = (props: FieldListProps): JSX.Element => (
  <div class="fields">
    <FieldList {...props} />
  </div>
);
