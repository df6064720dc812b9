/** The parts that the workshop's short forms are made of. */
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Translator } from '../../../core/i18n/translator.ts';
import type { OwnChart, OwnGame } from '../../../core/workshop/format.ts';
import type { OwnWords } from '../../../core/workshop/words.ts';
import { Button } from '../../../ui/controls/Button.tsx';
import { useOwnId } from '../../../ui/island.ts';
import type { Change } from '../use-edits.ts';

export interface FormProps<Chart extends OwnChart> {
  t: Translator;
  words: OwnWords;
  game: OwnGame;
  chart: Chart;
  change: Change<Chart>;
}

interface DialogProps {
  t: Translator;
  title: string;
  /** Why the last change was refused. */
  problem?: string;
  /** For a form that saves only at its end: its button, and what that does. True keeps it open. */
  submit?: [label: string, run: () => unknown];
  onClose: () => void;
  children: ComponentChildren;
}

/** It covers the resolver's dock, which would otherwise lie over the form. */
export function Dialog({ t, title, problem, submit, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  // The `close` event comes late, when a quick hand may have opened the next form.
  function close(): void {
    if (!dialog.current) return;
    dialog.current.close();
    onClose();
  }
  return (
    <dialog ref={dialog} class="form" aria-labelledby="form-title" onCancel={close} onClose={close}>
      <form onSubmit={(event) => (event.preventDefault(), submit?.[1]() || close())}>
        <h2 id="form-title">{title}</h2>
        <div class="form-body">{children}</div>
        <p class="error" role="alert">
          {problem}
        </p>
        <div class="actions">
          {submit && <Button onClick={close}>{t('workshop.cancel')}</Button>}
          <Button type="submit" kind="primary">
            {submit?.[0] ?? t('play.close')}
          </Button>
        </div>
      </form>
    </dialog>
  );
}

interface ControlProps<Value> {
  label: string;
  name: string;
  value: Value;
  onChange: (value: Value) => unknown;
}

interface TextProps extends ControlProps<string> {
  most: number;
  placeholder?: string;
}

export const Text = ({
  label,
  name,
  value,
  onChange,
  most,
  placeholder,
}: TextProps): JSX.Element => (
  <label class="field">
    <span class="label">{label}</span>
    <input
      {...{ name, value, placeholder }}
      type="text"
      maxLength={most}
      autocomplete="off"
      onInput={({ currentTarget }) => onChange(currentTarget.value)}
    />
  </label>
);

interface PickProps<Value extends string> extends ControlProps<Value> {
  options: (readonly [value: Value, text: string])[];
}

export function Select<Value extends string>(props: PickProps<Value>): JSX.Element {
  const { label, name, value, onChange, options } = props;
  const id = useOwnId();
  return (
    <div class="field">
      <label class="label" for={id}>
        {label}
      </label>
      <select
        {...{ id, name, value }}
        onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}
      >
        {options.map(([each, text]) => (
          <option value={each}>{text}</option>
        ))}
      </select>
    </div>
  );
}

export const Segments = <Value extends string>({
  label,
  name,
  value,
  onChange,
  options,
}: PickProps<Value>): JSX.Element => (
  <fieldset class="field">
    <legend class="label">{label}</legend>
    <div class="segments">
      {options.map(([each, text]) => (
        <label>
          <input
            type="radio"
            name={name}
            value={each}
            checked={each === value}
            onChange={() => onChange(each)}
          />
          {text}
        </label>
      ))}
    </div>
  </fieldset>
);

export const Unread = ({ t, lines }: { t: Translator; lines: string[] }): JSX.Element | null =>
  lines[0] ? (
    <div class="unread" data-unread>
      <p class="label">{t('workshop.unread')}</p>
      <ul>
        {lines.slice(0, 30).map((line) => (
          <li>{line.slice(0, 200)}</li>
        ))}
      </ul>
    </div>
  ) : null;

interface ListBoxProps {
  t: Translator;
  kind: 'list' | 'key';
  /** Is given the text when it is pasted or left, and gives the lines of which nothing was made. */
  take: (text: string) => string[];
}

/** For the chart's own list of modifiers, or its key. */
export function ListBox({ t, kind, take }: ListBoxProps): JSX.Element {
  const [unread, setUnread] = useState<string[]>([]);
  const box = useRef<HTMLTextAreaElement>(null);
  const taken = useRef('');
  function read(): void {
    const text = box.current?.value.slice(0, 100_000) ?? '';
    if (taken.current !== (taken.current = text)) setUnread(take(text));
  }
  return (
    <div class="field">
      <label class="label" for={kind}>
        {t(`workshop.${kind}.paste`)}
      </label>
      <textarea
        ref={box}
        id={kind}
        name={kind}
        rows={3}
        placeholder={t(`workshop.${kind}.sample`)}
        onInput={({ inputType }) => inputType === 'insertFromPaste' && read()}
        onBlur={read}
      />
      <div role="status">
        <Unread t={t} lines={unread} />
      </div>
    </div>
  );
}
