import type { JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import type { Note } from '../../core/tables/types.ts';

interface Props {
  note: Note;
  t: Translator;
  /** The footnote mark that it has in a table. */
  mark?: string;
  open?: boolean;
}

/** A doubt, ruling or gap in one line, which opens to give the reason. */
export function NoteLine({ note: { id, standing }, t, mark, open }: Props): JSX.Element {
  return (
    <details class={`note-line ${standing}`} open={open} data-note={id}>
      <summary>
        {mark && `${mark} `}
        <span class="badge">{t(`standing.${standing}`)}</span> {t(`notes.${id}.title`)}
      </summary>
      <p>{t(`notes.${id}.text`)}</p>
    </details>
  );
}
