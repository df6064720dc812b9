import type { Behind } from '../../load/checks/stale.ts';
import { readContent } from '../../load/content.ts';
import { throwErrors } from '../../load/files/faults.ts';
import { suggest } from '../../load/files/suggest.ts';
import type { Game } from '../../load/model.ts';
import type { Edition } from '../../load/text/edition.ts';
import { ALL_STRINGS, currentEntry, textsOf } from '../../load/text/fingerprints.ts';
import { folderToWrite } from '../authoring/own-folder.ts';
import { saveRecord } from '../authoring/records.ts';
import { defineCommand, Failure, UsageError } from '../command.ts';

function expectAmong(kind: string, name: string | undefined, known: string[]): void {
  if (name !== undefined && !known.includes(name))
    throw new UsageError(`There is no ${kind} "${name}". ${suggest(name, known)}`);
}

const namesIn = ({ pages, editions }: Game): string[] => [
  ...['index', ...pages, ALL_STRINGS],
  ...new Set([...editions.values()].flatMap((edition) => [...textsOf(edition).strings.keys()])),
];

function clear({ record }: Edition, { kind, name }: Behind): void {
  for (const entries of [record?.[kind], kind === 'pages' ? record?.sections : undefined])
    for (const [each, entry] of entries ?? [])
      if (each === name || (kind === 'pages' && each.startsWith(`${name}#`)))
        entries?.set(each, currentEntry(entry.original, entry.translation));
}

export default defineCommand({
  summary: 'List the translations that are behind, and clear those that have caught up.',
  usage: 'translated [GAME[/PAGE]] [--lang TAG]',
  details: `Without GAME it clears only what was translated again after its original changed. What is\nnamed is cleared as it stands: a game, a page, one string such as GAME/orders.retreat, or\nGAME/${ALL_STRINGS} for all the strings and the glossary.`,
  positionals: [0, 1],
  options: { lang: { type: 'string', value: 'TAG', help: 'This language only.' } },
  run(args, context) {
    const root = folderToWrite(args, context);
    const [, id, part] = /^([^/]*)(?:\/(.+?)(?:\.mdx)?)?\/?$/.exec(args.positionals[0] ?? '') ?? [];
    const { lang } = args.values;
    const content = readContent(root, { allowCode: true });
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
    expectAmong('page or string', part, games.flatMap(namesIn));
    expectAmong('language', lang, [...new Set(games.flatMap((game) => [...game.editions.keys()]))]);
    const translations = games.flatMap((game) =>
      [...game.editions.values()]
        .filter(
          (edition) => edition.lang !== game.original && edition.lang === (lang ?? edition.lang),
        )
        .map((edition) => ({ game, edition })),
    );
    if (translations.length === 0 && (id || lang))
      throw new Failure('There is no such translation to mark. An original needs no mark.');
    for (const { game, edition } of translations.filter((each) => !each.edition.record)) {
      const paths = [edition.path, `games/${game.id}/${game.original}`];
      throwErrors(
        content.faults.filter(({ file }) => paths.some((path) => file.startsWith(`${path}/`))),
      );
    }

    const isNamed = ({ kind, name }: Behind): boolean =>
      !part || part === name || (part === ALL_STRINGS && kind === 'strings');
    const [cleared, left]: [string[], string[]] = [[], []];
    for (const { game, edition } of translations) {
      for (const each of edition.behind) {
        const isCleared = id ? isNamed(each) : each.redone;
        if (isCleared) clear(edition, each);
        (isCleared ? cleared : left).push(`  ${game.id}/${each.name} --lang ${edition.lang}`);
      }
      saveRecord(root, edition);
    }
    if (cleared.length > 0) context.print(['Marked as current:', ...cleared].join('\n'));
    context.print(
      left.length > 0
        ? [
            'Behind the original:',
            ...left,
            'Translate these again. If one needs no change, give its line to "vademecum translated".',
          ].join('\n')
        : 'Nothing is behind.',
    );
    return 0;
  },
});
