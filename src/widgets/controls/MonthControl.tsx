import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { monthWriter } from '../../i18n/numbers.ts';
import { monthNumber, monthText } from '../../rules/month.ts';
import type { MonthInput } from '../../rules/types.ts';
import type { ControlProps } from './field-props.ts';

/** One list of months, since desktop Firefox and Safari have no month picker. */
export function MonthControl({
  input,
  t,
  text,
  onChange,
  id,
  aria,
}: ControlProps<MonthInput>): JSX.Element {
  // The list is filled in the browser, which keeps it out of the page's HTML.
  const [awake, setAwake] = useState(false);
  useEffect(() => setAwake(true), []);
  const [first, last] = input.years;
  const chosen = monthNumber(text);
  const offered = Array.from({ length: last - first + 1 }, (_, at) => first + at);
  const years = [...new Set([...offered, Math.floor((chosen ?? first * 12) / 12)])].sort();
  const options = useMemo(() => {
    if (!awake) return [];
    const write = monthWriter(t.lang);
    return years
      .flatMap((year) => Array.from({ length: 12 }, (_, month) => monthText(year * 12 + month)))
      .map((month) => <option value={month}>{write(month)}</option>);
  }, [awake, String(years)]);
  return (
    <>
      <label class="label" for={id}>
        {t(`inputs.${input.id}.label`)}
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
