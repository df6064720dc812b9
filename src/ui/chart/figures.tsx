/** How a chart shows the standing of a figure. */
import type { ComponentChildren, JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import type { Note } from '../../core/tables/types.ts';

/** An empty box to write in. */
export const Blank = ({ t }: { t: Translator }): JSX.Element => (
  <span class="blank">
    <span class="visually-hidden">{t('standing.lost')}</span>
  </span>
);

interface MarkedProps {
  t: Translator;
  note: Note;
  /** A sheet's own, by note. */
  marks?: Record<string, string>;
}

export const Marked = ({ t, note: { id, standing }, marks }: MarkedProps): JSX.Element => (
  <sup class={standing}>
    <span aria-hidden="true">{marks?.[id] ?? '†'}</span>
    <span class="visually-hidden"> ({t(`standing.${standing}`)})</span>
  </sup>
);

export const Yours = ({ t, text }: { t: Translator; text: string }): JSX.Element => (
  <span class="yours">
    {text}
    <span class="visually-hidden"> ({t('chart.yours')})</span>
  </span>
);

export const Damaged = ({ t }: { t: Translator }): JSX.Element => (
  <span class="badge lost">{t('chart.damaged')}</span>
);

/** Lets a wide table scroll by itself, by keyboard too. */
export const Frame = (props: { label: string; children: ComponentChildren }): JSX.Element => (
  <div class="scroller chart-frame" tabIndex={0} role="group" aria-label={props.label}>
    {props.children}
  </div>
);
