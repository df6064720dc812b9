/** A saved tracker, and what can be typed into it. All changes are pure. */
import type { TrackerGame, TrackerSide } from '../../../ui/store/slots.ts';
import { formationsOf, MOST_FORMATIONS } from '../play/formations.ts';
import { lastTurnOf, replayLog } from '../play/play.ts';
import type { Setup, Side, TurnRules } from '../play/types.ts';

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
  sides: Army[];
  /** What each edited field held before, and how long the log was then. Oldest first. */
  edits?: (Typing & { after: number })[];
}

const blankArmy = (formations: number): Army => ({
  name: '',
  formations: Array<string>(formations).fill(''),
});

export const blankGame = ({ sides }: TurnRules, formations: number): Game => ({
  sides: Array<Army>(sides).fill(blankArmy(formations)),
  log: [],
});

/** The author may have added a side since the game was saved. */
export const armyOf = ({ sides }: Game, side: Side): Army => sides[side] ?? blankArmy(1);

export const setupOf = (rules: TurnRules, game: TrackerGame): Setup => ({
  ...rules,
  formations: Array.from(
    { length: rules.sides },
    (_, side) => armyOf(game, side).formations.length,
  ),
  turns: game.turns,
});

export const typedName = ({ formations, joined = [] }: Army, formation: number): string =>
  [...formations, ...joined][formation] ?? '';

export const numberOf = ({ numbers = [] }: Army, formation: number): number =>
  numbers[formation] ?? (numbers.at(-1) ?? 0) + formation - numbers.length + 1;

/** The side and the formation that a field or a change of roster names. */
export function placeOf(word: string): [side: Side, formation?: number] {
  const [side, formation] = word.split(':').slice(1).map(Number);
  return [side ?? 0, formation];
}

export function textOf(game: Game, field: Field): string {
  if (field === 'turns') return String(game.turns ?? '');
  const [side, formation] = placeOf(field);
  const army = armyOf(game, side);
  return formation === undefined ? army.name : typedName(army, formation);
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
  const sides = Array.from({ length: Math.max(game.sides.length, side + 1) }, (_, at) =>
    armyOf(game, at),
  );
  const army = armyOf(game, side);
  sides[side] = formation === undefined ? { ...army, name: text } : withName(army, formation, text);
  return { ...game, sides };
}

/** A game cannot be made shorter than any turn in which a choice was made. */
export function fewestTurns(rules: TurnRules, game: Game): number {
  const setup = setupOf(rules, game);
  const { play } = replayLog(
    setup,
    game.log.slice(0, isSetUpChoice(game.log.at(-1)) ? undefined : -1),
  );
  return Math.min(play.furthest, lastTurnOf(setup, play) ?? Infinity);
}

/** It shapes the game, and answers no step. */
export const isSetUpChoice = (choice = ''): boolean => /^(join|leave|scenario|turn):/.test(choice);

/** How many of the log's choices only set the game up, before play began. */
export function mustered({ log }: Game): number {
  const first = log.findIndex((choice) => !isSetUpChoice(choice));
  return first < 0 ? log.length : first;
}

/** The same players start the same scenario again, with every formation that took part, under the name that it had. */
export function rematch(rules: TurnRules, game: Game): Game {
  const setup = setupOf(rules, game);
  const opening = replayLog(setup, game.log.slice(0, mustered(game))).play;
  const { play } = replayLog(setup, game.log);
  function again(side: Side): Army {
    const army = armyOf(game, side);
    const places = [...formationsOf(play, side).keys()]
      .filter((at) => formationsOf(opening, side)[at] !== 'gone')
      .slice(0, MOST_FORMATIONS);
    const numbers = places.map((at) => numberOf(army, at));
    return {
      name: army.name,
      formations: places.map((at) => typedName(army, at)),
      ...(numbers.at(-1) !== numbers.length && { numbers }),
    };
  }
  return {
    sides: play.formations.map((_, side) => again(side)),
    // Another scenario may be picked, which has a length of its own.
    turns: rules.scenarios[1] ? undefined : game.turns,
    log: play.scenario === rules.scenarios[0] ? [] : [`scenario:${play.scenario.id}`],
  };
}

/** As much of a game as still replays. */
export function salvage(rules: TurnRules, game: Game): Game {
  const { played } = replayLog(setupOf(rules, game), game.log);
  return { ...game, log: game.log.slice(0, played), edits: undefined };
}
