import type { JSX } from 'preact';
import type { Translator } from '../../../core/i18n/translator.ts';
import { Board } from '../../../ui/board/Board.tsx';
import { RollCard } from '../../../ui/board/RollCard.tsx';
import type { Ground } from '../../../ui/board/view.ts';
import { NoteLine } from '../../../ui/marks/NoteLine.tsx';
import type { StepView } from './view-steps.ts';

interface Props {
  t: Translator;
  ground: Ground;
  view: StepView;
}

/** One step of the printed line, with no controls. */
export const Still = ({ t, ground, view }: Props): JSX.Element => (
  <>
    <Board ground={ground} view={view.board} />
    <div>
      {view.entries.map((roll) => typeof roll !== 'string' && <RollCard {...{ t, roll }} />)}
      {view.notes.map((note) => (
        <NoteLine {...{ note, t }} />
      ))}
    </div>
  </>
);
