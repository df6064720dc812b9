/** One of the player's games in the store: each edit is checked, saved at once, and can be undone. */
import { useMemo, useRef, useState } from 'preact/hooks';
import { ChartError } from '../../core/importer/types.ts';
import { buildGame, type Built } from '../../core/workshop/build.ts';
import {
  OWN_FORMAT,
  readOwnGame,
  type OwnChart,
  type OwnGame,
  type Refused,
} from '../../core/workshop/format.ts';
import type { OwnWords } from '../../core/workshop/words.ts';
import { tabMemory } from '../../ui/play/tab-memory.ts';
import type { Games } from '../../ui/store/format.ts';
import { ownGames } from '../../ui/store/own-games.ts';
import { own } from '../../ui/store/slots.ts';
import { keepCopy, store } from '../../ui/store/store.ts';
import { useStored } from '../../ui/store/use-slot.ts';

type Slots = Games[string];

/** The slots that an edit changed. `what` names it, under `workshop.edits`. */
interface Step {
  what: string;
  before: Slots;
  after: Slots;
}

type Past = Record<'done' | 'undone', Step[]>;

/** Edits of one `run`, such as keystrokes in a box, are undone together. It gives why it was refused. */
export type Change<Thing> = (
  what: string,
  next: (old: Thing) => Thing,
  run?: string,
) => Refused['refused'] | undefined;

export interface Edits {
  id: string;
  /** Nothing until the first chart, or once the game is deleted. */
  opened?: Built | Refused;
  change: Change<OwnGame>;
  remove: () => void;
  undo?: () => void;
  redo?: () => void;
  /** The keys of what has just been undone or redone. */
  said?: [verb: string, what: string];
}

const DEPTH = 100;
export const memory = tabMemory(() => sessionStorage, `${store.shelf.prefix}tab:workshop:`);

export function openGame(data: unknown, id: string, words: OwnWords): Built | Refused {
  const game = readOwnGame(data);
  return 'refused' in game ? game : buildGame(game, id, words);
}

/** A number follows a name that one of the player's games has already. */
export function freeName(wanted: string): string {
  const taken = ownGames(store.games()).map(({ name }) => name);
  let name = wanted;
  for (let copy = 2; taken.includes(name); copy++) name = `${wanted.slice(0, 75)} ${copy}`;
  return name;
}

/** No log entry of a chart that is gone may come to stand for a new one. */
export function freeChartId(id: string, { charts }: OwnGame): string {
  const logged = own(store.games(), id)?.log?.map(({ table }) => table) ?? [];
  const numbers = [...new Set([...charts.map((chart) => chart.id), ...logged])].map(
    (each) => Number(each.replace('chart-', '')) || 0,
  );
  return `chart-${Math.max(0, ...numbers) + 1}`;
}

export const changeOfChart =
  <Chart extends OwnChart>(change: Change<OwnGame>, { id }: Chart): Change<Chart> =>
  (what, next, run) =>
    change(
      what,
      (game) => ({
        ...game,
        charts: game.charts.map((chart) => (chart.id === id ? next(chart as Chart) : chart)),
      }),
      run && `${id} ${run}`,
    );

const textOf = ({ workshop }: Slots = {}): string | undefined => JSON.stringify(workshop);

function put(id: string, slots: Slots): void {
  store.update(({ [id]: old, ...others }) => {
    const { workshop, ...play } = { ...old, ...slots };
    return workshop ? { ...others, [id]: { ...play, workshop } } : others;
  });
}

export function useEdits(id: string, words: OwnWords): Edits {
  const now = (): Slots => own(store.games(), id) ?? {};
  useStored(() => textOf(now()));
  const text = textOf(now());
  const opened = useMemo(() => (text ? openGame(now().workshop, id, words) : undefined), [text]);
  const [said, say] = useState<Edits['said']>();
  const lastRun = useRef<string>();
  const pastOf = (): Past => memory.read<Past>(id) ?? { done: [], undone: [] };

  function go(slots: Slots, past: Past, told?: Edits['said']): void {
    memory.write(id, past);
    memory.save();
    // A game that is undone or deleted takes its play along.
    if (!slots.workshop && (!told || Object.keys(now())[1])) keepCopy('cleared', id, now());
    put(id, slots);
    say(told);
  }

  function record(step: Step, run?: string): void {
    const { done } = pastOf();
    const last = done.at(-1);
    const joined =
      run && run === lastRun.current && textOf(last?.after) === textOf(step.before) && last;
    lastRun.current = run;
    const steps = joined
      ? [...done.slice(0, -1), { ...joined, after: step.after }]
      : [...done, step];
    go(step.after, { done: steps.slice(-DEPTH), undone: [] });
  }

  const change: Edits['change'] = (what, next, run) => {
    store.update();
    const { workshop } = now();
    const old = readOwnGame(
      workshop ?? { format: OWN_FORMAT, name: freeName(words.game), charts: [] },
    );
    if ('refused' in old) return old.refused;
    try {
      const built = openGame(next(old), id, words);
      if ('refused' in built) return built.refused;
      const after = { workshop: JSON.parse(JSON.stringify(built.game)) };
      // The tab's history ends with the tab, and a chart is too much work to lose so.
      if (built.game.charts.length < old.charts.length) keepCopy('cleared', id, { workshop });
      if (textOf(after) !== textOf({ workshop }))
        record({ what, before: { workshop }, after }, run);
      return undefined;
    } catch (error) {
      if (error instanceof ChartError) return error.ask.about === 'large' ? 'large' : 'damaged';
      throw error;
    }
  };

  /** A step applies only to the game as it left it, and another tab may have moved on. */
  function travel(from: keyof Past): (() => void) | undefined {
    const past = pastOf();
    const step = past[from].at(-1);
    const [here, there, to] =
      from === 'done'
        ? (['after', 'before', 'undone'] as const)
        : (['before', 'after', 'done'] as const);
    if (!step || textOf(step[here]) !== text) return undefined;
    return () => {
      lastRun.current = undefined;
      const taken = step[there].workshop ? step : { ...step, [here]: now() };
      go(
        { workshop: undefined, ...step[there] },
        { ...past, [from]: past[from].slice(0, -1), [to]: [...past[to], taken] },
        [from === 'done' ? 'play.undone' : 'play.redone', `workshop.edits.${step.what}`],
      );
    };
  }

  function remove(): void {
    record({ what: 'deleteGame', before: now(), after: { workshop: undefined } });
  }

  return { id, opened, change, remove, undo: travel('done'), redo: travel('undone'), said };
}
