import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { createTranslator, type Words } from '../../../core/i18n/translator.ts';
import { Stepper } from '../../../ui/stepper/Stepper.tsx';
import { useStep } from '../../../ui/stepper/use-step.ts';

interface Props {
  moments: { id: string; announcement: string }[];
  words: Words;
  /** The page's own markup, in which `data-moment` ties an element to its moment. */
  pictures?: ComponentChildren;
  children?: ComponentChildren;
}

/** Shows the moments of an example turn one at a time. */
export function TurnStepper({ moments, words, pictures, children }: Props): JSX.Element {
  const t = createTranslator(words);
  const position = useStep(moments.map(({ id }) => id));
  const { at, root } = position;
  const { id, announcement = '' } = moments[at] ?? {};

  useLayoutEffect(() => {
    for (const part of root.current?.querySelectorAll<HTMLElement>('[data-moment]') ?? [])
      part.classList.toggle('current', part.dataset.moment === id);
  }, [id, root]);

  return (
    <Stepper
      {...{ t, position, announcement }}
      label={t('turnExample.label')}
      count={moments.length}
      above={pictures}
    >
      {children}
    </Stepper>
  );
}
