import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { formatNumber } from '../../i18n/numbers.ts';
import { parseSum } from '../../rules/sum.ts';
import type { NumberInput } from '../../rules/types.ts';
import type { ControlProps } from './field-props.ts';

/** A strength with a plus key, since phone keypads have none, or a count with − and +. */
export function NumberControl({
  input,
  t,
  text,
  onChange,
  id,
  aria,
}: ControlProps<NumberInput>): JSX.Element {
  const box = useRef<HTMLInputElement>(null);
  const label = t(`inputs.${input.id}.label`);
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
