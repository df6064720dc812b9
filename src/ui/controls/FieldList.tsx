import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { Translator } from '../../core/i18n/translator.ts';
import type { Fields, Input } from '../../core/tables/types.ts';
import { Field } from './Field.tsx';

interface FieldListProps {
  inputs: Input[];
  among?: Input[];
  fields: Fields;
  t: Translator;
  onEdit: (id: string, text: string) => void;
}

/** Drawn again only when its own text changes, so that a tap does not redraw the whole form. */
function Listed(props: FieldListProps & { input: Input }): JSX.Element {
  const { input, among, fields, t } = props;
  const text = fields[input.id] ?? '';
  const latest = useRef(props);
  latest.current = props;
  const onChange = (next: string): void => latest.current.onEdit(input.id, next);
  return useMemo(() => <Field {...{ input, among, t, text, onChange }} />, [input, t, text]);
}

export const FieldList = (props: FieldListProps): JSX.Element => (
  <>
    {props.inputs.map((input) => (
      <Listed key={input.id} input={input} {...props} />
    ))}
  </>
);
