/** A turn laid out in a row: a phase that is played for each side, or several times, is visited as often. */
import { cached } from '../../../core/maps.ts';
import { isDue } from './calendar.ts';
import type { Entry, Phase, Play, Role, Side, TurnRules, TurnStep } from './types.ts';

export interface Visit {
  phase: Phase;
  /** The phases round it and then itself, each with how often it has been played before. */
  path: { phase: Phase; round: number }[];
  /** Player turns begin with it. */
  opens?: boolean;
}

function layOut(phases: Phase[], sides: number, outer: Visit['path']): Visit[] {
  return phases.flatMap((phase) => {
    const length = phase.repeat === 'each-side' ? sides : Number(phase.repeat) || 1;
    const visits = Array.from({ length }, (_, round): Visit[] => {
      const path = [...outer, { phase, round }];
      return phase.phases[0] ? layOut(phase.phases, sides, path) : [{ phase, path }];
    }).flat();
    if (phase.repeat === 'each-side' && visits[0]) visits[0].opens = true;
    return visits;
  });
}

const laidOut = new WeakMap<Phase[], Visit[]>();

export const visitsOf = ({ phases, sides }: TurnRules): Visit[] =>
  cached(laidOut, phases, () => layOut(phases, sides, []));

export function visitIn(rules: TurnRules, { visit }: Play): Visit {
  const found = visitsOf(rules)[visit];
  if (!found) throw new RangeError(`The turn has no phase at place ${visit}.`);
  return found;
}

export const phaseIn = (rules: TurnRules, play: Play): Phase => visitIn(rules, play).phase;

/** Each phase once, with the outer ones before those inside them. */
export const allPhases = (phases: Phase[]): Phase[] =>
  phases.flatMap((phase) => [phase, ...allPhases(phase.phases)]);

export function nthStep({ id, steps }: Phase, at: number | undefined): TurnStep {
  const step = at === undefined ? undefined : steps[at];
  if (!step) throw new RangeError(`Phase ${id} has no step at place ${at}.`);
  return step;
}

export const stepFor = ({ steps }: Phase, role: Role): TurnStep | undefined =>
  steps.find((step) => step.role === role);

export const isLoop = (phase: Phase): boolean => stepFor(phase, 'activate') !== undefined;

/** Without one, a game has no formations. */
export const hasLoop = (rules: TurnRules): boolean =>
  visitsOf(rules).some(({ phase }) => isLoop(phase));

/** Who plays a step. */
export interface Cast {
  /** Whose player turn it is. */
  phasing?: Side;
  /** Who acts, if not all do. */
  sides?: Side[];
  /** How all do. */
  play?: Entry['play'];
  /** Who starts, if they take turns. */
  first: Side;
}

/** Nothing if the step is not played in this turn, or in this player turn. */
export function castOf(rules: TurnRules, play: Play, step: TurnStep): Cast | undefined {
  const all = [...Array(rules.sides).keys()];
  const cast: Cast = { first: play.first ?? 0 };
  let isRepeated = false;
  for (const { phase: entry, round } of [...visitIn(rules, play).path, { phase: step, round: 0 }]) {
    if (!isDue(rules, entry.timing, play)) return undefined;
    const { side, first } = entry;
    const isEach = 'repeat' in entry && entry.repeat === 'each-side';
    if (isEach) {
      isRepeated = true;
      cast.phasing = cast.first = ((first ?? play.lead) + round) % rules.sides;
      cast.sides = [cast.phasing];
    } else if (first !== undefined) cast.first = first;
    if (entry.play && !isEach) [cast.play, cast.sides] = [entry.play, undefined];
    if (side === 'other') cast.sides = all.filter((each) => each !== cast.phasing);
    else if (side !== undefined) {
      const leader = isRepeated ? play.lead : (play.first ?? 0);
      const named =
        typeof side === 'number' ? side : (leader + Number(side === 'second')) % rules.sides;
      if (isRepeated && named !== cast.phasing) return undefined;
      if (entry !== step) cast.phasing ??= named;
      cast.sides = [named];
    }
  }
  return cast;
}

/** The places of those of the present phase's steps that are played now. */
export const dueSteps = (rules: TurnRules, play: Play): number[] =>
  phaseIn(rules, play).steps.flatMap((step, at) => (castOf(rules, play, step) ? [at] : []));

/** The play as it would stand at each visit of this turn, if the initiative stayed where it is. */
export const turnAround = (rules: TurnRules, play: Play): Play[] =>
  visitsOf(rules).map((_, visit) => ({ ...play, visit }));
