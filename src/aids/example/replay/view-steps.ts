/**
 * A step as plain data, ready to draw. The build works out the printed line, so the rules reach
 * the browser only when the reader asks "what if".
 */
import { resultLabel } from '../../../core/tables/sentences/labels.ts';
import type { Note } from '../../../core/tables/types.ts';
import type { BoardView, RollView } from '../../../ui/board/view.ts';
import { tableNamed } from './combat.ts';
import { describeHappening } from './describe.ts';
import type { Scene } from './names.ts';
import { play, rollsOf, sameFrame } from './play.ts';
import type { Frame, Setting } from './types.ts';
import { viewBoard } from './view-board.ts';
import { notesOfRoll, viewRoll } from './view-rolls.ts';

export interface StepView extends Pick<Frame, 'waitsFor' | 'leftAt'> {
  board: BoardView;
  /** Rolls, and a sentence for anything else that happens. */
  entries: (RollView | string)[];
  notes: Note[];
  /** The step is not as printed, so its narration no longer holds. */
  differs?: boolean;
  /** Whether the printed story follows from the reader's dice. */
  sequel?: string;
}

function sequelOf(scene: Scene, frame: Frame, differs: boolean): string | undefined {
  const combats = rollsOf(frame).filter((roll) => roll.kind === 'combat');
  const other = combats.find(({ insteadOf }) => insteadOf !== undefined);
  if (other) {
    const table = tableNamed(scene, other.action.table);
    const result = resultLabel(scene.ofTable(table.id), table, other.insteadOf ?? '');
    return scene.t('replay.leaves', { result });
  }
  if (frame.leftAt !== undefined) return scene.t('replay.left');
  const isChanged = combats.some(({ dice, action }) => String(dice) !== String(action.dice));
  const isOpen = rollsOf(frame).some(({ asks }) => asks);
  return isChanged && !isOpen && differs ? scene.t('replay.follows') : undefined;
}

/** `own` are those that the step names. Its rolls may bring more. */
export function notesOfStep(
  setting: Setting & Pick<Scene, 'notes'>,
  frame: Frame,
  own: string[],
): Note[] {
  const ids = [...own, ...rollsOf(frame).flatMap((roll) => notesOfRoll(setting, roll))];
  return setting.notes.filter(({ id }) => ids.includes(id));
}

export function viewSteps(scene: Scene): StepView[] {
  const printed = play({ ...scene, changes: {} });
  return play(scene).map((frame, step) => {
    const { happenings, waitsFor, leftAt } = frame;
    const { notes: own = [], show } = scene.script.steps[step] ?? {};
    const isReached = waitsFor === undefined && (leftAt ?? step) === step;
    const differs = !sameFrame(frame, printed[step]);
    return {
      board: viewBoard(scene, frame, isReached ? show : undefined),
      entries: happenings.map((each) =>
        each.kind === 'shot' || each.kind === 'combat'
          ? viewRoll(scene, each)
          : describeHappening(scene, each),
      ),
      notes: notesOfStep(scene, frame, isReached ? own : []),
      differs: differs || undefined,
      sequel: sequelOf(scene, frame, differs),
      ...{ waitsFor, leftAt },
    };
  });
}

/** The position before any step. */
export const viewStart = (scene: Scene): StepView => ({
  board: viewBoard(scene, { counters: scene.script.start, happenings: [] }),
  entries: [],
  notes: [],
});
