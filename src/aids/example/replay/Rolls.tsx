import type { JSX } from 'preact';
import type { Translator } from '../../../core/i18n/translator.ts';
import { RollCard } from '../../../ui/board/RollCard.tsx';
import { NoteLine } from '../../../ui/marks/NoteLine.tsx';
import type { StepView } from './view-steps.ts';

/** The rolls and notes of one step of the printed line, with no controls. */
export const Rolls = ({ t, view }: { t: Translator; view: StepView }): JSX.Element => (
  <>
    {view.entries.map((roll) => typeof roll !== 'string' && <RollCard {...{ t, roll }} />)}
    {view.notes.map((note) => (
      <NoteLine {...{ note, t }} />
    ))}
  </>
);
