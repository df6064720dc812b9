import { useLayoutEffect, useState } from 'preact/hooks';
import type { Words } from '../../../core/i18n/translator.ts';
import type { Fields } from '../../../core/tables/types.ts';
import { parseQuery } from '../../../core/query.ts';
import { writeQuery } from '../../../ui/address.ts';
import type { TrackerGame } from '../../../ui/store/slots.ts';
import { updateSlot } from '../../../ui/store/store.ts';
import { useSlot } from '../../../ui/store/use-slot.ts';
import { replayLog } from '../play/play.ts';
import { followed, type Followers } from './followers.ts';
import { readSave, type Save } from './history.ts';
import { blankGame, setupOf } from './saved-game.ts';
import type { Cited } from './CurrentStep.tsx';
import type { Worded } from './view.ts';

export interface PlayedExample {
  /** The whole example, as a game played to its last moment. */
  game: TrackerGame;
  /** `played` is how much of the log leads up to the moment. */
  moments: { id: string; played: number }[];
}

/** What a page hands to the tracker. */
export interface TrackerProps extends Worded {
  game: string;
  followers: Followers;
  /** How many each side has before anything is saved. */
  formations: number;
  example?: PlayedExample;
  words: Words;
  /** The address of the game's home page. */
  home: string;
  /** By step: the rules that its text cites. */
  cited: Record<string, Cited[]>;
}

interface Saving {
  save: Save;
  update: (change: (save: Save) => Save) => void;
  /** Call it on the way to a resolver, which a player may open before any other tap. */
  leave: () => void;
  ready: boolean;
  /** The example is being played. It lives in the address, so the saved game is left alone. */
  trial: boolean;
}

/** Opens a log in the address, which could not otherwise hold an empty one. */
const START = 'start';

function trialOf({ example, rules }: TrackerProps, query: Fields): Save | undefined {
  const moment = example?.moments.find(({ id }) => id === query.example);
  if (!example || !moment) return undefined;
  const { game } = example;
  const own = query.log?.split(',').slice(1);
  const replays = own && replayLog(setupOf(rules, game), own).played === own.length;
  return { game: { ...game, log: replays ? own : game.log.slice(0, moment.played) }, earlier: [] };
}

export function useSave(props: TrackerProps): Saving {
  const [stored, store, ready] = useSlot(props.game, 'tracker');
  const [trial, setTrial] = useState<Save>();
  useLayoutEffect(() => setTrial(trialOf(props, parseQuery(location.search))), []);

  const opened = (save?: Save): Save =>
    save ? readSave(save) : { game: blankGame(props.rules, props.formations), earlier: [] };
  /** Brings the game's date, turn and side to where the tracker stands. */
  function lead(before: Save, { game }: Save): void {
    const { rules, followers } = props;
    if (!Object.values(followers).flat()[0]) return;
    const setup = setupOf(rules, game);
    const { play, played } = replayLog(setup, game.log);
    const was = replayLog(setupOf(rules, before.game), before.game.log).play;
    if (played === game.log.length)
      updateSlot(props.game, 'settings', (old) =>
        followed(old, followers, setup, play, was.turn !== play.turn),
      );
  }
  function update(change: (save: Save) => Save): void {
    if (!trial) {
      let [before, after] = [opened(stored), opened(stored)];
      store((old) => (after = change((before = opened(old)))));
      return lead(before, after);
    }
    const next = change(trial);
    setTrial(next);
    writeQuery({ ...parseQuery(location.search), log: [START, ...next.game.log].join() });
  }
  const save = trial ?? opened(stored);
  const leave = (): void => (trial ? undefined : lead(save, save));
  return { save, update, leave, ready, trial: trial !== undefined };
}
