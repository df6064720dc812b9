import type { Words } from '../../i18n/translator.ts';
import type { Phase } from '../../rules/sequence/types.ts';
import type { TrackerGame } from '../../store/tracker-slot.ts';

export interface ExampleKit {
  /** The whole example, as a game played to its last moment. */
  game: TrackerGame;
  /** `played` is how much of the log leads up to the moment. */
  moments: { id: string; played: number }[];
}

/** What a page hands to the tracker. */
export interface TrackerKit {
  game: string;
  phases: Phase[];
  /** How many each side has before anything is saved. */
  formations: number;
  example?: ExampleKit;
  words: Words;
  /** The address of the page that holds the steps. */
  rules: string;
}
