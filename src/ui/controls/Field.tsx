import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { formatNumber, monthWriter } from '../../core/i18n/format.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { range } from '../../core/maps.ts';
import { labelOf } from '../../core/play/sentences.ts';
import { parseInput } from '../../core/tables/inputs.ts';
import { explainProblem } from '../../core/tables/sentences/labels.ts';
import type {
  ChoiceInput,
  FlagInput,
  Input,
  MonthInput,
  NumberInput,
} from '../../core/tables/types.ts';
import { monthNumber, monthText, parseSum } from '../../core/tables/values.ts';
import { useOwnId } from '../island.ts';

export interface ControlProps<Kind extends Input> {
  input: Kind;
  t: Translator;
  label: string;
  /** As typed, or as found in the query. Empty means the default. */
  text: string;
  onChange: (text: string) => void;
  /** The id of the control, and the start of the ids of its hint and error. */
  id: string;
  aria: { 'aria-invalid'?: true; 'aria-describedby'?: string };
}

/** A strength with a plus key, since phone keypads have none, or a count with − and +. */
export function NumberControl(props: ControlProps<NumberInput>): JSX.Element {
  const { input, t, label, text, onChange, id, aria } = props;
  const box = useRef<HTMLInputElement>(null);
  const value = text.trim() ? parseSum(text) : input.default;
  const least = input.min ?? Math.floor(input.above ?? -1) + 1;
  const isCount = input.type === 'count';

  const step = (by: number): void =>
    onChange(
      String(
        value === undefined ? least : Math.min(input.max, Math.max(least, Math.round(value) + by)),
      ),
    );
  const addPlus = (): void => {
    if (/\d$/.test(text.trim())) onChange(`${text.trim()}+`);
    box.current?.focus();
    box.current?.setSelectionRange(text.length + 1, text.length + 1);
  };
  const key = (sign: string, name: string, onClick: () => void): JSX.Element => (
    // Keeping the focus where it is keeps the phone's keypad from closing.
    <button
      type="button"
      data-repeat
      aria-label={t(`field.${name}`, { label })}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      {sign}
    </button>
  );

  return (
    <>
      <div class="label">
        <label for={id}>{label}</label>
        {value !== undefined && /\d[\s+]+[\d.,]/.test(text) && (
          <b> = {formatNumber(t.lang, value)}</b>
        )}
      </div>
      <div class="box">
        {isCount && key('−', 'less', () => step(-1))}
        <input
          ref={box}
          id={id}
          name={input.id}
          type="text"
          inputMode={least < 0 ? 'text' : isCount ? 'numeric' : 'decimal'}
          autocomplete="off"
          placeholder={
            input.default === undefined ? undefined : formatNumber(t.lang, input.default)
          }
          value={text}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
          onFocus={({ currentTarget }) => isCount && currentTarget.select()}
          {...aria}
        />
        {isCount ? key('+', 'more', () => step(1)) : key('+', 'plus', addPlus)}
      </div>
    </>
  );
}

/** One list of months, since desktop Firefox and Safari have no month picker. */
function MonthControl(props: ControlProps<MonthInput>): JSX.Element {
  const { input, t, label, text, onChange, id, aria } = props;
  // The list is filled in the browser, which keeps it out of the page's HTML.
  const [awake, setAwake] = useState(false);
  useEffect(() => setAwake(true), []);
  const [first, last] = input.years;
  const chosen = monthNumber(text);

  const years = [
    ...new Set([...range(first, last), Math.floor((chosen ?? first * 12) / 12)]),
  ].sort();
  const options = useMemo(() => {
    if (!awake) return [];
    const write = monthWriter(t.lang, 'short');
    return years
      .flatMap((year) => range(year * 12, year * 12 + 11).map(monthText))
      .map((month) => <option value={month}>{write(month)}</option>);
  }, [awake, String(years)]);
  return (
    <>
      <label class="label" for={id}>
        {label}
      </label>
      <select
        id={id}
        name={input.id}
        value={chosen === undefined ? '' : text}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
        {...aria}
      >
        <option value="">{t('field.choose')}</option>
        {options}
      </select>
    </>
  );
}

function FlagControl({ input, label, text, onChange, aria }: ControlProps<FlagInput>): JSX.Element {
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
      {label}
    </label>
  );
}

const MOST_BUTTONS = 6;

function ChoiceControl({
  input,
  t,
  label,
  text,
  onChange,
  id,
  aria,
}: ControlProps<ChoiceInput>): JSX.Element {
  const { options, listed = options.length > MOST_BUTTONS, named = input.id } = input;
  const chosen = text.trim() || options[0];
  const nameOf = (option: string): string => t(`inputs.${named}.options.${option}`);
  if (listed)
    return (
      <>
        <label class="label" for={id}>
          {label}
        </label>
        <select
          id={id}
          name={input.id}
          value={chosen}
          onChange={({ currentTarget }) => onChange(currentTarget.value)}
          {...aria}
        >
          {options.map((option) => (
            <option value={option}>{nameOf(option)}</option>
          ))}
        </select>
      </>
    );
  return (
    <fieldset aria-describedby={aria['aria-describedby']}>
      <legend class="label">{label}</legend>
      <div class="segments">
        {options.map((option) => (
          <label>
            <input
              type="radio"
              name={input.id}
              value={option}
              checked={option === chosen}
              onChange={() => onChange(option)}
            />
            {nameOf(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** Filled in by the pages that need them. */
export const extraControls: { Units?: typeof NumberControl } = {};

function Control({ input, ...rest }: ControlProps<Input>): JSX.Element {
  if (input.type === 'flag') return <FlagControl input={input} {...rest} />;
  if (input.type === 'choice') return <ChoiceControl input={input} {...rest} />;
  if (input.type === 'month') return <MonthControl input={input} {...rest} />;
  const Figure = (input.marks && extraControls.Units) ?? NumberControl;
  return <Figure input={input} {...rest} />;
}

/** "0," is on its way to "0,5", and a lone sign to a number. */
const HALF_TYPED = /^\s*(0?[.,]|[+−-])\s*$/;

/** A flag with more letters than this takes half of a phone's width, and not a third. */
export const LONG_LABEL = 32;

interface FieldProps extends Omit<ControlProps<Input>, 'id' | 'aria' | 'label'> {
  /** All the inputs of the form, for telling namesakes apart. */
  among?: Input[];
}

/**
 * Any input, with its hint and its error. It belongs inside a form, which keeps its radio buttons
 * apart from another widget's. Strings: `inputs.<id>`, `field` and `problems`.
 */
export function Field({ among, ...props }: FieldProps): JSX.Element {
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
  const label = labelOf(t, input, among);
  const kinds = [
    'listed' in input ? 'listed' : input.type,
    input.when && 'sometimes',
    label.length > LONG_LABEL && 'long',
  ];
  const aria = { 'aria-invalid': !!error || undefined, 'aria-describedby': described || undefined };
  return (
    <div class={['field', ...kinds].filter(Boolean).join(' ')}>
      <Control {...props} label={label} id={id} aria={aria} />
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
