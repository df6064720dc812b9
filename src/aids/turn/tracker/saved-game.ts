/** Changes to a saved tracker. All are pure. */
import type { TrackerGame, TrackerSave, TrackerSide } from '../../../ui/store/slots.ts';
import { presentOf } from '../play/formations.ts';
import { replayLog } from '../play/play.ts';
import type { Phase, Setup, Side } from '../play/types.ts';

const EARLIER_GAMES_KEPT = 20;

export function blankSave(formations: number): TrackerSave {
  const side = { name: '', formations: Array<string>(formations).fill('') };
  return { game: { sides: [side, side], log: [] }, earlier: [] };
}

export const typedName = ({ formations, joined = [] }: TrackerSide, formation: number): string =>
  [...formations, ...joined][formation] ?? '';

export const withGame = (save: TrackerSave, change: Partial<TrackerGame>): TrackerSave => ({
  ...save,
  game: { ...save.game, ...change },
});

function withSide(save: TrackerSave, side: Side, change: Partial<TrackerSide>): TrackerSave {
  const sides: TrackerGame['sides'] = [...save.game.sides];
  sides[side] = { ...sides[side], ...change };
  return withGame(save, { sides });
}

export const nameSide = (save: TrackerSave, side: Side, name: string): TrackerSave =>
  withSide(save, side, { name });

export function nameFormation(
  save: TrackerSave,
  side: Side,
  at: number,
  name: string,
): TrackerSave {
  const own = save.game.sides[side];
  const starting = own.formations.length;
  const length = Math.max(at + 1, starting + (own.joined?.length ?? 0));
  const names = Array.from({ length }, (_, each) => (each === at ? name : typedName(own, each)));
  return withSide(save, side, {
    formations: names.slice(0, starting),
    joined: names.slice(starting),
  });
}

/** A choice made on a screen that another tab has since left behind changes nothing. */
export const record = (save: TrackerSave, seen: string[], choice: string): TrackerSave =>
  save.game.log.join() === seen.join() ? withGame(save, { log: [...seen, choice] }) : save;

export const canUndo = ({ game, earlier }: TrackerSave): boolean =>
  game.log.length > 0 || earlier.length > 0;

export function undo(save: TrackerSave): TrackerSave {
  const { game, earlier } = save;
  if (game.log.length > 0) return withGame(save, { log: game.log.slice(0, -1) });
  const previous = earlier.at(-1);
  return previous ? { game: previous, earlier: earlier.slice(0, -1) } : save;
}

const replaceGame = ({ game, earlier }: TrackerSave, next: TrackerGame): TrackerSave => ({
  game: next,
  earlier: [...earlier, game].slice(-EARLIER_GAMES_KEPT),
});

/** Starts again with the armies as they now stand. */
export function newGame(save: TrackerSave, phases: Phase[]): TrackerSave {
  const { game } = save;
  if (game.log.length === 0) return save;
  const { play } = replayLog(setupOf(phases, game), game.log);
  const armyOf = (side: Side): TrackerSide => ({
    name: game.sides[side].name,
    formations: presentOf(play, side).map((at) => typedName(game.sides[side], at)),
  });
  return replaceGame(save, { ...game, sides: [armyOf(0), armyOf(1)], log: [] });
}

/** Goes on from as much of the log as still replays, and keeps the whole among the earlier games. */
export function salvage(save: TrackerSave, phases: Phase[]): TrackerSave {
  const { game } = save;
  const { played } = replayLog(setupOf(phases, game), game.log);
  return replaceGame(save, { ...game, log: game.log.slice(0, played) });
}

export const setupOf = (phases: Phase[], { sides, turns }: TrackerGame): Setup => ({
  phases,
  formations: [sides[0].formations.length, sides[1].formations.length],
  turns,
});
