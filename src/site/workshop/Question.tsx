import type { ComponentChildren, JSX } from 'preact';
import type { Translator } from '../../core/i18n/translator.ts';
import { LIMITS, megabytes, type Choice } from '../../core/importer/types.ts';
import { OWN_LIMITS } from '../../core/workshop/format.ts';
import { Button } from '../../ui/controls/Button.tsx';
import type { Reading } from './use-reading.ts';

/** What the messages about size say. */
export const SIZES = {
  ...OWN_LIMITS,
  file: megabytes(LIMITS.workbook),
  pasted: megabytes(LIMITS.text),
};

interface QuestionProps {
  about: string;
  text: string;
  /** Nothing goes on until it is answered. */
  stops?: boolean;
  children?: ComponentChildren;
}

export const Question = ({ about, text, stops, children }: QuestionProps): JSX.Element => (
  <div class="question doubtful" data-ask={about}>
    <p role={stops ? 'alert' : undefined}>{text}</p>
    <div class="actions">{children}</div>
  </div>
);

function labelOf(
  t: Translator,
  { options = {}, name, text, isAsShown }: Choice,
  nth: number,
): string {
  if (isAsShown) return t('workshop.choices.asShown');
  if (text !== undefined)
    return text
      ? t('workshop.choices.write', { text: text.replace('\n', '/') })
      : t('workshop.choices.clear');
  const [[option, value] = []] = Object.entries(options);
  if (name !== undefined) return name || `${t('workshop.words.chart')} ${nth}`;
  return t(
    `workshop.choices.${option === 'rows' || option === 'columns' ? 'kind' : option}${option === 'range' || option === 'twoLines' ? '' : `.${value}`}`,
  );
}

interface AskedProps extends Pick<QuestionProps, 'stops' | 'children'> {
  t: Translator;
  ask: NonNullable<Reading['doubt']>;
  onChoose: Reading['choose'];
}

/** One of the importer's doubts, with a button for each of its answers. */
export function Asked({ t, ask, onChoose, stops, children }: AskedProps): JSX.Element {
  const { about, cell, choices = [] } = ask;
  const text = (cell?.text ?? '').replaceAll('\n', ' ').slice(0, 60);
  return (
    <Question
      about={about}
      stops={stops}
      text={t(`workshop.asks.${about}`, { ...SIZES, cell: text })}
    >
      {stops && cell && about !== 'spaces' && (
        <Button
          kind={choices[1] ? '' : 'primary'}
          data-correct
          onClick={() => document.querySelector<HTMLElement>('.doubted button')?.click()}
        >
          {t('workshop.choices.correct')}
        </Button>
      )}
      {choices.map((choice, at) => (
        <Button onClick={() => onChoose(choice, cell)}>{labelOf(t, choice, at + 1)}</Button>
      ))}
      {children}
    </Question>
  );
}
