/** A game's worked examples, each played through and held against what it expects. */
import type { AidPicture } from '../../core/book/aid.ts';
import { catalogueOf } from '../../core/book/catalogue.ts';
import type { Game } from '../../core/book/model.ts';
import { under, type Complain } from '../../core/files/faults.ts';
import { expectKnown } from '../../core/files/suggest.ts';
import { cached } from '../../core/maps.ts';
import type { Note, Table } from '../../core/tables/types.ts';
import { exampleComponent, type Aid } from '../../load/aid.ts';
import { passageOfBeat } from '../../ui/stepper/beats.ts';
import { tableBeats } from './guided/beats.ts';
import { compileGuided, guidedSchema, type GuidedExample } from './guided/compile.ts';
import { compileReplay, type ReplayExample } from './replay/compile.ts';
import { stepAnchor } from './replay/names.ts';
import { checkReplayPage, checkShortNames, replayStrings } from './replay/page-checks.ts';
import { play } from './replay/play.ts';
import { replaySchema } from './replay/schema.ts';
import { notesOfStep } from './replay/view-steps.ts';

export interface Examples {
  replays: ReplayExample[];
  guided: GuidedExample[];
}

export const boardPicture = (path: string): AidPicture => ({ path, side: 1400 });
export const counterPicture = (path: string): AidPicture => ({ path, side: 160 });

const picturesOf = ({ board, art }: ReplayExample): AidPicture[] => [
  ...(board.picture ? [boardPicture(board.picture)] : []),
  ...Object.values(art).flatMap((each) => ('picture' in each ? counterPicture(each.picture) : [])),
];

function notesOfSteps(replay: ReplayExample, { notes }: Game): { anchor: string; notes: Note[] }[] {
  const setting = { ...replay, changes: {} };
  return play(setting).map((frame, at) => {
    const { id = '', notes: own = [] } = replay.script.steps[at] ?? {};
    return { anchor: stepAnchor(id), notes: notesOfStep({ ...setting, notes }, frame, own) };
  });
}

export default {
  id: 'example',
  kinds: { examples: [replaySchema, guidedSchema] },
  read({ folder, game, filesOf, unreadIn }) {
    // A faulty table is kept so that its other faults are found, but nothing can be played on it.
    const isSound = ({ id }: Table): boolean =>
      !folder.faults.some(
        ({ file, severity }) =>
          severity === 'error' && file.startsWith(`games/${game.id}/tables/${id}.`),
      );
    function findTable(id: string, complain: Complain): Table | undefined {
      expectKnown(complain, 'table', id, game.tableIds);
      return game.tables.find((each) => each.id === id && isSound(each));
    }

    const shown = new Map<string, ReturnType<typeof notesOfSteps>>();
    const replays = filesOf(replaySchema).flatMap(
      ([source, scope]) => compileReplay(source, scope, folder, findTable) ?? [],
    );
    const guided = filesOf(guidedSchema).flatMap(([source, scope]) => {
      const table = findTable(source.table, under(scope.complain, 'table'));
      return (table && compileGuided(source, scope, table)) ?? [];
    });
    return {
      data: { replays, guided } satisfies Examples,
      strings: replays.flatMap((replay) => replayStrings(replay, game)),
      pictures: replays.flatMap(picturesOf),
      components: {
        Replay: {
          ...exampleComponent(filesOf(replaySchema), unreadIn),
          wraps: true,
          notes: (id) =>
            cached(shown, id, () =>
              replays.flatMap((each) => (each.id === id ? notesOfSteps(each, game) : [])),
            ),
        },
        Step: { prop: { name: 'id' }, wraps: true },
        Diagram: {
          ...exampleComponent(filesOf(replaySchema), unreadIn),
          optional: ['step', 'bare'],
          isComment: false,
        },
        Guided: {
          ...exampleComponent(filesOf(guidedSchema), unreadIn),
          notes: (id) => guided.flatMap((each) => (each.id === id ? each.answer.trace : [])),
          passages: (id, _, ofTable) =>
            guided
              .filter((each) => each.id === id)
              .flatMap(({ table, answer }) => tableBeats(ofTable(table.id), table, answer))
              .map(passageOfBeat),
        },
      },
      finish(content) {
        for (const replay of replays) {
          const t = catalogueOf(content, game.original, game);
          checkShortNames(folder, game, { ...replay, t, ofTable: () => t, notes: [], changes: {} });
        }
      },
      checkPage: (page) => checkReplayPage(folder, replays, page),
    };
  },
} satisfies Aid;
