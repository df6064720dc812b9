import { useLayoutEffect, useState } from 'preact/hooks';
import { replayLog } from '../../rules/sequence/play.ts';
import { setupOf, type TrackerSave } from '../../store/tracker-slot.ts';
import { parseQuery, writeQuery, type Fields } from '../query.ts';
import { useSlot } from '../storage/use-slot.ts';
import type { TrackerKit } from './kit.ts';
import { blankSave } from './saved-game.ts';

export type Update = (change: (save: TrackerSave) => TrackerSave) => void;

interface Saving {
  save: TrackerSave;
  update: Update;
  ready: boolean;
  /** The example is being played. It lives in the address, so the saved game is left alone. */
  trial: boolean;
}

/** Opens a log in the address, which could not otherwise hold an empty one. */
const START = 'start';

function trialOf({ example, phases }: TrackerKit, query: Fields): TrackerSave | undefined {
  const moment = example?.moments.find(({ id }) => id === query.example);
  if (!example || !moment) return undefined;
  const { game } = example;
  const own = query.log?.split(',').slice(1);
  const replays = own && replayLog(setupOf(phases, game), own).played === own.length;
  return { game: { ...game, log: replays ? own : game.log.slice(0, moment.played) }, earlier: [] };
}

export function useSave(kit: TrackerKit): Saving {
  const [stored, store, ready] = useSlot(kit.game, 'tracker');
  const [query, setQuery] = useState<Fields>({});
  useLayoutEffect(() => setQuery(parseQuery(location.search)), []);

  const trial = trialOf(kit, query);
  const blank = blankSave(kit.formations);
  const update: Update = (change) => {
    if (!trial) return store((old) => change(old ?? blank));
    const next = { ...query, log: [START, ...change(trial).game.log].join() };
    setQuery(next);
    writeQuery(next);
  };
  return { save: trial ?? stored ?? blank, update, ready, trial: trial !== undefined };
}
