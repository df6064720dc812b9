/** A game's turn, from its sequence.yaml: its steps, its flow chart, its tracker and its example. */
import { pagesIn, type Content, type Game } from '../../core/book/model.ts';
import { errorsIn, under, type Complain } from '../../core/files/faults.ts';
import type { Folder } from '../../core/files/folder.ts';
import { expectKnown } from '../../core/files/suggest.ts';
import { readYaml } from '../../core/files/yaml.ts';
import type { Translator } from '../../core/i18n/translator.ts';
import { isUnread, type Aid } from '../../load/aid.ts';
import { checkRules, checkSpare, rulesNamed, stringsOf } from './compile/checks.ts';
import { compileSequence, joinToGame } from './compile/sequence.ts';
import { componentsOf, outlinePassages } from './components.ts';
import { compileExample } from './example/compile.ts';
import { printablesOf } from './printables.ts';
import { sequenceSchema, type SequenceSource } from './schema.ts';
import type { Sequence } from './sequence.ts';
import type { Captions } from './words/caption.ts';
import { captionsOf } from './words/captions.ts';

/** It is also the address of the tracker's page, for a game that has written none. */
const ID = 'turn';

const trackerPages = (game: Game): string[] =>
  pagesIn(game, game.original).flatMap(({ slug, components }) =>
    components.some(({ name }) => name === 'Tracker') ? slug : [],
  );

function sequenceFrom(
  folder: Folder,
  game: Game,
  source: SequenceSource,
  complain: Complain,
): Sequence {
  const { page, example } = source;
  const faultsBefore = folder.faults.length;
  const compiled = compileSequence(source, game, complain);
  const playable = errorsIn(folder.faults.slice(faultsBefore)).length === 0;
  const trackers = trackerPages(game);
  const tracker = example?.tracker ?? trackers[0] ?? ID;
  const sequence: Sequence = {
    ...compiled,
    page,
    tracker,
    followers: playable ? joinToGame(compiled, game, complain) : { perTurn: [] },
    example:
      example && playable
        ? compileExample(example, compiled, game.notes, under(complain, 'example'))
        : undefined,
  };
  if (page && !isUnread(folder, game, page))
    expectKnown(under(complain, 'page'), 'page', page, ['index', ...game.pages]);
  const isMade = tracker === ID && !game.pages.includes(ID);
  if (example && !isMade && !trackers.includes(tracker) && !isUnread(folder, game, tracker))
    complain(
      ['example', 'tracker'],
      `The page "${tracker}" has no tracker.`,
      'Put <Tracker /> on it.',
    );
  return sequence;
}

export default {
  id: ID,
  schemas: { sequence: sequenceSchema },
  read({ folder, game }) {
    const path = `games/${game.id}/sequence.yaml`;
    const file = folder.has(path) ? readYaml(folder, path, sequenceSchema) : undefined;
    const sequence = file && sequenceFrom(folder, game, file.data, file.complain);
    let content: Content;
    const captionsIn = (t: Translator): Captions => captionsOf(content, game, t);
    const components = componentsOf(sequence, captionsIn);
    // A file too faulty to read has been reported already.
    const withoutFile = folder.has(path) ? [] : Object.keys(components ?? {});
    const wanting = file && !file.data.example ? ['TurnExample'] : withoutFile;
    return {
      components,
      checkPage({ file: page, components: uses }) {
        for (const { name, line } of uses.filter((use) => wanting.includes(use.name)))
          folder.report(
            { file: page, line },
            `<${name}> has nothing to show.`,
            sequence ? `Add an example to ${path}.` : `Write ${path}.`,
          );
      },
      ...(file &&
        sequence && {
          data: sequence,
          strings: stringsOf(game, sequence),
          ...(sequence.tracker === ID && {
            page: { passages: (t) => outlinePassages(sequence, captionsIn(t)) },
          }),
          linksTo: [
            sequence.tracker,
            ...(sequence.page ? [sequence.page] : []),
            ...rulesNamed(sequence).map(({ id }) => id.replace(/#.*/, '')),
          ],
          rules: rulesNamed(sequence).map((each) => ({ ...each, file: path })),
          finish(whole) {
            content = whole;
            checkRules(folder, whole, game, sequence, file.complain);
            checkSpare(folder, game, sequence);
          },
          printables: printablesOf(sequence, captionsIn),
          saved: { data: sequence.rules },
        }),
    };
  },
} satisfies Aid;
