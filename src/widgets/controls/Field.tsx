import type { JSX } from 'preact';
import { explainProblem } from '../../i18n/problems.ts';
import { parseInput } from '../../rules/inputs.ts';
import type { ChoiceInput, FlagInput, Input } from '../../rules/types.ts';
import { useOwnId } from '../island.ts';
import type { ControlProps } from './field-props.ts';
import { MonthControl } from './MonthControl.tsx';
import { NumberControl } from './NumberControl.tsx';

function FlagControl({ input, t, text, onChange, aria }: ControlProps<FlagInput>): JSX.Element {
  const parsed = parseInput(input, text);
  return (
    <label class="chip">
      <input
        type="checkbox"
        name={input.id}
        checked={'value' in parsed && parsed.value === true}
        onChange={({ currentTarget }) => onChange(currentTarget.checked ? 'true' : '')}
        {...aria}
      />
      {t(`inputs.${input.id}.label`)}
    </label>
  );
}

function ChoiceControl({ input, t, text, onChange, aria }: ControlProps<ChoiceInput>): JSX.Element {
  const [first] = input.options;
  return (
    <fieldset aria-describedby={aria['aria-describedby']}>
      <legend class="label">{t(`inputs.${input.id}.label`)}</legend>
      <div class="segments">
        {input.options.map((option) => (
          <label>
            <input
              type="radio"
              name={input.id}
              value={option}
              checked={option === (text.trim() || first)}
              onChange={() => onChange(option === first ? '' : option)}
            />
            {t(`inputs.${input.id}.options.${option}`)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

function Control({ input, ...rest }: ControlProps<Input>): JSX.Element {
  if (input.type === 'flag') return <FlagControl input={input} {...rest} />;
  if (input.type === 'choice') return <ChoiceControl input={input} {...rest} />;
  return input.type === 'month' ? (
    <MonthControl input={input} {...rest} />
  ) : (
    <NumberControl input={input} {...rest} />
  );
}

/** "0," is on its way to "0,5", and a lone sign to a number. */
const HALF_TYPED = /^\s*(0?[.,]|[+−-])\s*$/;

/**
 * Any input, with its hint and its error. It belongs inside a form, which keeps its radio buttons
 * apart from another widget's. Strings: `inputs.<id>`, `field` and `problems`.
 */
export function Field(props: Omit<ControlProps<Input>, 'id' | 'aria'>): JSX.Element {
  const { input, t, text } = props;
  const id = useOwnId();
  const parsed = parseInput(input, text);
  const error =
    'kind' in parsed &&
    parsed.kind !== 'required' &&
    !HALF_TYPED.test(text) &&
    explainProblem(t, { input: input.id, ...parsed });
  const hint = t.has(`inputs.${input.id}.hint`) && t(`inputs.${input.id}.hint`);
  const described = [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ');
  return (
    <div class={`field ${input.type}`}>
      <Control
        {...props}
        id={id}
        aria={{
          'aria-invalid': error ? true : undefined,
          'aria-describedby': described || undefined,
        }}
      />
      {error && (
        <p class="error" id={`${id}-error`} role="alert">
          {error}
        </p>
      )}
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
    </div>
  );
}
