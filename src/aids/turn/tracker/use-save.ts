import { useLayoutEffect, useState } from 'preact/hooks';
import type { Words } from '../../../core/i18n/translator.ts';
import type { Fields } from '../../../core/tables/types.ts';
import { parseQuery } from '../../../core/query.ts';
import { writeQuery } from '../../../ui/address.ts';
import type { TrackerGame } from '../../../ui/store/slots.ts';
import { useSlot } from '../../../ui/store/use-slot.ts';
import { replayLog } from '../play/play.ts';
import type { Phase } from '../play/types.ts';
import { readSave, type Save } from './history.ts';
import { blankGame, setupOf } from './saved-game.ts';

export interface PlayedExample {
  /** The whole example, as a game played to its last moment. */
  game: TrackerGame;
  /** `played` is how much of the log leads up to the moment. */
  moments: { id: string; played: number }[];
}

/** What a page hands to the tracker. */
export interface TrackerProps {
  game: string;
  phases: Phase[];
  /** How many each side has before anything is saved. */
  formations: number;
  example?: PlayedExample;
  words: Words;
  /** The address of the page that holds the steps. */
  rules: string;
}

interface Saving {
  save: Save;
  update: (change: (save: Save) => Save) => void;
  ready: boolean;
  /** The example is being played. It lives in the address, so the saved game is left alone. */
  trial: boolean;
}

/** Opens a log in the address, which could not otherwise hold an empty one. */
const START = 'start';

function trialOf({ example, phases }: TrackerProps, query: Fields): Save | undefined {
  const moment = example?.moments.find(({ id }) => id === query.example);
  if (!example || !moment) return undefined;
  const { game } = example;
  const own = query.log?.split(',').slice(1);
  const replays = own && replayLog(setupOf(phases, game), own).played === own.length;
  return { game: { ...game, log: replays ? own : game.log.slice(0, moment.played) }, earlier: [] };
}

export function useSave(props: TrackerProps): Saving {
  const [stored, store, ready] = useSlot(props.game, 'tracker');
  const [trial, setTrial] = useState<Save>();
  useLayoutEffect(() => setTrial(trialOf(props, parseQuery(location.search))), []);

  const opened = (save?: Save): Save =>
    save ? readSave(save) : { game: blankGame(props.formations), earlier: [] };
  function update(change: (save: Save) => Save): void {
    if (!trial) return store((old) => change(opened(old)));
    const next = change(trial);
    setTrial(next);
    writeQuery({ ...parseQuery(location.search), log: [START, ...next.game.log].join() });
  }
  return { save: trial ?? opened(stored), update, ready, trial: trial !== undefined };
}
