/** The inputs of the game's state that follow the tracker, so that resolvers and charts do. */
import type { Texts } from '../../../core/play/types.ts';
import { dateOf, tellsMonths } from '../play/calendar.ts';
import { promptOf, turnOf } from '../play/play.ts';
import type { Play, Setup, TurnRules } from '../play/types.ts';
import { castOf } from '../play/visits.ts';

export interface Followers {
  date?: string;
  counter?: string;
  /** With the text that stands for each side. An input's first option is saved as nothing. */
  side?: [id: string, texts: string[]];
  /** Those that a new turn puts back to their defaults. */
  perTurn: string[];
}

export function monthOf(
  { calendar }: TurnRules,
  play: Pick<Play, 'scenario' | 'turn'>,
): string | undefined {
  const date = tellsMonths(calendar) ? dateOf(calendar, play).from.toISOString() : '';
  return /^\d{4}-\d\d/.exec(date)?.[0];
}

/** The settings as they should be at this point of play. They are the same object if nothing changes. */
export function followed(
  settings: Texts,
  { date, counter, side, perTurn }: Followers,
  setup: Setup,
  play: Play,
  isNewTurn: boolean,
): Texts {
  const turn = turnOf(setup, play);
  const prompt = promptOf(setup, play);
  const acting = prompt && (prompt.side ?? castOf(setup, play, prompt.step)?.phasing);
  const wanted: [id: string | undefined, text: string | undefined][] = [
    ...(isNewTurn ? perTurn : []).map((id): [string, string] => [id, '']),
    [date, monthOf(setup, { ...play, turn })],
    [counter, String(turn)],
    [side?.[0], side?.[1][acting ?? -1]],
  ];
  return wanted.reduce(
    (all, [id, text]) =>
      !id || text === undefined || (all[id] ?? '') === text ? all : { ...all, [id]: text },
    settings,
  );
}
