import type { Play, Readiness, Side } from './types.ts';

export const SIDES = [0, 1] as const;
export const MOST_FORMATIONS = 20;

export const other = (side: Side): Side => (side === 0 ? 1 : 0);

export const formationsThatAre = (play: Play, side: Side, ...wanted: Readiness[]): number[] =>
  play.formations[side].flatMap((readiness, at) => (wanted.includes(readiness) ? [at] : []));

/** The formations that have still to act this turn. */
export const leftOf = (play: Play, side: Side): number[] =>
  formationsThatAre(play, side, 'free', 'pending');

export const presentOf = (play: Play, side: Side): number[] =>
  formationsThatAre(play, side, 'free', 'pending', 'done');

export function mark(play: Play, side: Side, formation: number, readiness: Readiness): Play {
  const formations: Play['formations'] = [[...play.formations[0]], [...play.formations[1]]];
  formations[side][formation] = readiness;
  return { ...play, formations };
}

/** Whether a formation is in the middle of its activation or its reaction. */
export const isBusy = ({ stage, active }: Play, side: Side, formation: number): boolean =>
  side === active
    ? 'formation' in stage && stage.formation === formation
    : 'reactor' in stage && stage.reactor === formation;
