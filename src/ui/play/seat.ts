/** One screen in one tab: it plays the saved game, or a try-out that touches nothing saved. */
import { act } from '../../core/play/act.ts';
import { addressOf, draftOf, entryIn, fieldsOf, withDraft } from '../../core/play/combat.ts';
import { NEW_PLAY } from '../../core/play/state.ts';
import {
  REOPENED,
  type Action,
  type Draft,
  type Play,
  type Screen,
} from '../../core/play/types.ts';
import { formatQuery, parseQuery, pick } from '../../core/query.ts';
import type { Fields } from '../../core/tables/types.ts';
import type { Store } from '../store/open-store.ts';
import { newName } from '../store/shelf.ts';
import { own } from '../store/slots.ts';
import { deedOf, goTo, standsAt, type Deed } from './history.ts';
import type { TabMemory } from './tab-memory.ts';

const DEPTH = 100;
const SAVED = ['settings', 'charts', 'log', 'target'] as const;

interface Past {
  /** The query that this tab last showed here as its own. */
  query?: string;
  done: Deed[];
  undone: Deed[];
}

export interface View {
  play: Play;
  draft: Draft;
  fields: Fields;
  query: string;
  trying: boolean;
  /** The player's own entry that the try-out would correct. */
  reopened?: string;
  canUndo: boolean;
  canRedo: boolean;
  /** What has just been undone or redone. An entry that was corrected out of sight is `done`. */
  said?: { verb: 'undone' | 'redone' | 'done'; deed: Deed };
}

export interface Seat {
  view: () => View;
  /** Actions of one `run`, such as keystrokes in a box, are undone together. */
  act: (action: Action, run?: string) => void;
  undo: () => void;
  redo: () => void;
  /** Ends a try-out, and brings it into the saved game if the player says so. */
  leave: (use?: boolean) => void;
}

/** A query is a try-out, unless this tab wrote it. `isOwn` is for a page that knows as much. */
export function takeSeat(
  screen: Screen,
  store: Store,
  memory: TabMemory,
  query: string,
  isOwn = false,
): Seat {
  const { game, place } = screen;
  const [draftsKey, pastKey] = [`drafts:${game}`, `past:${game}/${place}`];
  const step = (play: Play, action: Action): Play =>
    act(screen, play, action, { id: newName(), at: Date.now() });
  const ownPast = (): Past => memory.read<Past>(pastKey) ?? { done: [], undone: [] };

  function saved(games = store.games()): Play {
    const slots = SAVED.map((slot) => [slot, own(games, game)?.[slot] ?? NEW_PLAY[slot]]);
    return { ...Object.fromEntries(slots), drafts: memory.read(draftsKey) ?? NEW_PLAY.drafts };
  }

  /** A link leaves out what is at its default. Without a date it leaves the player's, unless it names other months. */
  function inFull(fields: Fields): Fields {
    const asked = (screen.table ?? screen).inputs.filter(
      ({ type }) => type !== 'month' || fields.months,
    );
    return {
      ...pick(
        {},
        asked.map(({ id }) => id),
      ),
      ...fields,
    };
  }

  const linked = parseQuery(query);
  let trial: { play: Play; past: Past } | undefined;
  if (formatQuery(linked) && !isOwn && formatQuery(linked) !== ownPast().query)
    trial = {
      play: step(NEW_PLAY, { kind: 'fill', fields: linked }),
      past: { done: [], undone: [] },
    };
  let said: View['said'];
  let lastRun: string | undefined;

  /** `change` gets the game as it is now in every tab. */
  function update(change: (play: Play, past: Past) => [Play, Past]): void {
    if (trial) return void ([trial.play, trial.past] = change(trial.play, trial.past));
    store.update((games) => {
      const old = saved(games);
      const [play, past] = change(old, ownPast());
      memory.write(draftsKey, play.drafts);
      memory.write(pastKey, past);
      const slots = SAVED.flatMap((slot) => (play[slot] === old[slot] ? [] : [[slot, play[slot]]]));
      return slots[0]
        ? { ...games, [game]: { ...own(games, game), ...Object.fromEntries(slots) } }
        : games;
    });
  }

  function perform(action: Action, run?: string): void {
    update((play, past) => {
      const last = past.done.at(-1);
      const joins = run && run === lastRun && last && standsAt(play, last.after);
      const next = step(play, action);
      const deed = deedOf(action, joins ? goTo(play, last.before) : play, next);
      said = deed && action.kind === 'amend' ? { verb: 'done', deed } : undefined;
      lastRun = deed && run;
      if (!deed && !joins) return [play, past];
      const done = [...past.done.slice(-DEPTH, joins ? -1 : undefined), ...(deed ? [deed] : [])];
      return [next, { ...past, done, undone: [] }];
    });
  }

  const travel = (from: 'done' | 'undone') => (): void =>
    update((play, past) => {
      const deed = past[from].at(-1);
      const [here, there, to] =
        from === 'done'
          ? (['after', 'before', 'undone'] as const)
          : (['before', 'after', 'done'] as const);
      if (!deed || !standsAt(play, deed[here])) return [play, past];
      said = { verb: from === 'done' ? 'undone' : 'redone', deed };
      lastRun = undefined;
      return [
        goTo(play, deed[there]),
        { ...past, [from]: past[from].slice(0, -1), [to]: [...past[to], deed] },
      ];
    });

  function view(): View {
    const { play, past } = trial ?? { play: saved(), past: ownPast() };
    const draft = draftOf(screen, play);
    const fields = fieldsOf(screen, play, draft);
    const reopened = trial && linked[REOPENED] ? entryIn(saved(), linked[REOPENED]) : undefined;
    const id = reopened && reopened.table === screen.table?.id ? reopened.id : undefined;
    const shown = formatQuery({ ...addressOf(screen, fields), [REOPENED]: id ?? '' });
    if (!trial && shown !== (past.query ?? '')) memory.write(pastKey, { ...past, query: shown });
    const [last, next] = [past.done.at(-1), past.undone.at(-1)];
    return {
      play,
      draft,
      fields,
      query: shown,
      trying: !!trial,
      reopened: id,
      canUndo: !!last && standsAt(play, last.after),
      canRedo: !!next && standsAt(play, next.before),
      said,
    };
  }

  return {
    view,
    act: perform,
    undo: travel('done'),
    redo: travel('undone'),
    leave(use) {
      const { fields, draft, reopened } = view();
      const { rolled } = draft;
      trial = said = undefined;
      if (use && reopened) perform({ kind: 'amend', id: reopened, fields, rolled });
      else if (use) perform({ kind: 'fill', fields: inFull(addressOf(screen, fields)), rolled });
      // Back in the game, the screen is ready for the next combat, and the last is not typed over.
      else if (draftOf(screen, saved()).logged)
        memory.write(draftsKey, withDraft(screen, saved(), { fields: {} }).drafts);
    },
  };
}
