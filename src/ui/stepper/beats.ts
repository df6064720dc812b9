import type { Passage } from '../../core/book/aid.ts';
import type { Note } from '../../core/tables/types.ts';

/** One step of a guided example's reasoning. */
export interface Beat {
  text: string;
  /** The result, which is set off before the text. */
  verdict?: string;
  notes?: Note[];
}

export const passageOfBeat = ({ verdict, text }: Beat): Passage => ({
  text: verdict ? `${verdict} ${text}` : text,
});

export const beatAnchors = (example: string, beats: Beat[]): string[] =>
  beats.map((_, at) => `${example}-step-${at + 1}`);
