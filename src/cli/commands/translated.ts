import { readContent } from '../../load/content.ts';
import { throwErrors } from '../../load/files/faults.ts';
import { suggest } from '../../load/files/suggest.ts';
import { ALL_STRINGS, markCurrent } from '../../load/text/fingerprints.ts';
import { folderToWrite } from '../authoring/own-folder.ts';
import { defineCommand, Failure, UsageError } from '../command.ts';

function expectAmong(kind: string, name: string | undefined, known: string[]): void {
  if (name !== undefined && !known.includes(name))
    throw new UsageError(`There is no ${kind} "${name}". ${suggest(name, known)}`);
}

export default defineCommand({
  summary: 'Mark translations as up to date with their originals.',
  usage: 'translated [GAME[/PAGE]] [--lang TAG]',
  details: `Without GAME it marks every game, and without --lang every language. GAME/${ALL_STRINGS} marks\nthe strings and the glossary.`,
  positionals: [0, 1],
  options: { lang: { type: 'string', value: 'TAG', help: 'Mark this language only.' } },
  run(args, context) {
    const root = folderToWrite(args, context);
    const [, id, page] = /^([^/]*)(?:\/(.+?)(?:\.mdx)?)?\/?$/.exec(args.positionals[0] ?? '') ?? [];
    const { lang } = args.values;
    const content = readContent(root);
    // A game whose game.yaml cannot be read would be passed over in silence.
    const unread = (file: string): boolean =>
      file.endsWith('/game.yaml') &&
      !content.games.some((game) => file === `games/${game.id}/game.yaml`);
    throwErrors(
      content.faults.filter(({ file }) => unread(file) && (!id || file.startsWith(`games/${id}/`))),
    );

    expectAmong(
      'game',
      id || undefined,
      content.games.map((game) => game.id),
    );
    const games = content.games.filter((game) => !id || game.id === id);
    expectAmong('page', page, ['index', ...games.flatMap((game) => game.pages), ALL_STRINGS]);
    expectAmong('language', lang, [...new Set(games.flatMap((game) => [...game.editions.keys()]))]);
    const marked = games.flatMap((game) =>
      (lang ? [lang] : [...game.editions.keys()]).flatMap((each) => {
        const names = markCurrent(root, game, each, page);
        return names.length > 0 ? `${game.id} (${each}): ${names.join(', ')}` : [];
      }),
    );
    if (marked.length === 0)
      throw new Failure('There is no such translation to mark. An original needs no mark.');
    context.print(`Marked as current:\n${marked.map((line) => `  ${line}`).join('\n')}`);
    return 0;
  },
});
