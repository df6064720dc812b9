/** A game's worked examples, each played through and held against what it expects. */
import type { Game } from '../../core/book/model.ts';
import { under } from '../../core/files/faults.ts';
import { expectKnown } from '../../core/files/suggest.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { cached } from '../../core/maps.ts';
import type { Note, Table } from '../../core/tables/types.ts';
import { exampleComponent, type Aid, type FileScope } from '../../load/aid.ts';
import { passageOfBeat } from '../../ui/stepper/beats.ts';
import { tableBeats } from './guided/beats.ts';
import { compileGuided, guidedSchema, type GuidedExample } from './guided/compile.ts';
import {
  checkReplayPage,
  compileReplay,
  replayStrings,
  type ReplayExample,
} from './replay/compile.ts';
import { replaySchema } from './replay/schema.ts';
import { stepAnchor } from './replay/view.ts';
import { viewSteps } from './replay/view-steps.ts';

export interface Examples {
  replays: ReplayExample[];
  guided: GuidedExample[];
}

/** They are the same in every language. */
const notesOfSteps = (
  replay: ReplayExample,
  game: Game,
  t: Translator,
): { anchor: string; notes: Note[] }[] =>
  viewSteps({ ...replay, t, notes: game.notes, changes: {} }).map(({ notes }, at) => ({
    anchor: stepAnchor(replay.script.steps[at]?.id ?? ''),
    notes,
  }));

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
    const play = <Source extends { table: string }, Example>(
      files: [Source, FileScope][],
      compile: (source: Source, scope: FileScope, table: Table) => Example | undefined,
    ): Example[] =>
      files.flatMap(([source, scope]) => {
        expectKnown(under(scope.complain, 'table'), 'table', source.table, game.tableIds);
        const table = game.tables.find((each) => each.id === source.table && isSound(each));
        return (table && compile(source, scope, table)) ?? [];
      });

    const shown = new Map<string, ReturnType<typeof notesOfSteps>>();
    const replays = play(filesOf(replaySchema), compileReplay);
    const guided = play(filesOf(guidedSchema), compileGuided);
    return {
      data: { replays, guided } satisfies Examples,
      strings: replays.flatMap(replayStrings),
      components: {
        Replay: {
          ...exampleComponent(filesOf(replaySchema), unreadIn),
          wraps: true,
          notes: (id, t) =>
            cached(shown, id, () =>
              replays.flatMap((each) => (each.id === id ? notesOfSteps(each, game, t) : [])),
            ),
        },
        Step: { prop: { name: 'id' }, wraps: true },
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
      checkPage: (page) => checkReplayPage(folder, replays, page),
    };
  },
} satisfies Aid;
