/** Takes a chart as text or as a file. It also takes a game that was sent, as a link or a file. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { decodeUnicode } from '../../core/files/text.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { LIMITS } from '../../core/importer/types.ts';
import { MOST_SENT, packLink, readSent } from '../../core/workshop/link.ts';
import { Button } from '../../ui/controls/Button.tsx';
import { HOME } from './place.ts';
import { SIZES } from './Question.tsx';
import { memory } from './use-edits.ts';
import type { Reading } from './use-reading.ts';

interface Props {
  t: Translator;
  reading: Reading;
  /** Its text has made a chart. */
  isTaken: boolean;
  /** The grid has been corrected since, which reading the text again would undo. */
  isSpent: boolean;
  /** There is a grid to show, which needs the room. */
  isRead: boolean;
}

/** A chart that is being typed is read when the typing pauses. */
const PAUSE_MS = 500;
const LINK = /^\s*https?:\/\/\S*\/workshop\/\S*?#(\d+\.\S*)\s*$/;
const PENDING = 'pasted';

export function PasteBox({ t, reading, isTaken, isSpent, isRead }: Props): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const timer = useRef<ReturnType<typeof setTimeout>>();
  const [refusal, refuse] = useState<string>();

  /** What has made no chart yet outlasts a reload. */
  function remember(text: string): void {
    memory.write(PENDING, text.length > LIMITS.text ? '' : text);
    memory.save();
  }
  useLayoutEffect(() => void (isTaken && remember('')), [isTaken, reading.sources]);
  useLayoutEffect(() => {
    const text = memory.read<string>(PENDING);
    if (text && box.current) void take(new TextEncoder().encode((box.current.value = text)));
  }, []);

  async function take(bytes: Uint8Array): Promise<void> {
    refuse(undefined);
    const start = decodeUnicode(bytes.subarray(0, MOST_SENT + 1)) ?? '';
    const [, link] = LINK.exec(start) ?? [];
    if (!link && !/^\s*{\s*"/.test(start))
      return bytes.length > 0 ? reading.read(bytes) : reading.dismiss();
    remember('');
    reading.dismiss();
    if (link) return location.assign(`${HOME}#${link}`);
    if (/"games"\s*:/.test(start.slice(0, 200))) return refuse('backup');
    const sent = bytes.length > MOST_SENT ? ({ refused: 'large' } as const) : readSent(start);
    if ('refused' in sent) refuse(sent.refused);
    else location.assign(`${HOME}#${await packLink(sent)}`);
  }

  function onInput({
    currentTarget,
    inputType,
  }: JSX.TargetedInputEvent<HTMLTextAreaElement>): void {
    const { value } = currentTarget;
    const isPasted = inputType === 'insertFromPaste' || inputType === 'insertFromDrop';
    const read = (): void => void take(new TextEncoder().encode(value.trim() && value));
    if (!isTaken) remember(value);
    clearTimeout(timer.current);
    timer.current = setTimeout(read, isPasted ? 0 : PAUSE_MS);
    // A phone's keyboard would cover the grid.
    if (!isPasted || !matchMedia('(pointer: coarse)').matches) return;
    currentTarget.blur();
    requestAnimationFrame(() => currentTarget.scrollTo(0, 0));
  }

  async function pick(input: HTMLInputElement): Promise<void> {
    const [file] = input.files ?? [];
    // Just past the limit is enough for it to be refused.
    const bytes = await file
      ?.slice(0, LIMITS.workbook + 1)
      .arrayBuffer()
      .catch(() => refuse('unreadable'));
    // So that the same file can be chosen again.
    input.value = '';
    if (!bytes || !box.current) return;
    box.current.value = '';
    await (bytes.byteLength > 0 ? take(new Uint8Array(bytes)) : refuse('unreadable'));
  }

  return (
    <div class="paste">
      <label class="label" for="chart">
        {t(`workshop.paste.${isSpent ? 'spent' : isTaken ? 'taken' : 'label'}`)}
      </label>
      <textarea
        ref={box}
        id="chart"
        name="chart"
        rows={isRead ? 2 : 6}
        wrap="off"
        readOnly={isSpent}
        placeholder={isRead ? undefined : t('workshop.paste.sample')}
        aria-describedby="chart-hint"
        {...({ autocomplete: 'off', autocapitalize: 'off', spellcheck: false } as const)}
        onInput={onInput}
      />
      <p class="hint" id="chart-hint" hidden={isRead}>
        {t('workshop.paste.hint')}
      </p>
      <Button hidden={isTaken} onClick={() => picker.current?.click()}>
        {t('workshop.paste.file')}
      </Button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => void pick(currentTarget)}
      />
      {refusal && (
        <p class="notice" role="alert" data-refused={refusal}>
          {t(`workshop.refused.${refusal}`, SIZES)} {t('workshop.refused.unchanged')}
        </p>
      )}
    </div>
  );
}
