/** A saved tracker, and what can be typed into it. All changes are pure. */
import type { TrackerGame, TrackerSide } from '../../../ui/store/slots.ts';
import { MOST_FORMATIONS } from '../play/formations.ts';
import { replayLog } from '../play/play.ts';
import type { Phase, Setup, Side } from '../play/types.ts';

export interface Army extends TrackerSide {
  /** The numbers in the default names of `formations`, where they are not 1, 2, 3… */
  numbers?: number[];
}

export type Field = 'turns' | `side:${Side}` | `formation:${Side}:${number}`;

export interface Typing {
  field: Field;
  text: string;
}

export interface Game extends TrackerGame {
  sides: [Army, Army];
  /** What each edited field held before, and how long the log was then. Oldest first. */
  edits?: (Typing & { after: number })[];
}

export function blankGame(formations: number): Game {
  const side = { name: '', formations: Array<string>(formations).fill('') };
  return { sides: [side, side], log: [] };
}

export const setupOf = (phases: Phase[], { sides, turns }: TrackerGame): Setup => ({
  phases,
  formations: [sides[0].formations.length, sides[1].formations.length],
  turns,
});

export const typedName = ({ formations, joined = [] }: Army, formation: number): string =>
  [...formations, ...joined][formation] ?? '';

export const numberOf = ({ numbers = [] }: Army, formation: number): number =>
  numbers[formation] ?? (numbers.at(-1) ?? 0) + formation - numbers.length + 1;

/** The side and the formation that a field or a change of roster names. */
export function placeOf(word: string): [side: Side, formation?: number] {
  const [side, formation] = word.split(':').slice(1).map(Number);
  return [side as Side, formation];
}

export function textOf(game: Game, field: Field): string {
  if (field === 'turns') return String(game.turns ?? '');
  const [side, formation] = placeOf(field);
  return formation === undefined ? game.sides[side].name : typedName(game.sides[side], formation);
}

function withName(army: Army, at: number, name: string): Army {
  const starting = army.formations.length;
  const length = Math.max(at + 1, starting + (army.joined?.length ?? 0));
  const names = Array.from({ length }, (_, each) => (each === at ? name : typedName(army, each)));
  return { ...army, formations: names.slice(0, starting), joined: names.slice(starting) };
}

export function withText(game: Game, { field, text }: Typing): Game {
  if (field === 'turns') return { ...game, turns: Number(text) || undefined };
  const [side, formation] = placeOf(field);
  const sides: Game['sides'] = [...game.sides];
  const army = sides[side];
  sides[side] = formation === undefined ? { ...army, name: text } : withName(army, formation, text);
  return { ...game, sides };
}

/** A game cannot be made shorter than the turn of its last choice. */
export const fewestTurns = (phases: Phase[], game: Game): number =>
  replayLog(setupOf(phases, game), game.log.slice(0, -1)).play.turn;

export const isRoster = (choice: string): boolean => /^(join|leave):[01]\b/.test(choice);

/** How many of the log's choices only shaped the armies, before play began. */
export function mustered({ log }: Game): number {
  const first = log.findIndex((choice) => !isRoster(choice));
  return first < 0 ? log.length : first;
}

/** The same players start again, with every formation that took part, under the name that it had. */
export function rematch(phases: Phase[], game: Game): Game {
  const setup = setupOf(phases, game);
  const opening = replayLog(setup, game.log.slice(0, mustered(game))).play;
  const { play } = replayLog(setup, game.log);
  function armyOf(side: Side): Army {
    const army = game.sides[side];
    const places = [...play.formations[side].keys()]
      .filter((at) => opening.formations[side][at] !== 'gone')
      .slice(0, MOST_FORMATIONS);
    const numbers = places.map((at) => numberOf(army, at));
    return {
      name: army.name,
      formations: places.map((at) => typedName(army, at)),
      ...(numbers.at(-1) !== numbers.length && { numbers }),
    };
  }
  return { sides: [armyOf(0), armyOf(1)], turns: game.turns, log: [] };
}

/** As much of a game as still replays. */
export function salvage(phases: Phase[], game: Game): Game {
  const { played } = replayLog(setupOf(phases, game), game.log);
  return { ...game, log: game.log.slice(0, played), edits: undefined };
}
