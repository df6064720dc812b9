/** What `<Steps>` puts on a page, which search and the marks have to know too. */
import type { Note } from '../../../core/tables/types.ts';
import type { Entry, Phase } from '../play/types.ts';
import { isOwnStep, phasesNamed, type Sequence } from '../sequence.ts';

export interface Section {
  entry: Entry;
  /** The step, where a phase is its own only one. */
  worded: Entry;
  /** Missing for the phase that was asked for, which has the author's heading. */
  anchor?: string;
  depth: number;
  notes: Note[];
}

export function sectionsOf(sequence: Sequence, name?: string): Section[] {
  const anchorOf = (entry: Entry): string | undefined => sequence.origins.get(entry)?.anchor;
  function ofPhase(phase: Phase, depth: number): Section[] {
    const [only] = isOwnStep(phase) ? phase.steps : [];
    return [
      {
        entry: phase,
        worded: only ?? phase,
        anchor: name && depth === 2 ? undefined : anchorOf(phase),
        depth,
        notes: only?.notes ?? [],
      },
      ...phase.phases.flatMap((inner) => ofPhase(inner, depth + 1)),
      ...(only ? [] : phase.steps).map((step) => ({
        entry: step,
        worded: step,
        anchor: anchorOf(step),
        depth: depth + 1,
        notes: step.notes,
      })),
    ];
  }
  return phasesNamed(sequence, name).flatMap((phase) => ofPhase(phase, 2));
}

/** Under the author's own heading, the author's text says how the sides share the phase. */
export const isPlain = ({ entry, anchor }: Section): boolean =>
  !anchor && !entry.timing && entry.side === undefined && !('repeat' in entry && entry.repeat);
