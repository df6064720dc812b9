import type { Play, Readiness, Side } from './types.ts';

/** Those of a loop, which is always between two. */
export const SIDES: Side[] = [0, 1];
export const MOST_FORMATIONS = 20;

export const other = (side: Side): Side => (side === 0 ? 1 : 0);

export const formationsOf = ({ formations }: Play, side: Side): Readiness[] =>
  formations[side] ?? [];

export const formationsThatAre = (play: Play, side: Side, ...wanted: Readiness[]): number[] =>
  formationsOf(play, side).flatMap((readiness, at) => (wanted.includes(readiness) ? [at] : []));

/** The formations that have still to act this turn. */
export const leftOf = (play: Play, side: Side): number[] =>
  formationsThatAre(play, side, 'free', 'pending');

export const presentOf = (play: Play, side: Side): number[] =>
  formationsThatAre(play, side, 'free', 'pending', 'done');

export function mark(play: Play, side: Side, formation: number, readiness: Readiness): Play {
  const own = [...formationsOf(play, side)];
  own[formation] = readiness;
  return { ...play, formations: play.formations.map((each, at) => (at === side ? own : each)) };
}

/** Whether a formation is in the middle of its activation or its reaction. */
export const isBusy = ({ stage, active }: Play, side: Side, formation: number): boolean =>
  side === active
    ? 'formation' in stage && stage.formation === formation
    : 'reactor' in stage && stage.reactor === formation;
