/** Every change to a tracker is an action, which can be taken back and made again. It is all saved. */
import { isRecord, isTrackerSave, type TrackerSave } from '../../../ui/store/slots.ts';
import { isSetUpChoice, textOf, withText, type Game, type Typing } from './saved-game.ts';

const EARLIER_GAMES_KEPT = 20;

/** A choice in play, a field typed in, or a game that replaces this one. */
export type Action = { choice: string } | Typing | { game: Game };

export interface Save extends TrackerSave {
  game: Game;
  earlier: Game[];
  /** What Redo would do, the next one last. */
  undone?: Action[];
}

export const isSetUp = (action: Action): boolean =>
  'field' in action || ('choice' in action && isSetUpChoice(action.choice));

/** Typing on in one field is one action. */
function edit(game: Game, typing: Typing): Game {
  const { field } = typing;
  const { edits = [], log } = game;
  const last = edits.at(-1);
  const goesOn = last?.field === field && last.after === log.length;
  const was = goesOn ? last : { field, text: textOf(game, field), after: log.length };
  const before = goesOn ? edits.slice(0, -1) : edits;
  return { ...withText(game, typing), edits: was.text === typing.text ? before : [...before, was] };
}

export function act(save: Save, action: Action): Save {
  const { game, earlier } = save;
  if ('game' in action)
    return { game: action.game, earlier: [...earlier, game].slice(-EARLIER_GAMES_KEPT) };
  if ('choice' in action) return { game: { ...game, log: [...game.log, action.choice] }, earlier };
  return textOf(game, action.field) === action.text ? save : { game: edit(game, action), earlier };
}

export function undo(save: Save): Save {
  const { game, earlier, undone = [] } = save;
  const { log, edits = [] } = game;
  const back = (to: Game, action: Action, kept = earlier): Save => ({
    game: to,
    earlier: kept,
    undone: [...undone, action],
  });
  const [edited, choice, previous] = [edits.at(-1), log.at(-1), earlier.at(-1)];
  if (edited && edited.after >= log.length) {
    const { field } = edited;
    const restored = { ...withText(game, edited), edits: edits.slice(0, -1) };
    return back(restored, { field, text: textOf(game, field) });
  }
  if (choice !== undefined) return back({ ...game, log: log.slice(0, -1) }, { choice });
  return previous ? back(previous, { game }, earlier.slice(0, -1)) : save;
}

export function redo(save: Save): Save {
  const { undone = [] } = save;
  const action = undone.at(-1);
  return action ? { ...act(save, action), undone: undone.slice(0, -1) } : save;
}

const isListOf = (list: unknown, isItem: (item: unknown) => boolean): boolean =>
  list === undefined || (Array.isArray(list) && list.every(isItem));

const isTyping = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) &&
  typeof value.text === 'string' &&
  /^(turns=\d{0,9}$|(side:\d|formation:[01]:\d{1,3})=)/.test(`${value.field}=${value.text}`);

const isNumeral = (value: unknown): boolean =>
  Number.isInteger(value) && Number(value) > 0 && Number(value) < 1000;

const isSound = ({ edits, sides }: Game): boolean =>
  isListOf(edits, (each) => isTyping(each) && Number.isInteger(each.after)) &&
  sides.every(({ numbers }) => isListOf(numbers, isNumeral));

const isAction = (value: unknown): boolean =>
  isRecord(value) &&
  ('game' in value
    ? isTrackerSave({ game: value.game, earlier: [] }) && isSound(value.game as Game)
    : 'choice' in value
      ? typeof value.choice === 'string'
      : isTyping(value));

/** The store checks only what every tracker has. If the rest is damaged, the games open without it. */
export function readSave(save: Save): Save {
  const { game, earlier, undone } = save;
  if ([game, ...earlier].every(isSound) && isListOf(undone, isAction)) return save;
  const bare = ({ sides, turns, log }: Game): Game => ({
    sides: sides.map((side) => ({ ...side, numbers: undefined })),
    turns,
    log,
  });
  return { game: bare(game), earlier: earlier.map(bare) };
}
