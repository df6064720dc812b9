import type { Note } from '../../core/tables/types.ts';

/** One step of a guided example's reasoning. */
export interface Beat {
  text: string;
  /** The result, which is set off before the text. */
  verdict?: string;
  notes?: Note[];
}

export const beatAnchors = (example: string, beats: Beat[]): string[] =>
  beats.map((_, at) => `${example}-step-${at + 1}`);
